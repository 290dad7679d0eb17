/* The autopilot's thumbs: turns wishes into a command. Legs and eyes are independent, as with a
 * pad, so it can walk a line exactly while its view turns smoothly. */
#pragma once

#include "game/game.h"

struct hands {
    const struct game *game;
    struct command command; /* for the coming tick */
    int32_t turn_rate;      /* a binary angle for each tick, which changes only gradually */
};

/* Heads for a point at up to `speed` (tiles a tick), slowing so as to stop there. */
void hands_move_to(struct hands *hands, struct point3 point, fixed speed);

/* Call it once a tick. Returns how far the heading still is from the point. */
angle hands_look_at(struct hands *hands, struct point3 point);

/* Turns to a point and, if `may_fire`, shoots once it is in line. */
void hands_shoot_at(struct hands *hands, struct point3 point, enum weapon weapon, bool may_fire);

/* Presses use, on every other tick. */
void hands_use(struct hands *hands);
