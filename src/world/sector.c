#include "world/sector.h"

#define CRUSHER_GAP FIXED(1, 8) /* that is left at the foot of its stroke */

void sector_apply_state(struct world *world, sector_id id) {
    const struct sector *sector = &world->level->sectors[id];
    const struct sector_state *state = &world->sectors[id];
    for (int i = 0; i < sector->kind_count; i++) {
        struct cell_kind *kind = &world->kinds[sector->kinds[i]];
        if (kind->shape == CELL_WALL) {
            continue;
        }
        kind->is_moving = sector_is_moving(&world->sectors[kind->tag]) ||
                          sector_is_moving(&world->sectors[kind->lift]);
        if (state->has_damage) {
            kind->damage = (uint8_t)state->damage;
        }
        if (state->doors != DOOR_BY_HAND && kind->shape == CELL_DOOR) {
            kind->door_control = state->doors;
        }
    }
}

static fixed ceiling_goal(const struct world *world, const struct sector_state *state, kind_id id) {
    fixed top = world->level->kinds[id].top_z;
    switch (state->crusher) {
    case CRUSHER_OFF:
        return state->ceiling.goal;
    case CRUSHER_FALLING:
        return int_min(world->kinds[id].floor_z + CRUSHER_GAP, world->kinds[id].top_z);
    default:
        return top;
    }
}

static fixed step_towards(fixed z, fixed goal, fixed speed) {
    return z + int_clamp(goal - z, -speed, speed);
}

enum sector_step sector_step(struct world *world, sector_id id, enum sector_surface surface) {
    const struct sector *sector = &world->level->sectors[id];
    const struct sector_state *state = &world->sectors[id];
    bool narrows = false, widens = false;
    for (int i = 0; i < sector->kind_count; i++) {
        kind_id each = sector->kinds[i];
        const struct cell_kind *kind = &world->kinds[each];
        struct kind_heights before = {kind->floor_z, kind->top_z, kind->roof_z};
        world->earlier_heights[each] = before;
        if (surface == SECTOR_FLOOR) {
            world_set_kind_floor(
                world, each, step_towards(kind->floor_z, state->floor.goal, state->floor.speed));
        } else {
            world_set_kind_ceiling(
                world, each,
                step_towards(kind->top_z, ceiling_goal(world, state, each), state->ceiling.speed));
        }
        fixed gain =
            surface == SECTOR_FLOOR ? before.floor_z - kind->floor_z : kind->top_z - before.top_z;
        narrows |= gain < 0;
        widens |= gain > 0;
    }
    return narrows ? STEP_NARROWS : widens ? STEP_WIDENS : STEP_NOWHERE;
}

void sector_undo_step(struct world *world, sector_id id) {
    const struct sector *sector = &world->level->sectors[id];
    for (int i = 0; i < sector->kind_count; i++) {
        struct cell_kind *kind = &world->kinds[sector->kinds[i]];
        struct kind_heights before = world->earlier_heights[sector->kinds[i]];
        kind->floor_z = before.floor_z;
        kind->top_z = before.top_z;
        kind->roof_z = before.roof_z;
    }
}
