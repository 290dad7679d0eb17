/* Brief lights, and how the player wants them shown. */
#pragma once

#include "defs/def.h"
#include "world/sight.h"

struct game;

/* Zero is the default. */
enum flashes {
    FLASHES_OFF = -1,
    FLASHES_GENTLE, /* dimmer, and held so that repeated ones run together */
    FLASHES_FULL,
};

enum {
    MUZZLE_FLASH_TICKS = 4,
    /* Only flashes that come less than three times a second can dip in between. */
    GENTLE_HOLD_TICKS = TICKS_PER_SECOND / 3,
    GENTLE_TICKS = GENTLE_HOLD_TICKS + TICKS_PER_SECOND / 2, /* the hold and the fade */
    MAX_RECENT_FLASHES = 16,
};

struct flash {
    struct glow glow;
    struct point3 at;
    uint32_t start; /* by the game's clock */
    int ticks;
};

/* A ring: a new one replaces the oldest. */
struct recent_flashes {
    struct flash ring[MAX_RECENT_FLASHES];
    int next;
};

/* Does nothing for a glow that does not shine. */
void flash_start(struct game *game, struct glow glow, struct point3 at, int ticks);

/* From 0 to 1, for a flash that is `age` ticks old and at full lasts `ticks`. */
fixed flash_strength(enum flashes flashes, uint32_t age, int ticks);
