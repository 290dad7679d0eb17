#include "editor/tools/shapes.h"

#include "editor/tools/neighbours.h"
#include "ui/draw/box.h"

#define HIGHEST FIXED(MAX_HEIGHT, 1)

static fixed get(struct draft *draft, const struct description *cell, enum attribute attribute) {
    return description_number(cell, &draft->strings, attribute);
}

static void set(struct draft *draft, struct description *cell, enum attribute attribute, fixed z) {
    cell->values[attribute] = pool_number(&draft->strings, int_clamp(z, -HIGHEST, HIGHEST));
}

static void set_top(struct draft *draft, struct description *cell, fixed top) {
    set(draft, cell, ATTRIBUTE_TOP, top);
    if (get(draft, cell, ATTRIBUTE_ROOF) < top + ROOF_THICKNESS) {
        cell->values[ATTRIBUTE_ROOF] = NULL;
    }
}

static void raise_floor(struct draft *draft, struct description *cell, fixed by) {
    fixed z = get(draft, cell, ATTRIBUTE_Z) + by, top = get(draft, cell, ATTRIBUTE_TOP);
    if (description_shape(cell) != CELL_OPEN) {
        set_top(draft, cell, top + by); /* a door keeps its height */
    } else if (!description_has_sky(cell)) {
        z = int_min(z, top);
    }
    set(draft, cell, ATTRIBUTE_Z, z);
}

bool tool_raise(struct draft *draft, const struct target *target, fixed by, struct error *error) {
    struct rect area = target->area;
    bool is_wall = draft_kind(draft, target->x, target->y)->shape == CELL_WALL &&
                   (target->surface == AIMED_WALL || area_size(area) == 1);
    bool is_ceiling = target->surface == AIMED_CEILING || target->surface == AIMED_LINTEL;
    for (int i = 0; i < area_size(area); i++) {
        struct description *cell = draft_stage_nth(draft, area, i);
        if (cell->is_outside || is_wall != (description_shape(cell) == CELL_WALL)) {
            continue;
        }
        fixed top = get(draft, cell, ATTRIBUTE_TOP) + by;
        if (is_wall) {
            set(draft, cell, ATTRIBUTE_TOP, top);
            draft->remark = "A wall's own height shows only under the sky";
        } else if (is_ceiling) {
            set_top(draft, cell, int_max(top, get(draft, cell, ATTRIBUTE_Z)));
        } else {
            raise_floor(draft, cell, by);
        }
    }
    const struct cell_kind *kind = draft_kind(draft, target->x, target->y);
    const char *why = kind->shape == CELL_OUTSIDE ? "this is outside the map; dig it out first"
                      : is_ceiling && cell_kind_has_sky(kind)
                          ? "this is the sky; give the ceiling a texture first"
                          : "the floor and the ceiling have met";
    return draft_write_cells(draft, error) &&
           (draft_has_changed(draft) || error_set(error, "%s", why));
}

bool tool_dig(struct draft *draft, struct rect area, struct error *error) {
    struct description floor = nearest_floor(draft, area), wall = nearest_wall(draft, area);
    struct rect around = box_inset(area, -1, -1);
    for (int i = 0; i < area_size(around); i++) {
        int x = area_x(around, i), y = area_y(around, i);
        const struct cell_kind *kind = draft_kind(draft, x, y);
        if (rect_contains(area, x, y) && is_solid(kind)) {
            *draft_stage(draft, x, y) = floor;
        } else if (kind->shape == CELL_OUTSIDE && !description_has_sky(&floor)) {
            *draft_stage(draft, x, y) = wall;
        }
    }
    return draft_write_cells(draft, error);
}

static bool spares_start(const struct draft *draft, struct rect area, struct error *error) {
    return area_size(area) > 1 || !draft_is_start(draft, area.x, area.y) ||
           error_set(error, "the player starts here; put the start somewhere else first");
}

static bool fill(struct draft *draft, struct rect area, struct description with,
                 struct error *error) {
    for (int i = 0; i < area_size(area); i++) {
        int x = area_x(area, i), y = area_y(area, i);
        if (!draft_is_start(draft, x, y) &&
            draft_kind(draft, x, y)->shape != description_shape(&with)) {
            *draft_stage(draft, x, y) = with;
        }
    }
    return spares_start(draft, area, error) && draft_write_cells(draft, error);
}

bool tool_build(struct draft *draft, struct rect area, struct error *error) {
    return fill(draft, area, nearest_wall(draft, area), error);
}

bool tool_erase(struct draft *draft, struct rect area, struct error *error) {
    return fill(draft, area, (struct description){.is_outside = true}, error);
}

