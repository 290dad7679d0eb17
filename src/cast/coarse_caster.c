/* For the lab: the fixed caster as it would be with fewer bits. It wraps the real one and rounds
 * what goes in and comes out, so the normal path pays nothing. */
#include "cast/fixed_caster.h"

static uint32_t drop_bits(uint32_t value, int bits) {
    return value >> bits << bits;
}

static fixed shorten(fixed value, struct precision precision) {
    return (fixed)drop_bits(value, FIXED_BITS - precision.fraction_bits);
}

static void round_camera(struct camera *camera, struct precision precision) {
    camera->x = shorten(camera->x, precision);
    camera->y = shorten(camera->y, precision);
    camera->heading = drop_bits(camera->heading, CASTER_MAX_ANGLE_BITS - precision.angle_bits);
}

/* Directions shrink from 28 fraction bits to 8 while positions shrink from 16 to 8. */
static int32_t shorten_direction(int32_t along, struct precision precision) {
    int lost = (CASTER_MAX_FRACTION_BITS - precision.fraction_bits) *
               (FIXED_RAY_BITS - CASTER_MIN_FRACTION_BITS) /
               (CASTER_MAX_FRACTION_BITS - CASTER_MIN_FRACTION_BITS);
    return (int32_t)drop_bits(along, lost);
}

static void aim(const struct cast_view *view, int first_column, struct ray *rays, int count) {
    caster_fixed.aim(view, first_column, rays, count);
    for (int i = 0; i < count; i++) {
        const int32_t *along = rays[i].integer.along;
        rays[i] = fixed_ray_make(view, shorten_direction(along[AXIS_X], view->precision),
                                 shorten_direction(along[AXIS_Y], view->precision));
    }
}

static void advance(const struct cast_view *view, struct skip skip, struct ray *ray) {
    caster_fixed.advance(view, skip, ray);
}

static void measure(const struct cast_view *view, struct plane plane, const struct ray *rays,
                    struct hit *hits, int count) {
    caster_fixed.measure(view, plane, rays, hits, count);
    for (int i = 0; i < count; i++) {
        fixed depth = int_max(shorten(hits[i].depth, view->precision), HIT_MIN_DEPTH);
        hits[i].scale = (int)((int64_t)hits[i].scale * hits[i].depth / depth);
        hits[i].depth = depth;
        hits[i].lateral = shorten(hits[i].lateral, view->precision);
    }
}

const struct caster caster_coarse = {
    .aim = aim, .advance = advance, .measure = measure, .round_camera = round_camera};
