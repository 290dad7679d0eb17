/* Moving a sector's floor and ceiling step by step. Bodies are the caller's business. */
#pragma once

#include "world/world.h"

enum sector_surface {
    SECTOR_FLOOR,
    SECTOR_CEILING,
};

enum sector_step {
    STEP_NOWHERE, /* it is at its goal, or can go no further */
    STEP_WIDENS,
    STEP_NARROWS, /* the space in at least one cell */
};

static inline bool sector_is_moving(const struct sector_state *state) {
    return state->floor.speed > 0 || state->ceiling.speed > 0;
}

/* The first of its kinds. Those of a lift all have the same heights. */
static inline const struct cell_kind *sector_kind(const struct world *world, sector_id id) {
    return &world->kinds[world->level->sectors[id].kinds[0]];
}

static inline bool sector_is_lift(const struct level *level, int id) {
    return id >= level->tag_count;
}

/* Whether a kind is a crusher that has not been stopped. */
static inline bool world_is_crushing(const struct world *world, const struct cell_kind *kind) {
    enum crusher crusher = kind->is_moving ? world->sectors[kind->tag].crusher : CRUSHER_OFF;
    return crusher == CRUSHER_FALLING || crusher == CRUSHER_RISING;
}

/* Call it after changing a sector's state, to bring its kinds into line. */
void sector_apply_state(struct world *world, sector_id id);

/* One tick's worth towards the goal. sector_undo_step() takes back the latest. */
enum sector_step sector_step(struct world *world, sector_id id, enum sector_surface surface);
void sector_undo_step(struct world *world, sector_id id);
