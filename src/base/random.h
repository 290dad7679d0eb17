/* A small seeded generator that gives the same numbers on every CPU. Any seed will do. */
#pragma once

#include <stdint.h>

struct random {
    uint32_t state;
};

static inline uint32_t random_next(struct random *random) {
    uint32_t mixed = random->state += 0x9e3779b9U;
    mixed = (mixed ^ (mixed >> 16)) * 0x85ebca6bU;
    mixed = (mixed ^ (mixed >> 13)) * 0xc2b2ae35U;
    return mixed ^ (mixed >> 16);
}

/* From `low` to `high`, both included. */
static inline int random_between(struct random *random, int low, int high) {
    uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)((random_next(random) * choices) >> 32));
}
