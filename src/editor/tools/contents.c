#include "editor/tools/contents.h"

#include "base/array.h"
#include "editor/tools/neighbours.h"

#define ATTRIBUTES_OF_FITTINGS                                                                     \
    (ATTRIBUTES_OF_LIGHT | ATTRIBUTES_OF_PICTURE | ATTRIBUTE_BIT(ATTRIBUTE_SWITCH) |               \
     ATTRIBUTE_BIT(ATTRIBUTE_READ) | ATTRIBUTE_BIT(ATTRIBUTE_REPEAT) |                             \
     ATTRIBUTE_BIT(ATTRIBUTE_TRIGGER) | ATTRIBUTE_BIT(ATTRIBUTE_TELEPORT))

static struct description *stage_nth(struct draft *draft, struct rect area, int index) {
    return draft_stage(draft, area_x(area, index), area_y(area, index));
}

static bool write_or_advise(struct draft *draft, bool has_met_any, const char *advice,
                            struct error *error) {
    return has_met_any ? draft_write_cells(draft, error) : error_set(error, "%s", advice);
}

static struct rect floor_area(const struct draft *draft, const struct target *target) {
    struct rect area = target->area;
    if (area_size(area) == 1 && target->has_face &&
        draft_kind(draft, area.x, area.y)->shape != CELL_OPEN) {
        area.x += direction_dx(target->face);
        area.y += direction_dy(target->face);
    }
    return area;
}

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
        struct description *cell = stage_nth(draft, target->area, i);
        enum attribute slot = slot_in(cell, attribute, description_shape(&aimed));
        if (slot == ATTRIBUTE_COUNT ||
            (slot == ATTRIBUTE_FLOOR && is_pad(cell) && !is_pad(&aimed))) {
            continue;
        }
        has_met_any = true;
        if (texture == NULL) {
            description_remove(cell, ATTRIBUTES_OF_PICTURE);
            continue;
        }
        if (slot == ATTRIBUTE_CEILING && value_is(cell->values[slot], "sky") &&
            !description_has(cell, ATTRIBUTE_TOP)) {
            fixed z = description_number(cell, &draft->words, ATTRIBUTE_Z);
            cell->values[ATTRIBUTE_TOP] = words_number(&draft->words, z + FIXED(2, 1));
        }
        if (slot == ATTRIBUTE_JAMB && !value_is(cell->values[ATTRIBUTE_CEILING], "sky")) {
            description_set(cell, &draft->words, ATTRIBUTE_CEILING, span_of(texture));
        }
        if (slot == ATTRIBUTE_PICTURE && target->has_face) {
            cell->values[ATTRIBUTE_PICTURE_FACE] = direction_names[target->face];
        }
        description_set(cell, &draft->words, slot, span_of(texture));
    }
    return write_or_advise(
        draft, has_met_any,
        words_format(&draft->words, "there is no %s here", attribute_names[attribute]), error);
}

static void remove_thing(struct description *cell) {
    if (description_has(cell, ATTRIBUTE_THING)) {
        description_remove(cell, ATTRIBUTES_OF_THING | ATTRIBUTES_OF_LIGHT | ATTRIBUTES_OF_CONTROL);
    }
}

bool tool_thing(struct draft *draft, const struct target *target, const char *name,
                enum direction facing, struct error *error) {
    const struct thing_def *def = defs_find(draft_level(draft)->defs, DEF_THING, span_of(name));
    struct rect area = floor_area(draft, target);
    bool has_met_any = false;
    for (int i = 0; i < area_size(area); i++) {
        struct description *cell = stage_nth(draft, area, i);
        if (description_shape(cell) == CELL_OPEN) {
            has_met_any = true;
            remove_thing(cell);
            description_set(cell, &draft->words, ATTRIBUTE_THING, span_of(name));
            if (def != NULL && def->role == ROLE_ENEMY) {
                cell->values[ATTRIBUTE_FACING] = direction_names[facing];
            }
        }
    }
    return write_or_advise(draft, has_met_any, "a thing needs a floor to stand on", error);
}

static const char *turned(struct words *words, const char *facing, int by) {
    struct span word = span_of(facing != NULL ? facing : "south");
    int64_t degrees = span_find(word, direction_names) * 90;
    span_to_integer(word, &degrees);
    degrees = (degrees + by + 360) % 360;
    return degrees % 90 == 0 ? direction_names[degrees / 90]
                             : words_format(words, "%d", (int)degrees);
}

bool tool_turn(struct draft *draft, const struct target *target, struct error *error) {
    struct rect area = floor_area(draft, target);
    bool has_met_any = false;
    for (int i = 0; i < area_size(area); i++) {
        struct description *cell = stage_nth(draft, area, i);
        bool is_thing = description_has(cell, ATTRIBUTE_THING);
        if (is_thing || description_has(cell, ATTRIBUTE_START)) {
            const char **value = &cell->values[is_thing ? ATTRIBUTE_FACING : ATTRIBUTE_START];
            *value = turned(&draft->words, *value, is_thing ? 45 : 90);
            has_met_any = true;
        }
    }
    return write_or_advise(draft, has_met_any, "aim at a thing or the start to turn it", error);
}

static bool read_attributes(struct draft *draft, const char *text, struct description *read,
                            struct error *error) {
    struct report report = {0};
    bool is_read =
        description_read(read, &draft->words, span_of(text), &report) ||
        error_set(error, "%s", report.count > 0 ? report.entries->text : "out of memory");
    report_destroy(&report);
    return is_read;
}