static struct description new_door(struct draft *draft, int x, int y) {
    struct rect cell = {x, y, 1, 1};
    struct description door = nearest_floor(draft, cell), wall = nearest_wall(draft, cell);
    fixed top = get(draft, &door, ATTRIBUTE_Z) + FIXED_ONE;
    fixed roof = int_max(get(draft, &wall, ATTRIBUTE_TOP),
                         description_has_sky(&door) ? top : get(draft, &door, ATTRIBUTE_ROOF));
    door.values[ATTRIBUTE_DOOR] = "yes";
    door.values[ATTRIBUTE_SIDE] = wall.values[ATTRIBUTE_WALL];
    door.values[ATTRIBUTE_JAMB] = nearest_jamb(draft, cell);
    door.values[ATTRIBUTE_CEILING] =
        description_has_sky(&door) && roof <= top ? "sky" : door.values[ATTRIBUTE_JAMB];
    set(draft, &door, ATTRIBUTE_TOP, top);
    set(draft, &door, ATTRIBUTE_ROOF, int_max(roof, top));
    return door;
}

bool tool_door(struct draft *draft, const struct target *target, struct error *error) {
    const struct cell_kind aimed = *draft_kind(draft, target->x, target->y);
    bool is_door = aimed.shape == CELL_DOOR, is_last_lock = aimed.key == KEY_COLOUR_COUNT - 1;
    struct rect area = target->area;
    for (int i = 0; i < area_size(area); i++) {
        int x = area_x(area, i), y = area_y(area, i);
        enum cell_shape shape = draft_kind(draft, x, y)->shape;
        if (draft_is_start(draft, x, y)) {
            continue;
        }
        struct description *cell = draft_stage(draft, x, y);
        if (shape != CELL_DOOR && shape != CELL_GRATE) {
            *cell = new_door(draft, x, y);
        }
        const char *leaf = cell->values[ATTRIBUTE_DOOR];
        description_remove(cell, ATTRIBUTES_OF_SHAPE | ATTRIBUTE_BIT(ATTRIBUTE_KEY));
        if (is_door && is_last_lock) {
            cell->values[ATTRIBUTE_GRATE] = "grate";
        } else if (aimed.shape != CELL_GRATE) {
            cell->values[ATTRIBUTE_DOOR] = leaf != NULL ? leaf : "yes";
            cell->values[ATTRIBUTE_KEY] = is_door ? key_names[aimed.key + 1] : NULL;
        }
    }
    return spares_start(draft, area, error) && draft_write_cells(draft, error);
}

bool tool_secret(struct draft *draft, const struct target *target, struct error *error) {
    const struct cell_kind aimed = *draft_kind(draft, target->x, target->y);
    if (aimed.shape != CELL_WALL && aimed.shape != CELL_OPEN) {
        return error_set(error, "aim at a wall or a floor");
    }
    bool was_plain = !aimed.is_secret && !cell_kind_can_open(&aimed);
    for (int i = 0; i < area_size(target->area); i++) {
        struct description *cell = draft_stage_nth(draft, target->area, i);
        if (description_shape(cell) == aimed.shape) {
            cell->values[ATTRIBUTE_SECRET] = was_plain ? "yes" : NULL;
            cell->values[ATTRIBUTE_CRACKED] = aimed.is_push_wall ? "yes" : NULL;
        }
    }
    draft->remark = aimed.is_push_wall         ? "A cracked wall, which a blast destroys"
                    : !was_plain               ? "No longer a secret"
                    : aimed.shape == CELL_WALL ? "A push wall"
                                               : "A secret area";
    return draft_write_cells(draft, error);
}

bool tool_lift(struct draft *draft, const struct target *target, struct error *error) {
    const struct cell_kind aimed = *draft_kind(draft, target->x, target->y);
    fixed heights[MAX_HEIGHTS_BESIDE];
    int count = heights_beside(draft, target->area, aimed.floor_z, heights);
    if (!aimed.is_lift && (aimed.shape != CELL_OPEN || count == 0)) {
        return error_set(error, "aim at a floor beside a higher or lower one, for a lift to it");
    }
    struct description plain = nearest_floor(draft, target->area);
    for (int i = 0; i < area_size(target->area); i++) {
        struct description *cell = draft_stage_nth(draft, target->area, i);
        if (description_shape(cell) != CELL_OPEN) {
            continue;
        }
        if (aimed.is_lift) {
            description_copy(cell, &plain,
                             ATTRIBUTE_BIT(ATTRIBUTE_LIFT) | ATTRIBUTE_BIT(ATTRIBUTE_FLOOR) |
                                 ATTRIBUTE_BIT(ATTRIBUTE_SIDE));
            continue;
        }
        cell->values[ATTRIBUTE_FLOOR] = "lift";
        cell->values[ATTRIBUTE_SIDE] = "lift-side";
        set(draft, cell, ATTRIBUTE_LIFT, heights[0]);
        set_top(draft, cell, int_max(get(draft, cell, ATTRIBUTE_TOP), heights[0] + FIXED_ONE));
    }
    return draft_write_cells(draft, error);
}
