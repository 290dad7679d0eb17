/* The pieces that can be asked for. */
#pragma once

enum {
    TRACK_COUNT = 14 /* that a level can name; the last is the boss's */
};

enum music {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_ENDING,
    MUSIC_FIRST_TRACK,
    MUSIC_BOSS = MUSIC_FIRST_TRACK + TRACK_COUNT - 1,
    MUSIC_COUNT,
};

/* For a level's `music` number, which is not negative. Numbers past the last wrap round. */
static inline enum music music_for_level(int number) {
    return MUSIC_FIRST_TRACK + number % TRACK_COUNT;
}
