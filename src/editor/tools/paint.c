#include "editor/tools/paint.h"

enum attribute texture_aimed_at(const struct draft *draft, const struct target *target) {
    bool is_wall = draft_kind(draft, target->x, target->y)->shape == CELL_WALL;
    switch (target->surface) {
    case AIMED_FLOOR:
        return is_wall ? ATTRIBUTE_WALL : ATTRIBUTE_FLOOR;
    case AIMED_CEILING:
        return ATTRIBUTE_CEILING;
    case AIMED_WALL:
        return ATTRIBUTE_WALL;
    default:
        return ATTRIBUTE_SIDE;
    }
}

/* The attribute that holds this texture in the cell; ATTRIBUTE_COUNT if it has no such surface.
 * Painting a room's walls does the wall over each door too, and leaves the door itself alone. */
static enum attribute slot_in(const struct description *cell, enum attribute attribute,
                              enum cell_shape aimed) {
    enum cell_shape shape = description_shape(cell);
    bool is_leaf = shape == CELL_DOOR || shape == CELL_GRATE;
    if (attribute == ATTRIBUTE_WALL && (aimed == CELL_DOOR || aimed == CELL_GRATE)) {
        return shape != aimed       ? ATTRIBUTE_COUNT
               : shape == CELL_DOOR ? ATTRIBUTE_DOOR
                                    : ATTRIBUTE_GRATE;
    }
    if (attribute == ATTRIBUTE_PICTURE_ON) {
        return description_has(cell, ATTRIBUTE_SWITCH) ? attribute : ATTRIBUTE_COUNT;
    }
    if (attribute == ATTRIBUTE_JAMB) {
        return shape == CELL_DOOR ? attribute : ATTRIBUTE_COUNT;
    }
    if (attribute == ATTRIBUTE_WALL) {
        return shape == CELL_WALL ? attribute : is_leaf ? ATTRIBUTE_SIDE : ATTRIBUTE_COUNT;
    }
    return shape == CELL_OPEN || is_leaf || (shape == CELL_WALL && attribute == ATTRIBUTE_PICTURE)
               ? attribute
               : ATTRIBUTE_COUNT;
}

/* Its texture is all that tells the player what it is, so painting a room leaves it. */
static bool is_pad(const struct description *cell) {
    return description_has(cell, ATTRIBUTE_EXIT) || description_has(cell, ATTRIBUTE_LIFT) ||
           description_has(cell, ATTRIBUTE_TELEPORT);
}

bool tool_paint(struct draft *draft, const struct target *target, enum attribute attribute,
                const char *texture, struct error *error) {
    const struct description aimed = draft_cell(draft, target->x, target->y);
    bool has_met_any = false;
    for (int i = 0; i < area_size(target->area); i++) {
        struct description *cell = draft_stage_nth(draft, target->area, i);
        enum attribute slot = slot_in(cell, attribute, description_shape(&aimed));
        if (slot == ATTRIBUTE_COUNT ||
            (slot == ATTRIBUTE_FLOOR && is_pad(cell) && !is_pad(&aimed))) {
            continue;
        }
        has_met_any = true;
        if (texture == NULL) {
            description_remove(cell, slot == ATTRIBUTE_PICTURE ? ATTRIBUTES_OF_PICTURE
                                                               : ATTRIBUTE_BIT(slot));
            continue;
        }
        if (slot == ATTRIBUTE_CEILING && description_has_sky(cell) &&
            !description_has(cell, ATTRIBUTE_TOP)) {
            fixed z = description_number(cell, &draft->strings, ATTRIBUTE_Z);
            cell->values[ATTRIBUTE_TOP] = pool_number(&draft->strings, z + FIXED(2, 1));
        }
        if (slot == ATTRIBUTE_JAMB && !description_has_sky(cell)) {
            description_set(cell, &draft->strings, ATTRIBUTE_CEILING, span_of(texture));
        }
        if (slot == ATTRIBUTE_PICTURE && target->has_face) {
            cell->values[ATTRIBUTE_PICTURE_FACE] = direction_names[target->face];
        }
        description_set(cell, &draft->strings, slot, span_of(texture));
    }
    return has_met_any ? draft_write_cells(draft, error)
                       : error_set(error, "there is no %s here", attribute_names[attribute]);
}
