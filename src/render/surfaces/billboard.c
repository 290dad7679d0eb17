#include "render/surfaces/billboard.h"

#include "render/surfaces/upright.h"
#include "world/light/lookup.h"

#include <assert.h>

enum {
    NEAREST_SPRITE = FIXED_ONE / 8,
    LARGE_HALF_STEP = (1 << TEXEL_BITS) / 8, /* four pixels a texel */
    MAX_HALF_STEP = INT32_MAX,               /* the largest image is then a pixel wide */
};

/* The first pixel, counted from `centre` half pixels, at which a coordinate that is `at_centre`
 * there has reached `value`. Dividing keeps the edges in exact step with the kernels' sums. */
static int first_pixel_at(int64_t value, int64_t at_centre, int32_t half_step, int centre,
                          int limit) {
    int64_t distance = value - at_centre;
    /* A 32-bit processor is several times as quick with the narrower division. */
    int64_t half_pixels =
        distance == (int32_t)distance ? (int32_t)distance / half_step : distance / half_step;
    half_pixels += half_pixels * half_step < distance;
    int64_t pixel = (centre + half_pixels) >> 1;
    return pixel < 0 ? 0 : pixel > limit ? limit : (int)pixel;
}

static int64_t to_texels(const struct sprite *sprite, int64_t tiles) {
    return tiles * (sprite->frame.sheet->texels_per_tile << (TEXEL_BITS - FIXED_BITS));
}

static void light_sprite(struct billboard *billboard, const struct frame *frame,
                         const struct sprite *sprite) {
    const struct scene *scene = frame->scene;
    if (sprite->is_glowing) {
        billboard->light = light_from_sample(SAMPLE_FULL, CLARITY_FULL);
        return;
    }
    const struct cell_kind *kind =
        world_kind_at(scene->world, fixed_floor(sprite->x), fixed_floor(sprite->y));
    struct fog fog = frame_fog(frame, billboard->depth, cell_kind_has_sky(kind));
    billboard->light = lightmap_at(scene->lightmap, sprite->x, sprite->y, fog.clarity);
    billboard->haze = fog.haze;
}

/* From the texture coordinates at the middle of the frame and on the horizon. */
static bool place(struct billboard *out, const struct frame *frame, struct sheet_frame picture,
                  int64_t half_step, int64_t centre_u, int64_t horizon_v) {
    const struct projection *projection = &frame->view.projection;
    const struct image *image = picture.sheet->levels;
    int64_t width = (int64_t)image->width << TEXEL_BITS;
    int64_t height = (int64_t)image->height << TEXEL_BITS;
    int64_t reach = half_step * projection->width;
    if (half_step > MAX_HALF_STEP || centre_u + reach < 0 || centre_u - reach > width) {
        return false;
    }
    int level = sprite_sheet_level_for(picture.sheet, half_step >> (TEXEL_BITS - 1 - FIXED_BITS));
    width >>= level;
    height >>= level;
    half_step >>= level;
    centre_u >>= level;
    horizon_v >>= level;
    int32_t step = (int32_t)half_step;
    int left = first_pixel_at(0, centre_u, step, projection->width, projection->width);
    *out = (struct billboard){
        .image = sheet_frame_image(picture, level),
        .has_glow = picture.sheet->has_glow,
        .left = left,
        .right = first_pixel_at(width, centre_u, step, projection->width, projection->width),
        .rows = {first_pixel_at(0, horizon_v, step, frame->horizon_half_rows, projection->height),
                 first_pixel_at(height, horizon_v, step, frame->horizon_half_rows,
                                projection->height)},
        .half_step = step,
        .left_u = (uint32_t)(centre_u + (2 * left + 1 - projection->width) * half_step),
        .horizon_v = horizon_v,
    };
    return out->left < out->right && !rows_are_empty(out->rows);
}

/* `offset` is to the right of the heading. */
static bool project(struct billboard *out, const struct frame *frame, const struct sprite *sprite,
                    fixed depth, fixed offset) {
    const struct projection *projection = &frame->view.projection;
    const struct image *image = sprite->frame.sheet->levels;
    /* depth / focal / 2; the factors give up some bits, so that their product fits. */
    int64_t half_step = (to_texels(sprite, depth) >> 6) * (frame->per_focal >> 4) >> (32 - 10 + 1);
    int64_t centre_u = ((int64_t)image->width << (TEXEL_BITS - 1)) - to_texels(sprite, offset);
    int64_t horizon_v = ((int64_t)image->height << TEXEL_BITS) +
                        to_texels(sprite, sprite->z - projection->camera.z);
    if (!place(out, frame, sprite->frame, half_step, centre_u, horizon_v)) {
        return false;
    }
    out->depth = depth;
    out->scale = (int)((int64_t)projection->focal * SUBPIXEL_ONE / depth);
    light_sprite(out, frame, sprite);
    return true;
}

