#include "render/surfaces/floor_shadow.h"

#include <stdlib.h>

#define NEAREST_DEPTH FIXED(1, 4) /* of its near edge */
#define FURTHEST_DEPTH FIXED(24, 1)

enum {
    PROFILE_STEPS = 32,
    LEAST_CLARITY = CLARITY_FULL * 5 / 8, /* in thicker fog it would be darker than its thing */
};

/* A circle's half height, of 255, from its middle outwards. */
static const uint8_t profile[PROFILE_STEPS + 1] = {
    255, 255, 254, 253, 252, 251, 250, 248, 246, 244, 241, 238, 235, 231, 227, 223, 218,
    213, 208, 202, 196, 189, 181, 173, 164, 154, 143, 130, 116, 99,  77,  45,  0};

/* Subpixels that a length takes at a depth. */
static int project(const struct frame *frame, fixed length, fixed depth) {
    return (int)((int64_t)length * frame->view.projection.focal / depth >>
                 (FIXED_BITS - SUBPIXEL_BITS));
}

static bool place(struct placed_shadow *out, const struct frame *frame,
                  const struct floor_shadow *shadow) {
    const struct projection *projection = &frame->view.projection;
    struct camera_offset at = frame_offset_to(frame, shadow->at.x, shadow->at.y);
    fixed drop = projection->camera.z - shadow->at.z;
    /* No view is wider than three tiles to each side for one ahead, nor looks down steeper. */
    if (at.depth - shadow->radius < NEAREST_DEPTH || at.depth > FURTHEST_DEPTH || drop <= 0 ||
        int_max(abs(at.right), drop) - shadow->radius > 3 * at.depth ||
        frame_fog(frame, at.depth, false).clarity < LEAST_CLARITY) {
        return false;
    }
    int far = projection->horizon + project(frame, drop, at.depth + shadow->radius);
    int near = projection->horizon + project(frame, drop, at.depth - shadow->radius);
    int middle_x = projection->width * SUBPIXEL_ONE / 2 + project(frame, at.right, at.depth);
    int half_width = project(frame, shadow->radius, at.depth);
    *out = (struct placed_shadow){
        .z = shadow->at.z,
        .left = (middle_x - half_width) >> SUBPIXEL_BITS,
        .right = ((middle_x + half_width) >> SUBPIXEL_BITS) + 1,
        .rows = rows_common((struct rows){far >> SUBPIXEL_BITS, (near >> SUBPIXEL_BITS) + 1},
                            frame_rows(frame)),
        .middle_x = middle_x,
        .middle_y = (far + near) / 2,
        .half_width = half_width,
        .half_height = (near - far) / 2,
    };
    return near - far >= SUBPIXEL_ONE / 2 && half_width >= SUBPIXEL_ONE && out->right > 0 &&
           out->left < projection->width && !rows_are_empty(out->rows);
}

int floor_shadows_place(struct placed_shadow *shadows, const struct frame *frame) {
    int count = 0;
    for (int i = 0; i < frame->scene->shadow_count; i++) {
        count += place(&shadows[count], frame, &frame->scene->shadows[i]);
    }
    return count;
}

/* `size` is of 256. */
static struct window cut_ellipse(const struct placed_shadow *shadow, struct window window,
                                 int column, int size) {
    int half_width = shadow->half_width / 16 * size / 16,
        half_height = shadow->half_height / 16 * size / 16;
    int steps_per_width = (PROFILE_STEPS << 24) / half_width;
    for (int lane = 0; lane < LANES; lane++) {
        int from_middle = abs((column + lane) * SUBPIXEL_ONE + SUBPIXEL_ONE / 2 - shadow->middle_x);
        int step = from_middle < half_width ? from_middle * steps_per_width >> 16
                                            : PROFILE_STEPS * 256 - 1;
        const uint8_t *heights = &profile[step >> 8];
        int height = heights[0] + ((heights[1] - heights[0]) * (step & 0xff) >> 8);
        int reach = half_height / 16 * height / 16;
        int middle = shadow->middle_y + SUBPIXEL_ONE / 2;
        window.top.rows[lane] =
            (int16_t)int_clamp((middle - reach) >> SUBPIXEL_BITS, window.top.rows[lane], INT16_MAX);
        window.bottom.rows[lane] =
            (int16_t)int_clamp((middle + reach) >> SUBPIXEL_BITS, 0, window.bottom.rows[lane]);
    }
    return window;
}

void floor_shadow_draw(const struct placed_shadow *shadow, const struct kernels *kernels,
                       uint32_t *out, const struct coverage *floor, int column) {
    static const int sizes[] = {256, 184};
    for (int ring = 0; ring < 2; ring++) {
        struct window window = cut_ellipse(shadow, *floor->window, column, sizes[ring]);
        struct rows rows = rows_common(floor->rows, window_extent(&window));
        if (rows_are_empty(rows)) {
            return;
        }
        kernels->darken(out + (rows.top - floor->rows.top) * TILE_WIDTH,
                        &(struct coverage){&window, rows, {0, 0}});
    }
}
