#include "render/textures/own_sprite.h"

#include "image/builtin.h"

#include <stdlib.h>

enum {
    MAX_SPRITE_TILES = 16,
    LEAST_TEXELS = 16, /* to a tile; the renderer cannot step through a picture more slowly */
    MOST_TEXELS = 256,
    MOST_FRAME_SIDE = 512, /* an actor, with its 64 frames, gets half of this and of MOST_TEXELS */
    LEAST_GUN_HEIGHT = 96, /* a smaller picture is enlarged a whole number of times */
    MOST_GUN_HEIGHT = 384,
    LEAST_SHEET_SIDE = 96,  /* for a picture to be taken for a full sheet unasked, */
    LEAST_SOLID_SIDE = 512, /* and for one that is nowhere transparent */
};

struct grid_size {
    int columns, rows;
};

struct frame_size {
    int width, height;
    int texels; /* to a tile */
};

enum tint {
    TINT_NONE,
    TINT_PAIN,
    TINT_DEAD,
};

const char *sheet_folder(const struct sheet *sheet) {
    static const char *const folders[] = {
        [SHEET_ROW] = "props", [SHEET_ACTOR] = "actors", [SHEET_GUN] = "guns"};
    return folders[sheet->layout];
}

static struct image frame_at(const struct image *image, struct grid_size grid, int column,
                             int row) {
    int width = image->width / grid.columns;
    int height = image->height / grid.rows;
    return image_part(image, (struct rect){column * width, row * height, width, height});
}

static int count_holes(const struct image *image) {
    int holes = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            holes += image_row(image, y)[x] >= TEXEL_TRANSPARENT;
        }
    }
    return holes;
}

/* One figure leaves some 64th of its picture empty, or fills one. A sheet has a figure with air
 * round it in each, though the frames of a death may end in nothing. */
static bool looks_like_full_sheet(const struct image *image) {
    const struct grid_size grid = {ACTOR_SHEET_SIDE, ACTOR_SHEET_SIDE};
    int side = int_min(image->width, image->height);
    if (side < LEAST_SHEET_SIDE || image->width % grid.columns != 0 ||
        image->height % grid.rows != 0) {
        return false;
    }
    int figures = 0;
    for (int i = 0; i < ROW_DEATH * grid.columns; i++) {
        struct image frame = frame_at(image, grid, i % grid.columns, i / grid.columns);
        int holes = count_holes(&frame);
        figures += holes > 0 && holes < frame.width * frame.height;
    }
    return figures == ROW_DEATH * grid.columns ||
           (side >= LEAST_SOLID_SIDE && image->width == image->height && count_holes(image) == 0);
}

static struct grid_size find_grid(const struct sheet *sheet, const struct image *image) {
    bool is_auto = sheet->frames == FRAMES_AUTO;
    bool is_full = sheet->frames == FRAMES_FULL_SHEET;
    if (sheet->frames > 0) {
        return (struct grid_size){sheet->frames, 1};
    }
    if (sheet->layout == SHEET_ACTOR && (is_full || looks_like_full_sheet(image))) {
        return (struct grid_size){ACTOR_SHEET_SIDE, ACTOR_SHEET_SIDE};
    }
    if (sheet->layout == SHEET_GUN && (!is_auto || image->width >= 6 * image->height)) {
        return (struct grid_size){GUN_FRAMES, 1};
    }
    bool is_row = image->width % image->height == 0;
    return (struct grid_size){is_row ? image->width / image->height : 1, 1};
}

/* In tiles, as 16.16. */
static int64_t find_height(const struct sheet *sheet, int frame_height) {
    if (sheet->model == NULL) {
        return (int64_t)frame_height * FIXED_ONE / sheet->texels;
    }
    const struct builtin_image *model = builtin_find(sheet_folder(sheet), sheet->model);
    if (model != NULL) {
        int rows = sheet->layout == SHEET_ACTOR ? ACTOR_SHEET_SIDE : 1;
        return int_max(FIXED(model->image.height / rows, sheet->texels), sheet->height);
    }
    return sheet->height > 0 ? int_max(sheet->height, FIXED(1, 8))
                             : int_min(FIXED(frame_height, DEFAULT_TEXELS), FIXED_ONE);
}

/* The frames keep their own texels, unless those are too many or too few to draw. */
static bool choose_size(struct frame_size *size, const struct sheet *sheet,
                        const struct image *frame, struct error *error) {
    int64_t height = find_height(sheet, frame->height);
    int64_t longest = height * int_max(frame->width, frame->height) / frame->height;
    if (longest > (int64_t)MAX_SPRITE_TILES * FIXED_ONE) {
        return error_set(error, "%s would be drawn larger than the limit of %d tiles", sheet->name,
                         MAX_SPRITE_TILES);
    }
    int share = sheet->layout == SHEET_ACTOR ? 2 : 1;
    int64_t rows = (int64_t)frame->height * FIXED_ONE;
    int zoom = (int)((LEAST_TEXELS * height + rows - 1) / rows);
    int own = (int)((zoom * rows + height / 2) / height);
    int most = int_min(MOST_TEXELS, (int)((int64_t)MOST_FRAME_SIDE * FIXED_ONE / longest)) / share;
    int texels = int_min(own, most);
    *size = (struct frame_size){int_max(frame->width * zoom * texels / own, 1),
                                int_max(frame->height * zoom * texels / own, 1), texels};
    return true;
}

