/* Turns what the autopilot wants into a command. Moving and looking are independent, as with a
 * pad, so it can walk a line exactly while its view turns smoothly. */
#pragma once

#include "game/game.h"

#define CRUISE_SPEED SPEED(50)

struct steering {
    const struct game *game;
    struct command command; /* for the coming tick */
    int32_t turn_rate;      /* a binary angle for each tick, which changes only gradually */
};

/* Heads for a point at up to `speed` (tiles a tick), slowing so as to stop there. */
void steering_move_to(struct steering *steering, struct point3 point, fixed speed);

/* Call it once a tick. Returns how far the heading still is from the point. */
angle steering_look_at(struct steering *steering, struct point3 point);

/* Holds the trigger, but never pulls it early: the shot would wait, and go off unaimed. */
void steering_fire(struct steering *steering);

/* Turns to a point and, if `may_fire`, shoots once it is in line. */
void steering_shoot_at(struct steering *steering, struct point3 point,
                       const struct weapon_def *weapon, bool may_fire);

/* Presses use, on every other tick. */
void steering_use(struct steering *steering);
