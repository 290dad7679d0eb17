/* Lookup tables, written at build time by tools/make_tables.c. Each has one entry past its
 * range, so that interpolation at the very end needs no special case. */
#pragma once

#include <stdint.h>

enum {
    TABLE_BITS = 10,
    TABLE_STEPS = 1 << TABLE_BITS,
    TABLE_LENGTH = TABLE_STEPS + 2,
};

/* sin(x) for x from 0 to a quarter turn, in 2.30. */
extern const int32_t sine_table[TABLE_LENGTH];
/* atan(x) for x from 0 to 1, as a binary angle. */
extern const int32_t arctangent_table[TABLE_LENGTH];
/* 1/x for x from 1 to 2, in 2.30. */
extern const int32_t reciprocal_table[TABLE_LENGTH];

/* `position` runs from 0 to 2^30 across the table's range. */
static inline int32_t table_interpolate(const int32_t *table, uint32_t position) {
    const int shift = 30 - TABLE_BITS;
    const int32_t *entry = table + (position >> shift);
    int64_t between = position & ((1U << shift) - 1);
    return entry[0] + (int32_t)(((entry[1] - entry[0]) * between) >> shift);
}