bool billboard_project_held(struct billboard *billboard, const struct frame *frame) {
    const struct held_picture *held = &frame->scene->held;
    if (held->height == 0) {
        return false;
    }
    int64_t half_step =
        ((int64_t)held->frame.sheet->levels->height << (TEXEL_BITS - 1)) / held->height;
    bool is_in_frame = place(billboard, frame, held->frame, half_step,
                             (frame->view.projection.width - 2 * held->x) * half_step,
                             (frame->horizon_half_rows - 2 * held->y) * half_step);
    billboard->light = held->light;
    return is_in_frame;
}

/* Shell sort, because qsort() may allocate. */
static void sort_nearest_first(struct billboard *billboards, int count) {
    for (int gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        for (int i = gap; i < count; i++) {
            struct billboard moving = billboards[i];
            int at = i;
            for (; at >= gap && billboards[at - gap].depth > moving.depth; at -= gap) {
                billboards[at] = billboards[at - gap];
            }
            billboards[at] = moving;
        }
    }
}

int billboards_project(struct billboard *billboards, const struct frame *frame) {
    const struct scene *scene = frame->scene;
    int count = 0;
    assert(scene->sprite_count <= MAX_SPRITES);
    for (int i = 0; i < scene->sprite_count; i++) {
        const struct sprite *sprite = &scene->sprites[i];
        struct camera_offset at = frame_offset_to(frame, sprite->x, sprite->y);
        if (at.depth >= NEAREST_SPRITE && at.depth <= frame->view.view_distance &&
            sprite->frame.sheet->level_count > 0) {
            count += project(&billboards[count], frame, sprite, at.depth, at.right);
        }
    }
    sort_nearest_first(billboards, count);
    return count;
}

static int texel_column(const struct billboard *billboard, int column) {
    uint32_t pixel = column - billboard->left;
    return (int)((billboard->left_u + 2 * pixel * billboard->half_step) >> TEXEL_BITS);
}

static int count_holes(const struct image *image, int row, int first_column, int last_column) {
    int count = 0;
    for (int column = first_column; column <= last_column; column++) {
        count += image_row(image, row)[column] == TEXEL_HOLE;
    }
    return count;
}

/* Much of a sprite is the air above it. When it is large, finding that out is cheaper than
 * drawing it. */
static int first_visible_row(const struct frame *frame, const struct billboard *billboard,
                             int first_column, int last_column) {
    if (billboard->half_step > LARGE_HALF_STEP) {
        return billboard->rows.top;
    }
    int first = texel_column(billboard, first_column);
    int last = texel_column(billboard, last_column);
    int row = 0;
    while (row < billboard->image.height &&
           count_holes(&billboard->image, row, first, last) > last - first) {
        row++;
    }
    return first_pixel_at((int64_t)row << TEXEL_BITS, billboard->horizon_v, billboard->half_step,
                          frame->horizon_half_rows, frame->view.projection.height);
}

int billboard_find_solid_top(const struct frame *frame, const struct billboard *billboard,
                             int column) {
    int height = frame->view.projection.height;
    if (billboard->rows.bottom < height || billboard->left > column ||
        billboard->right < column + LANES) {
        return height;
    }
    int first = texel_column(billboard, column), last = texel_column(billboard, column + LANES - 1);
    int row = billboard->image.height;
    while (row > 0 && count_holes(&billboard->image, row - 1, first, last) == 0) {
        row--;
    }
    return first_pixel_at((int64_t)row << TEXEL_BITS, billboard->horizon_v, billboard->half_step,
                          frame->horizon_half_rows, height);
}

bool billboard_add(const struct patch_site *site, const struct frame *frame,
                   const struct billboard *billboard, struct window window, int column) {
    struct lanes lanes = {int_max(billboard->left - column, 0),
                          int_min(billboard->right - column, LANES)};
    window_keep_lanes(&window, lanes);
    window_cut_below(&window, edge_level(billboard->rows.bottom));
    if (!window_is_open(&window)) {
        return false;
    }
    window_cut_above(&window, edge_level(first_visible_row(frame, billboard, column + lanes.first,
                                                           column + lanes.end - 1)));
    struct patch *patch = patch_add_sprite(site, &window);
    if (patch == NULL) {
        return false;
    }
    struct upright *upright = &patch->upright;
    upright_set_image(upright, &billboard->image, billboard->has_glow);
    upright_set_even_step(upright, billboard->half_step);
    upright_set_even_light(patch, billboard->light, billboard->haze);
    upright->horizon = frame->horizon_half_rows;
    upright->horizon_v = billboard->horizon_v;
    for (int lane = 0; lane < LANES; lane++) {
        upright->columns[lane] =
            (uint16_t)texel_column(billboard, column + int_clamp(lane, lanes.first, lanes.end - 1));
    }
    return true;
}
