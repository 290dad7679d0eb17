/* The textures that a level names, and the pictures of its things, loaded and ready to draw. */
#pragma once

#include "image/bitmap.h"
#include "image/texture.h"
#include "level/level.h"

struct texture_set {
    struct texture *textures; /* by texture_id */
    int count;
    /* One full turn, from north clockwise, with its bottom row on the horizon. Any size. */
    struct image sky;
    uint16_t *sky_storage;            /* NULL for a built-in sky */
    struct bitmap sheets[MAX_SHEETS]; /* as the level's definitions list them */
};

/* Adds every problem to `report`; false if one was an error. The level may be one that failed to
 * parse. `level_path` is NULL for a level that came from no file. Call texture_set_destroy
 * whatever the result. */
bool texture_set_load(struct texture_set *set, const struct level *level, const char *level_path,
                      struct report *report);
/* For a saved game, which must open whatever has become of its pictures: one that cannot be loaded
 * is a note, and is drawn plain grey. */
bool texture_set_load_with_stand_ins(struct texture_set *set, const struct level *level,
                                     const char *level_path, struct report *report);
void texture_set_destroy(struct texture_set *set);

/* Where a TEXTURE_FILE reference points, for the caller to free; NULL when out of memory. */
char *texture_file_path(const struct texture_reference *reference, const char *level_path);
