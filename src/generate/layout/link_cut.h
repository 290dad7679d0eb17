/* Makes the cells of a link. */
#pragma once

#include "generate/floor_plan.h"
#include "generate/layout/link.h"

enum link_kind {
    LINK_ARCH, /* with stairs, if the floors differ */
    LINK_DOOR,
    LINK_LIFT,
    LINK_LEDGE,    /* down which the player can drop */
    LINK_SHORTCUT, /* a door that opens only from `to` */
    LINK_LOCK,     /* whichever the graph has for `to` */
    LINK_PUSH_WALL,
    LINK_CRACKED_WALL,
    LINK_DUCT,
    LINK_WINDOW,
};

void link_cut(struct floor_plan *plan, const struct link *link, enum link_kind kind);
