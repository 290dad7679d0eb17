/* A picture that does not repeat, prepared for drawing: a grid of equal frames, with mipmaps. It
 * serves sprites, the gun, pictures on walls and the sky. */
#pragma once

#include "image/mipmap.h"

enum {
    MAX_SHEET_LEVELS = 8
};

struct sprite_sheet {
    int columns, rows;
    int level_count;
    int texels_per_tile; /* where it is a sprite's; 64 unless it is changed */
    bool has_glow;
    /* The top left frame of each level, which is half the last, rounded up. */
    struct image levels[MAX_SHEET_LEVELS];
    uint16_t *storage;
};

struct sheet_frame {
    const struct sprite_sheet *sheet;
    int column, row;
};

/* Copies `source`, which has at least a texel for each frame. */
bool sprite_sheet_create(struct sprite_sheet *sheet, const struct image *source,
                         const struct glow_colours *colours, int columns, int rows,
                         struct error *error);
void sprite_sheet_destroy(struct sprite_sheet *sheet);

/* Frees the largest levels, until no side of a frame is over `max_side`. */
void sprite_sheet_shrink(struct sprite_sheet *sheet, int max_side);

static inline struct image sheet_frame_image(struct sheet_frame frame, int level) {
    struct image image = frame.sheet->levels[level];
    image.texels = image_row(&image, frame.row * image.height) + frame.column * image.width;
    return image;
}

/* The first level on which a pixel steps less than about a texel and a half. `step` is on level 0,
 * in 16.16 texels. */
static inline int sprite_sheet_level_for(const struct sprite_sheet *sheet, int64_t step) {
    int level = 0;
    while (level + 1 < sheet->level_count && step >> level >= 3 << 15) {
        level++;
    }
    return level;
}
