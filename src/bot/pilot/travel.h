/* Follows a route: cuts corners, jumps, crouches, opens doors and clears what is in the way. */
#pragma once

#include "bot/pilot/router.h"
#include "bot/pilot/steering.h"

struct travel {
    const struct route *route;
    int next;          /* the waypoint that it is heading for */
    int stalled_ticks; /* since it last got anywhere */
    int waited_ticks;  /* for a lift, floor or crusher */
    bool is_hurried;
};

enum travel_status {
    TRAVEL_UNDER_WAY,
    TRAVEL_ARRIVED,
    TRAVEL_LOST, /* the route no longer holds */
    TRAVEL_STUCK,
};

/* With `can_look` false it only moves, leaving the view and the gun to a fight. */
enum travel_status travel_tick(struct travel *travel, struct steering *steering, bool can_look);

/* Where it is heading for. */
struct point3 travel_next_point(const struct travel *travel);

/* Whether it is making headway over easy ground. */
bool travel_is_walking_freely(const struct travel *travel, const struct game *game);

/* Whether the next stretch cannot be walked while looking elsewhere. */
bool travel_needs_to_look(const struct travel *travel, const struct game *game);
