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

static void start_axis(struct float_ray *ray, enum axis axis, float along, fixed eye) {
    const float never = 1e-30F; /* keeps the depths of an axis-aligned ray huge but finite */
    float inside_cell = to_float(eye & FIXED_FRACTION_MASK);
    ray->along[axis] = along;
    ray->depth_per_tile[axis] = 1 / at_least(fabsf(along), never);
    ray->next_line[axis] = (along < 0 ? inside_cell : 1 - inside_cell) * ray->depth_per_tile[axis];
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
        struct ray *ray = &rays[i];
        ray->x = fixed_floor(camera->x);
        ray->y = fixed_floor(camera->y);
        ray->steps_left =
            (int)(view_distance * (fabsf(along_x) + fabsf(along_y))) + RAY_SPARE_STEPS;
        start_axis(&ray->real, AXIS_X, along_x, camera->x);
        start_axis(&ray->real, AXIS_Y, along_y, camera->y);
    }
}

static void advance_ray(const struct grid *grid, int skipped_cell, struct ray *ray) {
    struct float_ray real = ray->real;
    int step_x = real.along[AXIS_X] < 0 ? -1 : 1;
    int step_y = real.along[AXIS_Y] < 0 ? -1 : 1;
    struct grid_walk walk = grid_walk_resume(grid, ray, step_x, step_y);
    do {
        if (real.next_line[AXIS_X] < real.next_line[AXIS_Y]) {
            real.next_line[AXIS_X] += real.depth_per_tile[AXIS_X];
            grid_walk_step(&walk, AXIS_X);
        } else {
            real.next_line[AXIS_Y] += real.depth_per_tile[AXIS_Y];
            grid_walk_step(&walk, AXIS_Y);
        }
    } while (grid_walk_goes_on(&walk, skipped_cell));
    grid_walk_pause(&walk, ray);
    ray->real.next_line[AXIS_X] = real.next_line[AXIS_X];
    ray->real.next_line[AXIS_Y] = real.next_line[AXIS_Y];
}

static void advance(const struct cast_view *view, int skipped_cell, struct ray *rays, int count) {
    const struct grid grid = view->grid;
    for (int i = 0; i < count; i++) {
        advance_ray(&grid, skipped_cell, &rays[i]);
    }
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