static uint16_t tinted(uint16_t texel, enum tint tint) {
    const uint16_t red = 0x4000;
    uint16_t halved = texel >> 1 & 0x3def;
    return tint == TINT_NONE || texel >= TEXEL_TRANSPARENT ? texel
           : tint == TINT_PAIN                             ? halved + red
                                                           : halved;
}

/* It takes the nearest texel, which keeps edges hard and glowing colours exact. */
static void stretch(struct bitmap *target, struct rect area, const struct image *source,
                    enum tint tint) {
    for (int y = 0; y < area.height; y++) {
        const uint16_t *from = image_row(source, (2 * y + 1) * source->height / (2 * area.height));
        uint16_t *to = target->storage + (ptrdiff_t)(area.y + y) * target->image.stride + area.x;
        for (int x = 0; x < area.width; x++) {
            to[x] = tinted(from[(2 * x + 1) * source->width / (2 * area.width)], tint);
        }
    }
}

/* An actor without a full sheet always faces the player. Its row is its walk, it reddens when it is
 * hurt, and it sinks to the floor when it dies. */
static void draw_actor(struct bitmap *target, struct rect area, const struct image *image,
                       struct grid_size grid, int column, int row) {
    struct image frame =
        frame_at(image, grid, row < WALK_ROW_COUNT ? row * grid.columns / WALK_ROW_COUNT : 0, 0);
    int sunk = row == ROW_DEATH ? area.height * (column + 1) / (ACTOR_SHEET_SIDE + 2) : 0;
    stretch(target, (struct rect){area.x, area.y + sunk, area.width, area.height - sunk}, &frame,
            row == ROW_PAIN    ? TINT_PAIN
            : row == ROW_DEATH ? TINT_DEAD
                               : TINT_NONE);
}

/* A gun with fewer frames has one at rest, then one of the shot. Each stands on the middle of the
 * bottom edge of a frame of the usual shape. */
static void draw_gun(struct bitmap *target, struct rect area, const struct image *image,
                     struct grid_size grid, int column) {
    bool is_shot = column == 1 || column == 3;
    struct image frame =
        frame_at(image, grid, grid.columns >= GUN_FRAMES ? column : is_shot && grid.columns > 1, 0);
    int width = int_clamp(frame.width * area.height / frame.height, 1, area.width);
    int height = width < area.width ? area.height
                                    : int_clamp(frame.height * width / frame.width, 1, area.height);
    stretch(target,
            (struct rect){area.x + (area.width - width) / 2, area.height - height, width, height},
            &frame, TINT_NONE);
}

static void draw_frames(struct bitmap *target, struct grid_size full, const struct sheet *sheet,
                        const struct image *image, struct grid_size grid) {
    int width = target->image.width / full.columns;
    int height = target->image.height / full.rows;
    for (int i = 0; i < target->image.width * target->image.height; i++) {
        target->storage[i] = TEXEL_TRANSPARENT;
    }
    for (int i = 0; i < full.columns * full.rows; i++) {
        int column = i % full.columns;
        int row = i / full.columns;
        struct rect area = {column * width, row * height, width, height};
        if (sheet->layout == SHEET_GUN) {
            draw_gun(target, area, image, grid, column);
        } else if (grid.rows < full.rows) {
            draw_actor(target, area, image, grid, column, row);
        } else {
            struct image frame = frame_at(image, grid, column * grid.columns / full.columns, row);
            stretch(target, area, &frame, TINT_NONE);
        }
    }
}

bool own_sprite_create(struct sprite_sheet *frames, const struct sheet *sheet,
                       const struct texture_picture *picture, struct error *error) {
    const struct image *image = &picture->bitmap.image;
    struct grid_size grid = find_grid(sheet, image);
    if (image->width < grid.columns || image->height < grid.rows) {
        grid = (struct grid_size){1, 1}; /* such as the stand-in for a file that has gone */
    }
    struct image frame = frame_at(image, grid, 0, 0);
    int gun_zoom = (LEAST_GUN_HEIGHT + frame.height - 1) / frame.height;
    int gun_height = int_min(frame.height * gun_zoom, MOST_GUN_HEIGHT);
    struct frame_size size = {gun_height * 4 / 3, gun_height, DEFAULT_TEXELS};
    if (sheet->layout != SHEET_GUN && !choose_size(&size, sheet, &frame, error)) {
        return false;
    }
    struct grid_size full =
        sheet->layout == SHEET_ACTOR ? (struct grid_size){ACTOR_SHEET_SIDE, ACTOR_SHEET_SIDE}
        : sheet->layout == SHEET_GUN ? (struct grid_size){GUN_FRAMES, 1}
                                     : (struct grid_size){int_min(grid.columns, MAX_ROW_FRAMES), 1};
    int width = size.width * full.columns;
    int height = size.height * full.rows;
    uint16_t *texels = malloc(sizeof *texels * width * height);
    if (texels == NULL) {
        return error_set(error, "out of memory for a picture");
    }
    struct bitmap whole = {{texels, width, height, width}, texels};
    draw_frames(&whole, full, sheet, image, grid);
    bool is_made =
        sprite_sheet_create(frames, &whole.image, &picture->glow, full.columns, full.rows, error);
    frames->texels_per_tile = size.texels;
    bitmap_destroy(&whole);
    return is_made;
}
