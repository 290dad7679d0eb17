/* Which samples of a side a light reaches. Lines of sight are costly, so they are first drawn from
 * every other sample, and from those between only where the neighbours disagree. */
#pragma once

#include "world/light/layout.h"

struct shadow {
    const struct sample_plan *plan;
    int (*look)(const void *context, const struct spot *spot); /* 0 or more */
    const void *context;
    int8_t seen[MAX_GRID_ROWS][MAX_GRID_COLUMNS]; /* -1 until it is known */
};

void shadow_begin(struct shadow *shadow, const struct sample_plan *plan,
                  int (*look)(const void *context, const struct spot *spot), const void *context);

/* What `look` says of a sample. */
int shadow_at(struct shadow *shadow, int column, int row);
