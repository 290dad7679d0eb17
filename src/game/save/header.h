/* What a save says of itself, which is all that a list of saves needs. */
#pragma once

#include "level/level.h"

#include <limits.h>

/* How a game was begun. Each has an autosave and a quick save of its own, so that trying a level
 * never replaces the campaign's. */
enum origin {
    ORIGIN_CAMPAIGN,
    ORIGIN_PRACTICE, /* level select, or --level */
    ORIGIN_FILE,
    ORIGIN_COUNT,
};

extern const char *const origin_names[ORIGIN_COUNT + 1]; /* then NULL */

struct save_header {
    int serial; /* higher is later; a Pi's clock cannot be trusted for that */
    enum origin origin;
    int level_number; /* 0 for a file */
    int seconds;      /* played in the level */
    char name[sizeof((struct level *)NULL)->name];
    char path[PATH_MAX]; /* of a file */
};

enum save_status {
    SAVE_READABLE,
    SAVE_DAMAGED,
    SAVE_NEWER, /* from a later release */
};
