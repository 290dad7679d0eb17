/* Telling kinds and levels apart by what they describe, not by how the file spelt it. */
#pragma once

#include "level/level.h"

/* Every field of a kind, free of padding, so that memcmp compares two. */
struct kind_summary {
    int32_t numbers[12];
    int32_t textures[4 + DIRECTION_COUNT];
};

struct kind_summary kind_summarise(const struct cell_kind *kind);

/* The same on every CPU. */
uint32_t level_fingerprint(const struct level *level);
