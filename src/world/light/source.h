/* One light, and how much of it falls on a spot that sees it. */
#pragma once

#include "world/light/side.h"

enum {
    /* A weight of this much gives a spot twice the light's colour. */
    WEIGHT_FULL = UINT8_MAX,
    FALLOFF_STEPS = 1024,
    RADIUS_UNITS = 1024, /* in which light_source_measure() gives a length */
    SQUARED_UNITS_PER_STEP = RADIUS_UNITS * RADIUS_UNITS / FALLOFF_STEPS,
    STRENGTH_FULL = 32,
};

struct light_source {
    struct point3 at;
    fixed radius;
    int32_t per_radius; /* RADIUS_UNITS / radius, as a `fixed` factor */
    int least_weight;   /* below which it adds nothing, even at full strength */
    /* An opening lights only what lies past the edge of its cell in this direction. */
    bool is_opening;
    enum direction inwards;
};

/* The parts of a weight that depend only on the distance. */
struct falloff {
    uint16_t scattered; /* whichever way the side faces, times 256 */
    uint16_t direct;    /* for each radius that the light is in front of the side, times 16 */
};

struct light_source light_source_make(struct point3 at, fixed radius, uint32_t rgb);
struct light_source light_source_of(const struct world *world, const struct placed_light *light);

/* Up to STRENGTH_FULL, for a light that is on. It never flashes three times in a second. */
int light_strength_at(const struct placed_light *light, uint32_t ticks);

/* `step` is the square of the distance, in FALLOFF_STEPS to the square of the radius. */
struct falloff falloff_at(int step);

/* A length of at most a few radii, in RADIUS_UNITS to the radius. */
static inline int light_source_measure(const struct light_source *source, fixed length) {
    return (int)((int64_t)length * source->per_radius >> FIXED_BITS);
}

/* `height` is that of the light over the side, as light_source_measure() gives it. */
static inline int falloff_weight(struct falloff falloff, int height) {
    return int_min((falloff.scattered + (falloff.direct * height >> 6)) >> 8, WEIGHT_FULL);
}

/* Of 256. Daylight takes over where the blend of indoor and outdoor ambient light ends. */
static inline int light_source_share_at(const struct light_source *source, struct point3 at) {
    if (!source->is_opening) {
        return 256;
    }
    fixed past = (at.x - source->at.x) * direction_dx(source->inwards) +
                 (at.y - source->at.y) * direction_dy(source->inwards) - FIXED_HALF;
    return int_clamp(past >> 8, 0, 256);
}
