/* The simulation's only input: what the player does during one tick. All zeros does nothing, and
 * values out of range are clamped. */
#pragma once

#include "defs/def.h"

/* Set while held, and for at least one tick per press. USE and XRAY act once per press. */
enum command_button {
    COMMAND_FIRE = 1 << 0,
    COMMAND_USE = 1 << 1,
    COMMAND_JUMP = 1 << 2,
    COMMAND_CROUCH = 1 << 3,
    COMMAND_RUN = 1 << 4,
    COMMAND_RAISE = 1 << 5,
    COMMAND_XRAY = 1 << 6,
    COMMAND_TURN_LEFT = 1 << 7, /* keys: the turn ramps up, so that a tap aims finely */
    COMMAND_TURN_RIGHT = 1 << 8,
    COMMAND_LOOK_UP = 1 << 9,
    COMMAND_LOOK_DOWN = 1 << 10,
};

struct command {
    uint32_t buttons;
    fixed forward, strafe; /* keys or a stick, -1 to 1; strafe is positive to the right */
    fixed turn, look;      /* a stick, -1 to 1, clockwise and up; gentle near the middle */
    int32_t turn_by;       /* a mouse: a binary angle, clockwise */
    fixed look_by;         /* a mouse: added to the pitch, which is a tangent */
    int weapon_slot;       /* from 1: chooses that weapon */
    int weapon_step;       /* the next (positive) or previous (negative) weapon */
};