bool tool_light(struct draft *draft, const struct target *target, const char *attributes,
                struct error *error) {
    struct description light;
    if (!read_attributes(draft, attributes, &light, error)) {
        return false;
    }
    bool has_met_any = false;
    for (int i = 0; i < area_size(target->area); i++) {
        struct description *cell = stage_nth(draft, target->area, i);
        description_copy(cell, &light, ATTRIBUTES_OF_LIGHT);
        has_met_any |= !cell->is_outside;
    }
    return write_or_advise(draft, has_met_any, "this is outside the map; dig it out first", error);
}

bool tool_brighten(struct draft *draft, const struct target *target, int by, struct error *error) {
    struct rect area = floor_area(draft, target);
    for (int i = 0; i < area_size(area); i++) {
        struct description *cell = stage_nth(draft, area, i);
        int light = fixed_floor(description_number(cell, &draft->words, ATTRIBUTE_LIGHT));
        if (description_shape(cell) != CELL_WALL) {
            cell->values[ATTRIBUTE_LIGHT] =
                words_format(&draft->words, "%d", int_clamp(light + by, 0, 100));
        }
    }
    return draft_write_cells(draft, error);
}

bool tool_start(struct draft *draft, const struct target *target, enum direction facing,
                struct error *error) {
    const struct level *level = draft_level(draft);
    struct target one = *target;
    one.area = (struct rect){one.x, one.y, 1, 1};
    struct rect area = floor_area(draft, &one);
    if (area.x != level->start_x || area.y != level->start_y) {
        draft_stage(draft, level->start_x, level->start_y)->values[ATTRIBUTE_START] = NULL;
    }
    draft_stage(draft, area.x, area.y)->values[ATTRIBUTE_START] = direction_names[facing];
    return write_or_advise(draft, draft_kind(draft, area.x, area.y)->shape == CELL_OPEN,
                           "the start needs a floor", error);
}

bool tool_exit(struct draft *draft, const struct target *target, struct error *error) {
    struct rect area = floor_area(draft, target);
    struct description plain = nearest_floor(draft, area);
    bool has_exit = false, has_met_any = false;
    for (int i = 0; i < area_size(area); i++) {
        has_exit |= draft_kind(draft, area_x(area, i), area_y(area, i))->is_exit;
    }
    for (int i = 0; i < area_size(area); i++) {
        struct description *cell = stage_nth(draft, area, i);
        if (description_shape(cell) == CELL_OPEN &&
            has_exit == description_has(cell, ATTRIBUTE_EXIT)) {
            cell->values[ATTRIBUTE_EXIT] = has_exit ? NULL : "yes";
            cell->values[ATTRIBUTE_FLOOR] = has_exit ? plain.values[ATTRIBUTE_FLOOR] : NULL;
            has_met_any = true;
        }
    }
    return write_or_advise(draft, has_met_any, "the exit needs a floor", error);
}

static bool any_has(struct draft *draft, struct rect area, attribute_set attributes) {
    for (int i = 0; i < area_size(area); i++) {
        struct description cell = draft_cell(draft, area_x(area, i), area_y(area, i));
        if ((description_given(&cell) & attributes) != 0) {
            return true;
        }
    }
    return false;
}

bool tool_clear(struct draft *draft, const struct target *target, struct error *error) {
    struct rect area = target->area;
    bool has_things = any_has(draft, area, ATTRIBUTE_BIT(ATTRIBUTE_THING));
    attribute_set fittings = ATTRIBUTES_OF_FITTINGS;
    if (!has_things && !any_has(draft, area, fittings)) {
        fittings = ATTRIBUTE_BIT(ATTRIBUTE_TAG) | ATTRIBUTE_BIT(ATTRIBUTE_FACING);
    }
    for (int i = 0; i < area_size(area); i++) {
        struct description *cell = stage_nth(draft, area, i);
        if (has_things) {
            remove_thing(cell);
        } else {
            bool is_door = description_shape(cell) == CELL_DOOR;
            description_remove(cell, fittings | (is_door ? 0 : ATTRIBUTE_BIT(ATTRIBUTE_KEY)));
        }
    }
    return write_or_advise(draft, has_things || any_has(draft, area, fittings),
                           "there is no thing, light, picture, switch or tag here", error);
}

static bool add_missing_events(struct draft *draft, const struct description *cell,
                               struct error *error) {
    static const enum attribute firers[] = {ATTRIBUTE_SWITCH, ATTRIBUTE_TRIGGER, ATTRIBUTE_EVENT,
                                            ATTRIBUTE_PHASE_2, ATTRIBUTE_PHASE_3};
    for (int i = 0; i < ARRAY_LENGTH(firers); i++) {
        const char *name = cell->values[firers[i]];
        if (name != NULL && span_is_name(span_of(name), MAX_DEF_NAME) &&
            level_find_event(draft_level(draft), span_of(name)) == EVENT_NONE) {
            if (!draft_write_line(draft, PART_EVENTS, name, EMPTY_EVENT, error)) {
                return false;
            }
            draft->remark = words_format(
                &draft->words, "The event '%s' is new; give it actions under Events", name);
        }
    }
    return true;
}

bool tool_attributes(struct draft *draft, const struct target *target, const char *text,
                     struct error *error) {
    struct description wanted, shown = draft_cell(draft, target->x, target->y);
    if (!read_attributes(draft, text, &wanted, error)) {
        return false;
    }
    if (description_has(&wanted, ATTRIBUTE_LIKE)) {
        return error_set(error, "like is for the legend; copy and paste the cell instead");
    }
    if (!add_missing_events(draft, &wanted, error)) {
        return false;
    }
    attribute_set changed = description_differences(&wanted, &shown);
    for (int i = 0; i < area_size(target->area); i++) {
        struct description *cell = stage_nth(draft, target->area, i);
        if (description_shape(cell) == description_shape(&shown) && changed != 0) {
            description_copy(cell, &wanted, changed);
            cell->is_outside = false;
        }
    }
    return draft_write_cells(draft, error);
}
