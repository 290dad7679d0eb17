/* The textbook method: each ray knows the depth of the next x line and of the next y line, and
 * steps over whichever is nearer. */
#include "cast/grid_walk.h"

#include <math.h>

static float to_float(fixed value) {
    return (float)value / FIXED_ONE;
}

static float at_most(float value, float limit) {
    return value < limit ? value : limit;
}

static float at_least(float value, float limit) {
    return value > limit ? value : limit;
}

static float depth_per_tile(float along) {
    const float never = 1e-25F; /* keeps the depths of an axis-aligned ray huge but finite */
    return 1 / at_least(fabsf(along), never);
}

static void aim(const struct cast_view *view, int first_column, struct ray *rays, int count) {
    const struct projection *projection = &view->projection;
    const struct camera *camera = &projection->camera;
    double radians = camera->heading * (M_PI / ANGLE_HALF_TURN);
    float forward_x = (float)sin(radians);
    float forward_y = (float)-cos(radians);
    float plane_per_pixel = 1 / to_float(projection->focal);
    float view_distance = to_float(view->view_distance);

    for (int i = 0; i < count; i++) {
        float offset =
            (float)(2 * (first_column + i) + 1 - projection->width) / 2 * plane_per_pixel;
        float along_x = forward_x - forward_y * offset;
        float along_y = forward_y + forward_x * offset;
        rays[i] = (struct ray){
            .at = grid_walk_start(camera),
            .step_limit =
                (int)(view_distance * (fabsf(along_x) + fabsf(along_y))) + RAY_SPARE_STEPS,
            .real = {{along_x, along_y}, {depth_per_tile(along_x), depth_per_tile(along_y)}},
        };
    }
}

static void advance(const struct cast_view *view, struct skip skip, struct ray *ray) {
    const struct camera *camera = &view->projection.camera;
    const struct float_ray real = ray->real;
    struct grid_walk walk = grid_walk_resume(view, ray, real.along[AXIS_X] < 0 ? -1 : 1,
                                             real.along[AXIS_Y] < 0 ? -1 : 1);
    float next_x =
        to_float(grid_walk_to_line(camera->x, walk.x, walk.step_x)) * real.depth_per_tile[AXIS_X];
    float next_y =
        to_float(grid_walk_to_line(camera->y, walk.y, walk.step_y)) * real.depth_per_tile[AXIS_Y];
    do {
        if (next_x < next_y) {
            next_x += real.depth_per_tile[AXIS_X];
            grid_walk_step(&walk, AXIS_X);
        } else {
            next_y += real.depth_per_tile[AXIS_Y];
            grid_walk_step(&walk, AXIS_Y);
        }
    } while (grid_walk_goes_on(&walk, view, skip));
    ray->at = grid_walk_crossing(&walk);
}

static void measure(const struct cast_view *view, struct plane plane, const struct ray *rays,
                    struct hit *hits, int count) {
    const struct camera *camera = &view->projection.camera;
    enum axis axis = direction_axis(plane.direction);
    enum axis other_axis = axis == AXIS_X ? AXIS_Y : AXIS_X;
    fixed eye_lateral = axis == AXIS_X ? camera->y : camera->x;
    float sign = (float)direction_sign(plane.direction);
    /* Depths are in units of `fixed`, and so need no scaling on the way out. */
    float distance = (float)plane_distance(plane, camera);
    float scale_at_unit_depth = (float)view->projection.focal * SUBPIXEL_ONE;

    for (int i = 0; i < count; i++) {
        const struct float_ray *ray = &rays[i].real;
        float depth = at_most(distance * ray->depth_per_tile[axis], HIT_MAX_DEPTH);
        if (ray->along[axis] * sign <= 0) {
            depth = HIT_MAX_DEPTH;
        }
        hits[i].lateral = eye_lateral + (fixed)(depth * ray->along[other_axis]);
        depth = at_least(depth, HIT_MIN_DEPTH);
        hits[i].depth = (fixed)depth;
        hits[i].scale = (int)(scale_at_unit_depth / depth);
    }
}

const struct caster caster_float = {.aim = aim, .advance = advance, .measure = measure};
