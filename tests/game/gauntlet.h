/* Random levels: a row of rooms, each shut off from the next by some mechanism. */
#pragma once

#include "game/arena.h"

enum {
    GAUNTLET_GATE_TYPES = 13,
    GAUNTLET_ROOM_SPACING = 10, /* cells; a room's gate is in the last four, on GAUNTLET_GATE_ROW */
    GAUNTLET_GATE_ROW = 3,
};

/* Its first gate is of type `seed % GAUNTLET_GATE_TYPES`. It lasts until the end of the test. */
const struct level *gauntlet_level(uint32_t seed, int room_count);
