/* The same rays with integers and two tables, and not one division. */
#include "cast/fixed_caster.h"

#include "base/tables.h"
#include "cast/grid_walk.h"

#include <stdlib.h>

enum {
    DEPTH_PER_TILE_BITS = 22,
    FINE_SCALE_BITS = 10,
    TINY_BITS = 44, /* of 1 / focal and 1 / depth, which are small and yet must stay precise */
    /* Flatter rays count as this steep when measuring, which keeps products within 64 bits. */
    MIN_ALONG = 1 << (FIXED_RAY_BITS - 14),
};

/* 2^power / value, to 22 significant bits: the table covers 1 to 2, and a shift does the rest. */
static int64_t reciprocal(uint32_t value, int power) {
    int magnitude = int_log2(value);
    uint32_t above_one = (value << (31 - magnitude) >> 1) - (1U << 30);
    int64_t mantissa = table_interpolate(reciprocal_table, above_one);
    int mantissa_bits = 30 + 32; /* raised by 32, so that the shift is always to the right */
    return mantissa << 32 >> (mantissa_bits + magnitude - power);
}

static int64_t depth_per_tile(int32_t along) {
    return reciprocal(int_max(abs(along), MIN_ALONG), FIXED_RAY_BITS + DEPTH_PER_TILE_BITS);
}

struct ray fixed_ray_make(const struct cast_view *view, int32_t along_x, int32_t along_y) {
    int64_t lines_per_depth = (int64_t)abs(along_x) + abs(along_y);
    int64_t lines = (view->view_distance * lines_per_depth) >> (FIXED_BITS + FIXED_RAY_BITS);
    return (struct ray){
        .at = grid_walk_start(&view->projection.camera),
        .step_limit = (int)lines + RAY_SPARE_STEPS,
        .integer = {{along_x, along_y}, {depth_per_tile(along_x), depth_per_tile(along_y)}},
    };
}

static void aim(const struct cast_view *view, int first_column, struct ray *rays, int count) {
    const struct projection *projection = &view->projection;
    int64_t forward_x = angle_sin_q30(projection->camera.heading);
    int64_t forward_y = -angle_cos_q30(projection->camera.heading);
    int64_t plane_per_half_pixel = reciprocal(projection->focal, FIXED_BITS + TINY_BITS) / 2;

    for (int i = 0; i < count; i++) {
        /* Sines have 30 fraction bits; offsets and rays have 28. */
        int half_pixels = 2 * (first_column + i) + 1 - projection->width;
        int64_t offset = (half_pixels * plane_per_half_pixel) >> (TINY_BITS - FIXED_RAY_BITS);
        rays[i] = fixed_ray_make(view, (int32_t)((forward_x >> 2) - ((forward_y * offset) >> 30)),
                                 (int32_t)((forward_y >> 2) + ((forward_x * offset) >> 30)));
    }
}

static void advance(const struct cast_view *view, struct skip skip, struct ray *ray) {
    const struct camera *camera = &view->projection.camera;
    const int32_t *along = ray->integer.along;
    struct grid_walk walk =
        grid_walk_resume(view, ray, along[AXIS_X] < 0 ? -1 : 1, along[AXIS_Y] < 0 ? -1 : 1);
    int32_t speed_x = abs(along[AXIS_X]);
    int32_t speed_y = abs(along[AXIS_Y]);
    int64_t to_x = grid_walk_to_line(camera->x, walk.x, walk.step_x);
    int64_t to_y = grid_walk_to_line(camera->y, walk.y, walk.step_y);
    /* An x line comes first when to_x / speed_x < to_y / speed_y. Multiplied out, the test is
     * exact, and each step only adds to it: no error builds up, however long the ray. */
    int64_t lead = (to_x * speed_y - to_y * speed_x) >> FIXED_BITS;
    do {
        if (lead < 0) {
            lead += speed_y;
            grid_walk_step(&walk, AXIS_X);
        } else {
            lead -= speed_x;
            grid_walk_step(&walk, AXIS_Y);
        }
    } while (grid_walk_goes_on(&walk, view, skip));
    ray->at = grid_walk_crossing(&walk);
}

/* focal / depth in subpixels, with FINE_SCALE_BITS more fraction bits. */
static int64_t fine_scale(fixed focal, fixed depth) {
    const int spare_bits = 4; /* dropped to keep the product within 64 bits */
    return ((focal >> spare_bits) * reciprocal(depth, TINY_BITS)) >>
           (TINY_BITS - spare_bits - SUBPIXEL_BITS - FINE_SCALE_BITS);
}

static void measure(const struct cast_view *view, struct plane plane, const struct ray *rays,
                    struct hit *hits, int count) {
    const struct camera *camera = &view->projection.camera;
    enum axis axis = direction_axis(plane.direction);
    enum axis other_axis = axis == AXIS_X ? AXIS_Y : AXIS_X;
    fixed eye_lateral = axis == AXIS_X ? camera->y : camera->x;
    int sign = direction_sign(plane.direction);
    fixed distance = plane_distance(plane, camera);

    /* scale = focal / depth = (focal / distance) * |along|, and all rays share the first factor.
     * Only right against the plane, where depths are clamped, does each need its own reciprocal. */
    fixed focal = view->projection.focal;
    bool is_touching = distance < 4 * HIT_MIN_DEPTH;
    int64_t scale_per_along = is_touching ? 0 : fine_scale(focal, distance);

    for (int i = 0; i < count; i++) {
        const struct fixed_ray *ray = &rays[i].integer;
        int32_t towards = ray->along[axis] * sign;
        int64_t depth = (distance * ray->depth_per_tile[axis]) >> DEPTH_PER_TILE_BITS;
        if (towards <= 0 || depth > HIT_MAX_DEPTH) {
            depth = HIT_MAX_DEPTH;
        }
        hits[i].lateral = eye_lateral + (fixed)((depth * ray->along[other_axis]) >> FIXED_RAY_BITS);
        hits[i].depth = int_max((fixed)depth, HIT_MIN_DEPTH);
        int64_t scale = is_touching ? fine_scale(focal, hits[i].depth)
                                    : (scale_per_along * (towards >> 8)) >> (FIXED_RAY_BITS - 8);
        hits[i].scale = (int)(scale >> FINE_SCALE_BITS);
    }
}

const struct caster caster_fixed = {.aim = aim, .advance = advance, .measure = measure};
