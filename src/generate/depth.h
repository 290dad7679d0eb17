/* Floors are numbered from 1, downwards. */
#pragma once

enum {
    GENERATE_MAX_DEPTH = 9999,
    GENERATE_BOSS_INTERVAL = 5, /* every depth that is a multiple of this has a boss */
};
