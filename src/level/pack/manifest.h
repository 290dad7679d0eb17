/* pack.ini: what a pack is called, its levels in order, its title and its ending. docs/packs.md has
 * the keys. */
#pragma once

#include "base/limits.h"
#include "base/span.h"

#define MANIFEST_NAME "pack.ini"

enum pack_text {
    PACK_NAME,
    PACK_AUTHOR,
    PACK_TITLE_TEXT,
    PACK_ENDING_TEXT,
    PACK_ENDING_HEADING,
    PACK_CREDITS,
    /* Each of the rest names something. */
    PACK_LOGO,
    PACK_SMALL_LOGO,
    PACK_ENDING_PICTURE,
    PACK_TITLE_MUSIC,
    PACK_ENDING_MUSIC,
    PACK_BOSS_MUSIC,
    PACK_TEXT_COUNT,
};

enum {
    PACK_TEXT_BYTES = 1024
};

struct pack_level {
    char *name; /* of its file */
    struct file_position position;
    int entered_from; /* for a secret level, the number of the one whose secret exit leads to it */
};

struct manifest {
    char texts[PACK_TEXT_COUNT][PACK_TEXT_BYTES]; /* printable lines; empty where not given */
    struct file_position positions[PACK_TEXT_COUNT];
    /* Level N is levels[N - 1]. The secret ones follow the last that is played in order. */
    struct pack_level levels[MAX_PACK_LEVELS];
    int level_count, last_level;
};

/* Fills in a zeroed manifest, adding every problem to `report`. Destroy it whatever happens. */
void manifest_read(struct manifest *manifest, struct span text, struct report *report);
void manifest_destroy(struct manifest *manifest);

/* The number of the first level with that name, in any case; 0 for none. */
int manifest_find_level(const struct manifest *manifest, struct span name);

static inline bool manifest_is_secret(const struct manifest *manifest, int number) {
    return number > manifest->last_level;
}

/* Where an exit of level `number` leads; 0 for the ending. */
int manifest_next_level(const struct manifest *manifest, int number, bool by_secret_exit);
