/* Panes are the upright rectangles that stand inside a cell rather than between two: a door's
 * leaf, a grate, or the faces of a push wall on its way. */
#pragma once

#include "render/patch.h"

enum {
    MAX_CELL_PANES = 2 /* a moving wall turns no more faces than this to the camera */
};

enum pane_kind {
    PANE_SOLID,
    PANE_GRATE,
    PANE_DOOR_WITH_HOLES, /* like a grate, except that x-ray sees through it as through any door */
};

struct pane {
    struct plane plane;
    fixed from, to; /* along the plane */
    fixed slide;    /* how far its texture has moved with it */
    fixed base_z;   /* a leaf's texture stands on its floor, whatever height that has */
    fixed top_z;
    texture_id texture;
    enum pane_kind kind;
};

static inline bool cell_has_panes(const struct world *world, int cell) {
    enum cell_shape shape = world_kind(world, cell)->shape;
    return shape == CELL_DOOR || shape == CELL_GRATE || cell_mover_number(cell) != 0;
}

/* Those of cell (x, y) that face the camera. Returns how many. */
int panes_in_cell(const struct frame *frame, int x, int y, struct pane panes[MAX_CELL_PANES]);

static inline bool pane_is_hit(const struct pane *pane, const struct hit *hit) {
    /* Overlapping by a hair keeps rounding from opening a crack between two panes. */
    const fixed hair = 16;
    return hit->depth < HIT_MAX_DEPTH && hit->lateral >= pane->from - hair &&
           hit->lateral < pane->to + hair;
}
