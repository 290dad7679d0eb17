/* The pieces that can be asked for. */
#pragma once

enum {
    LEVEL_MUSIC_COUNT = 7
};

enum music {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_BOSS,
    MUSIC_ENDING,
    MUSIC_FIRST_LEVEL,
    MUSIC_COUNT = MUSIC_FIRST_LEVEL + LEVEL_MUSIC_COUNT,
};

/* For a level's `music` number, which is not negative. Numbers past the last wrap round. */
static inline enum music music_for_level(int number) {
    return MUSIC_FIRST_LEVEL + number % LEVEL_MUSIC_COUNT;
}
