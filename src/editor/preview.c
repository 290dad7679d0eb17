#include "editor/preview.h"

#include <stdlib.h>

static bool are_same_texture(const struct texture_reference *a, const struct texture_reference *b) {
    return a->source == b->source && a->is_picture == b->is_picture &&
           (a->source == TEXTURE_COLOUR ? a->rgb == b->rgb : strcmp(a->name, b->name) == 0);
}

static bool are_same_sheet(const struct sheet *a, const struct sheet *b) {
    return a->layout == b->layout && a->texels == b->texels && a->frames == b->frames &&
           a->height == b->height && value_is(a->model, b->model) && value_is(a->name, b->name);
}

/* Afterwards both sets hold the same memory, until one of them is made to forget it. */
static void share_textures(struct preview *next, const struct preview *old) {
    const struct level *level = next->level;
    for (int id = 0; id < level->texture_count; id++) {
        for (int other = 0; other < old->textures.count; other++) {
            if (are_same_texture(&level->textures[id], &old->level->textures[other])) {
                next->textures.animations[id] = old->textures.animations[other];
            }
        }
    }
    if (are_same_texture(&level->sky, &old->level->sky)) {
        next->textures.sky = old->textures.sky;
        next->textures.horizon_rgb = old->textures.horizon_rgb;
    }
    for (int i = 0; i < int_min(level->defs->sheet_count, old->level->defs->sheet_count); i++) {
        if (are_same_sheet(&level->defs->sheets[i], &old->level->defs->sheets[i])) {
            next->textures.sheets[i] = old->textures.sheets[i];
        }
    }
}

static void forget_shared(struct texture_set *set, const struct texture_set *keeper) {
    for (int i = 0; i < set->count; i++) {
        struct animation *own = &set->animations[i];
        for (int id = 0; id < keeper->count; id++) {
            if (own->textures == keeper->animations[id].textures &&
                own->pictures == keeper->animations[id].pictures) {
                *own = (struct animation){0};
            }
        }
    }
    if (set->sky.storage == keeper->sky.storage) {
        set->sky = (struct sprite_sheet){0};
    }
    for (int i = 0; i < MAX_SHEETS; i++) {
        if (set->sheets[i].storage == keeper->sheets[i].storage) {
            set->sheets[i] = (struct sprite_sheet){0};
        }
    }
}

static bool load_textures(struct preview *next, const struct preview *old, struct draft *draft,
                          enum texture_loading loading, struct error *error) {
    struct report *notes = &draft->latest->notes;
    if (!texture_set_begin(&next->textures, next->level, notes)) {
        return version_fail(draft->latest, error);
    }
    next->textures.count = next->level->texture_count;
    if (loading != TEXTURES_ALL_AFRESH) {
        share_textures(next, old);
    }
    return texture_set_complete(&next->textures, next->level, &draft->files,
                                loading != TEXTURES_NEW_ONES_CHECKED, notes) ||
           version_fail(draft->latest, error);
}

bool preview_update(struct preview *preview, struct draft *draft, enum texture_loading loading,
                    struct error *error) {
    struct preview *next = calloc(1, sizeof *next); /* too large for a thread's stack */
    if (next == NULL) {
        return error_set(error, "out of memory");
    }
    next->level = draft_level(draft);
    struct earlier_light earlier = {preview->lightmap, draft->shift.x, draft->shift.y};
    bool is_ready = load_textures(next, preview, draft, loading, error) &&
                    world_create(&next->world, next->level, error) &&
                    (next->lightmap = lightmap_create_after(next->level, earlier, error)) != NULL;
    struct preview *kept = is_ready ? next : preview, *other = is_ready ? preview : next;
    forget_shared(&other->textures, &kept->textures);
    preview_destroy(other);
    if (is_ready) {
        *preview = *next;
    }
    free(next);
    return is_ready;
}

void preview_destroy(struct preview *preview) {
    lightmap_destroy(preview->lightmap);
    texture_set_destroy(&preview->textures);
    world_destroy(&preview->world);
    preview->lightmap = NULL;
    preview->level = NULL;
}
