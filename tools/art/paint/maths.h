#pragma once

#include <math.h>

/* Unlike fmin() and fmax(), these need no library call. */
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}

static inline double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

/* Eases from 0 where `value` is `from` to 1 where it is `to`. */
static inline double smooth_step(double from, double to, double value) {
    double share = clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

static inline double radians(double degrees) {
    return degrees * M_PI / 180;
}

/* The remainder that is never negative. */
static inline int wrap(int value, int period) {
    return (value % period + period) % period;
}
