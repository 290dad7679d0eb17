/* What a save says of itself, which is all that a list of saves needs. */
#pragma once

#include "level/level.h"
#include "level/pack/pack.h"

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

/* The saves that share a history and a quick save. Each pack has its own. */
struct series {
    enum origin origin;
    uint32_t pack; /* its id; that of the built-in one for a level file */
};

static inline bool series_is_same(struct series one, struct series other) {
    return one.origin == other.origin && one.pack == other.pack;
}

enum {
    MAX_RUN_TOTAL = 99999999 /* so that adding a level to one cannot overflow */
};

/* A game from where it was begun, through its levels, restarts and saves. */
struct run {
    uint32_t id; /* 0 in a save from before runs had one */
    int deaths;
    /* The totals of the levels that it has finished. */
    int levels, seconds;
    int kills, enemies;
    int secrets_found, secrets;
    /* Only an endless run uses these; the last two are of its finished floors too. */
    uint32_t seed;
    int score;
    bool is_assisted;
};

struct save_header {
    int serial; /* higher is later; a Pi's clock cannot be trusted for that */
    enum origin origin;
    uint32_t pack;    /* as in struct series */
    int level_number; /* in the pack; 0 for a file */
    int seconds;      /* played in the level */
    struct run run;
    char name[sizeof((struct level *)NULL)->name];
    char path[PATH_MAX]; /* of the level file, or of a pack that is not built in */
    char pack_name[64];
    struct pack_name entry; /* the level's name in its pack */
};

static inline struct series save_series(const struct save_header *header) {
    return (struct series){header->origin, header->pack};
}

enum save_status {
    SAVE_READABLE,
    SAVE_DAMAGED,
    SAVE_NEWER, /* from a later release */
};
