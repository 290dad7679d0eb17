/* Pictures and marks on walls. Each is drawn like a grate, over the wall that it lies on. */
#pragma once

#include "render/patch.h"

enum {
    MAX_DECALS = DIRECTION_COUNT * MAX_WALL_PICTURES + MAX_SCENE_MARKS
};

struct placed_decal {
    struct sheet_frame frame;
    struct plane plane;
    fixed from, to; /* along the plane */
    fixed top_z, bottom_z;
    int left, right; /* it lies within these columns; `right` is the first one past it */
};

/* Lists the level's pictures and the scene's marks that may be in view, the topmost first. */
int decals_place(struct placed_decal *decals, const struct frame *frame);

/* Those of the lanes in which the wall is hit within the decal; they may be none. */
struct lanes decal_find_lanes(const struct placed_decal *decal, struct lanes lanes,
                              const struct hit *hits);

/* Makes the upright and the light of a patch whose face has a decal. */
void decal_map(struct patch *patch, const struct frame *frame);
