/* The pieces that can be asked for. */
#pragma once

#include "base/limits.h"

enum {
    TRACK_COUNT = 14,                            /* that a level can name; the last is the boss's */
    MAX_MUSIC_FILES = MAX_LEVEL_MUSIC_FILES + 3, /* and those of its title, ending and bosses */
};

enum music {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_ENDING,
    MUSIC_FIRST_TRACK,
    MUSIC_BOSS = MUSIC_FIRST_TRACK + TRACK_COUNT - 1,
    MUSIC_COUNT,
    MUSIC_FIRST_FILE = MUSIC_COUNT, /* the tracks of the sound bank follow */
};

/* For a level's `music` number, which is not negative. Numbers past the last wrap round. */
static inline enum music music_for_level(int number) {
    return MUSIC_FIRST_TRACK + number % TRACK_COUNT;
}
