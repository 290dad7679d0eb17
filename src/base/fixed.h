/* 16.16 fixed-point numbers. Lengths are in tiles. */
#pragma once

#include <stdint.h>

typedef int32_t fixed;

enum {
    FIXED_BITS = 16,
    FIXED_ONE = 1 << FIXED_BITS,
    FIXED_HALF = FIXED_ONE / 2,
    FIXED_FRACTION_MASK = FIXED_ONE - 1,
};

/* A constant given as a ratio: FIXED(1, 4) is a quarter. */
#define FIXED(numerator, denominator) ((fixed)((int64_t)(numerator)*FIXED_ONE / (denominator)))

static inline fixed fixed_from_int(int value) {
    return value * FIXED_ONE;
}

static inline int fixed_floor(fixed value) {
    return value >> FIXED_BITS;
}

/* Rounds towards minus infinity. */
static inline fixed fixed_mul(fixed a, fixed b) {
    return (fixed)(((int64_t)a * b) >> FIXED_BITS);
}

/* The divisor is not zero and the quotient fits. */
static inline fixed fixed_div(fixed dividend, fixed divisor) {
    return (fixed)((int64_t)dividend * FIXED_ONE / divisor);
}

/* `amount` runs from 0 (all `from`) to FIXED_ONE (all `to`). */
static inline fixed fixed_lerp(fixed from, fixed to, fixed amount) {
    return from + fixed_mul(to - from, amount);
}

fixed fixed_hypot(fixed dx, fixed dy);

/* These serve `fixed` values too. */
static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

/* Both round down. The logarithm's argument is not zero. */
uint32_t int_sqrt(uint64_t value);

static inline int int_log2(uint64_t value) {
    return 63 - __builtin_clzll(value);
}
