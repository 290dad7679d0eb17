/* Points and directions in space: x to the right, y up, z forwards. */
#pragma once

#include <math.h>

struct vec {
    double x, y, z;
};

static inline struct vec vec(double x, double y, double z) {
    return (struct vec){x, y, z};
}

/* `from` plus `times` of `step`. */
static inline struct vec vec_along(struct vec from, struct vec step, double times) {
    return vec(from.x + step.x * times, from.y + step.y * times, from.z + step.z * times);
}

static inline struct vec vec_minus(struct vec a, struct vec b) {
    return vec_along(a, b, -1);
}

static inline struct vec vec_times(struct vec a, double times) {
    return vec(a.x * times, a.y * times, a.z * times);
}

static inline struct vec vec_mix(struct vec from, struct vec to, double share) {
    return vec_along(from, vec_minus(to, from), share);
}

static inline double vec_dot(struct vec a, struct vec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline struct vec vec_cross(struct vec a, struct vec b) {
    return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vec_length(struct vec a) {
    return sqrt(vec_dot(a, a));
}

static inline struct vec vec_unit(struct vec a) {
    return vec_times(a, 1 / (vec_length(a) + 1e-12));
}
