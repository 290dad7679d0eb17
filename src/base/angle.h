/* Binary angles: a full turn is 2^32, clockwise from north, so they wrap by themselves.
 * x runs east and y south, so a heading points along (sin, -cos). */
#pragma once

#include "base/fixed.h"

typedef uint32_t angle;

#define ANGLE_QUARTER_TURN ((angle)1 << 30)
#define ANGLE_HALF_TURN ((angle)1 << 31)
#define ANGLE_DEGREES(degrees) ((angle)((int64_t)(degrees) * ((int64_t)1 << 32) / 360))

static inline angle angle_from_degrees(fixed degrees) {
    return (angle)((int64_t)degrees * FIXED_ONE / 360);
}

/* The shorter way round, positive when clockwise. */
static inline int32_t angle_between(angle from, angle to) {
    return (int32_t)(to - from);
}

/* In 2.30 fixed point, within 4e-7. */
int32_t angle_sin_q30(angle value);

static inline int32_t angle_cos_q30(angle value) {
    return angle_sin_q30(value + ANGLE_QUARTER_TURN);
}

/* The unit vector along a heading. */
static inline fixed angle_dx(angle heading) {
    return (angle_sin_q30(heading) + (1 << 13)) >> 14;
}

static inline fixed angle_dy(angle heading) {
    return angle_dx(heading - ANGLE_QUARTER_TURN);
}

/* The heading of a vector; north for the zero vector. */
angle angle_of(fixed dx, fixed dy);
