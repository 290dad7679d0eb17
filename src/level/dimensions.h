/* The sizes and times that levels are built around. */
#pragma once

#include "base/fixed.h"

/* In tiles. */
#define PLAYER_RADIUS FIXED(1, 4)
#define PLAYER_HEIGHT FIXED(7, 10)
#define PLAYER_EYE_HEIGHT FIXED(1, 2)
#define PLAYER_CROUCHED_HEIGHT FIXED(45, 100)
#define PLAYER_CROUCHED_EYE_HEIGHT FIXED(3, 10)
#define STEP_WALKED FIXED(1, 4)
#define STEP_JUMPED FIXED(1, 2)
#define ROOF_THICKNESS FIXED(1, 4) /* unless a level gives `roof` */

enum {
    /* A running jump clears a pit this many cells wide, landing up to STEP_WALKED higher.
     * Over a narrower one it can land STEP_JUMPED higher. */
    LEAP_CELLS = 2,
    /* A blast breaches the cracked walls up to this many cells away along both axes. */
    BREACH_CELLS = 1,
    PUSH_WALL_CELLS = 2,
};

/* At 60 ticks a second. */
enum {
    DOOR_SLIDE_TICKS = 30,
    DOOR_WAIT_TICKS = 240,
    PUSH_WALL_TICKS_PER_CELL = 64,
    CRUSHER_PAUSE_TICKS = 60, /* at the top of its stroke */
};
