/* The textures that a level names, and the pictures of its things, loaded and ready to draw. */
#pragma once

#include "image/sprite_sheet.h"
#include "image/texture.h"
#include "level/files.h"

enum {
    /* Six frames a second, so that even two cannot flash more than three times in one. */
    TICKS_PER_FRAME = 10,
};

/* Frames that play in turn; most textures have one. */
struct animation {
    int count;
    struct texture *textures;      /* NULL for a picture on a wall, */
    struct sprite_sheet *pictures; /* and this for a texture */
    fixed width;                   /* of a picture, in tiles, unless the level says otherwise */
};

struct texture_set {
    struct animation *animations; /* by texture_id */
    int count;
    /* One full turn, from north clockwise, with its bottom row on the horizon. Any size. */
    struct sprite_sheet sky;
    uint32_t horizon_rgb;                   /* the mean of that row */
    struct sprite_sheet sheets[MAX_SHEETS]; /* as the definitions list them; some are empty */
};

static inline int animation_frame_at(const struct animation *animation, uint32_t ticks) {
    return animation->count == 1 ? 0 : (int)(ticks / TICKS_PER_FRAME % (uint32_t)animation->count);
}

/* Adds every problem to `report`; false if one was an error. The level may be one that failed to
 * parse. Call texture_set_destroy whatever the result. */
bool texture_set_load(struct texture_set *set, const struct level *level,
                      const struct level_files *files, struct report *report);
/* For a saved game, which must open whatever has become of its pictures: one that cannot be loaded
 * is a note, and is drawn plain grey. */
bool texture_set_load_with_stand_ins(struct texture_set *set, const struct level *level,
                                     const struct level_files *files, struct report *report);
/* Either of those in two steps, between which the caller may fill in what it has already. */
bool texture_set_begin(struct texture_set *set, const struct level *level, struct report *report);
bool texture_set_complete(struct texture_set *set, const struct level *level,
                          const struct level_files *files, bool uses_stand_ins,
                          struct report *report);
void texture_set_destroy(struct texture_set *set);
