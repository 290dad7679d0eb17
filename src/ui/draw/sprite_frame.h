/* The part of its sheet that a sprite of the game shows. */
#pragma once

#include "game/appearance.h"
#include "render/texture_set.h"
#include "ui/draw/assets.h"

static inline struct image sprite_frame(const struct defs *defs, const struct texture_set *textures,
                                        const struct game_sprite *sprite) {
    const struct image *sheet = &textures->sheets[sprite->sheet].image;
    bool is_actor = defs->sheets[sprite->sheet].layout == SHEET_ACTOR;
    int columns = is_actor ? ACTOR_SHEET_SIDE : int_max(1, sheet->width / sheet->height);
    return sheet_frame(sheet, columns, is_actor ? ACTOR_SHEET_SIDE : 1,
                       fixed_floor(sprite->phase * columns), sprite->row);
}
