/* What lies between a room and its parent: an arch, a door, stairs, a lift or a secret way in. */
#pragma once

#include "generate/layout/link_cut.h"

struct join {
    enum link_kind kind;
    int gap; /* cells between the two rooms' walls */
    fixed rise;
};

struct join join_choose(struct floor_plan *plan, int room);

/* Cuts it from a port of the parent, once the room is in place. False if it leads nowhere. */
bool join_cut(struct floor_plan *plan, int room, struct port port, struct join join);
