#include "ui/draw/plan.h"

#include "level/dimensions.h"

#include <stdlib.h>

enum {
    COLOUR_LOW_FLOOR = 0x101a2a,
    COLOUR_HIGH_FLOOR = 0x4a6484,
    COLOUR_HARMFUL_FLOOR = 0x5a2418,
    COLOUR_WALL = 0xc8d8ec,
    COLOUR_CRACKED_WALL = 0xe08838,
    COLOUR_PLAIN_DOOR = 0x58d0c8,
};

struct plan_point plan_locate(const struct plan *plan, fixed x, fixed y) {
    /* The origin is rounded by itself, so that all cells move together. */
    struct rect box = plan->box;
    return (struct plan_point){
        box.x + box.width / 2 - fixed_mul(plan->centre_x, plan->tile) + fixed_mul(x, plan->tile),
        box.y + box.height / 2 - fixed_mul(plan->centre_y, plan->tile) + fixed_mul(y, plan->tile)};
}

struct rect plan_cell_box(const struct plan *plan, int x, int y) {
    struct plan_point corner = plan_locate(plan, fixed_from_int(x), fixed_from_int(y));
    return (struct rect){corner.x, corner.y, plan->tile, plan->tile};
}

struct rect plan_visible_cells(const struct plan *plan) {
    int across = plan->box.width / 2 / plan->tile + 1;
    int down = plan->box.height / 2 / plan->tile + 1;
    return (struct rect){fixed_floor(plan->centre_x) - across, fixed_floor(plan->centre_y) - down,
                         2 * across + 1, 2 * down + 1};
}

void plan_tint(const struct plan *plan, struct rect area, uint32_t rgb, int opacity) {
    canvas_tint(plan->canvas, box_intersect(area, plan->box), rgb, opacity);
}

void plan_dot(const struct plan *plan, struct plan_point centre, int size, uint32_t rgb) {
    plan_tint(plan, (struct rect){centre.x - size / 2, centre.y - size / 2, size, size}, rgb,
              OVERLAY_OPAQUE);
}

/* Slides one end of a line along it until its `main` coordinate is from `low` to `high`. */
static void pull_in(int *main, int *cross, int other_main, int other_cross, int low, int high) {
    int inside = int_clamp(*main, low, high);
    if (inside != *main) {
        *cross += (int)((int64_t)(other_cross - *cross) * (inside - *main) / (other_main - *main));
        *main = inside;
    }
}

/* False if nothing of the line is left. */
static bool clip_axis(int *main0, int *cross0, int *main1, int *cross1, int low, int length) {
    int high = low + length - 1;
    if (length <= 0 || int_max(*main0, *main1) < low || int_min(*main0, *main1) > high) {
        return false;
    }
    pull_in(main0, cross0, *main1, *cross1, low, high);
    pull_in(main1, cross1, *main0, *cross0, low, high);
    return true;
}

void plan_line(const struct plan *plan, struct plan_point from, struct plan_point to, int thickness,
               uint32_t rgb) {
    struct rect box = box_inset(plan->box, thickness / 2, thickness / 2);
    if (clip_axis(&from.x, &from.y, &to.x, &to.y, box.x, box.width) &&
        clip_axis(&from.y, &from.x, &to.y, &to.x, box.y, box.height)) {
        overlay_add_line(plan->canvas->overlay, from.x, from.y, to.x, to.y, thickness, rgb);
    }
}

/* Higher floors are lighter. */
static uint32_t floor_colour(const struct cell_kind *kind) {
    if (kind->is_exit) {
        return COLOUR_GOOD;
    }
    if (kind->damage > 0) {
        return COLOUR_HARMFUL_FLOOR;
    }
    fixed height = int_clamp((kind->floor_z + FIXED_ONE) / 4, 0, FIXED_ONE);
    return colour_mix(COLOUR_LOW_FLOOR, COLOUR_HIGH_FLOOR, height);
}

/* Of the line between a floor and what lies beside it; 0 for none. The higher floor has it. */
static uint32_t edge_colour(const struct cell_kind *here, const struct cell_kind *beside) {
    if (beside->shape == CELL_WALL) {
        return beside->is_exit      ? COLOUR_GOOD
               : beside->is_cracked ? COLOUR_CRACKED_WALL
                                    : COLOUR_WALL;
    }
    fixed drop = here->floor_z - beside->floor_z;
    if (beside->shape == CELL_OUTSIDE || abs(drop) > STEP_JUMPED) {
        return COLOUR_FAINT;
    }
    return drop > 0 ? colour_mix(COLOUR_HIGH_FLOOR, COLOUR_FAINT, FIXED_HALF) : 0;
}

static struct rect cell_edge(struct rect cell, enum direction side, int thickness) {
    switch (side) {
    case NORTH:
        return box_cut_top(&cell, thickness);
    case EAST:
        return box_cut_right(&cell, thickness);
    case SOUTH:
        return box_cut_bottom(&cell, thickness);
    default:
        return box_cut_left(&cell, thickness);
    }
}

static void draw_leaf(const struct plan *plan, struct rect cell, const struct cell_kind *kind) {
    bool is_grate = kind->shape == CELL_GRATE;
    int margin = (plan->tile - int_max(1, plan->tile / (is_grate ? 8 : 3))) / 2;
    uint32_t door = kind->key == KEY_COLOUR_NONE ? COLOUR_PLAIN_DOOR : key_colour(kind->key);
    plan_tint(plan, kind->axis == AXIS_X ? box_inset(cell, margin, 0) : box_inset(cell, 0, margin),
              is_grate ? COLOUR_FAINT : door, OVERLAY_OPAQUE);
}

void plan_draw_cell(const struct plan *plan, const struct world *world, int x, int y) {
    const struct cell_kind *kind = world_kind_at(world, x, y);
    if (kind->shape == CELL_WALL || kind->shape == CELL_OUTSIDE) {
        return;
    }
    struct rect cell = plan_cell_box(plan, x, y);
    int pen = int_clamp(plan->tile / 6, 1, plan->canvas->unit);
    plan_tint(plan, cell, floor_colour(kind), OVERLAY_OPAQUE);
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        uint32_t rgb =
            edge_colour(kind, world_kind_at(world, x + direction_dx(side), y + direction_dy(side)));
        if (rgb) {
            bool is_special = rgb == COLOUR_GOOD || rgb == COLOUR_CRACKED_WALL;
            plan_tint(plan, cell_edge(cell, side, is_special ? 2 * pen : pen), rgb, OVERLAY_OPAQUE);
        }
    }
    if (kind->shape != CELL_OPEN) {
        draw_leaf(plan, cell, kind);
    }
}
