/* The text of a save: which level it is of, and then the game's own text. */
#pragma once

#include "app/loaded_level.h"

#include <limits.h>

/* How a game was begun. Each has autosaves and a quick save of its own, so that trying a level
 * never replaces the campaign's. */
enum origin {
    ORIGIN_CAMPAIGN,
    ORIGIN_PRACTICE, /* level select, or --level */
    ORIGIN_FILE,
    ORIGIN_COUNT,
};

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
    SAVE_NEWER, /* from a newer release */
};

struct save_file {
    struct save_header header;
    const char *game_text;
};

/* Cuts `text` up; `game_text` then points into it. */
enum save_status save_file_parse(struct save_file *save, char *text, struct error *error);
void save_file_print(const struct save_file *save, FILE *stream);
