#include "editor/tools/contents.h"

#include "editor/tools/neighbours.h"

#define ATTRIBUTES_OF_FITTINGS                                                                     \
    (ATTRIBUTES_OF_LIGHT | ATTRIBUTES_OF_PICTURE | ATTRIBUTE_BIT(ATTRIBUTE_SWITCH) |               \
     ATTRIBUTE_BIT(ATTRIBUTE_READ) | ATTRIBUTE_BIT(ATTRIBUTE_REPEAT) |                             \
     ATTRIBUTE_BIT(ATTRIBUTE_TRIGGER) | ATTRIBUTE_BIT(ATTRIBUTE_TELEPORT))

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
        struct description *cell = draft_stage_nth(draft, area, i);
        if (description_shape(cell) == CELL_OPEN) {
            has_met_any = true;
            remove_thing(cell);
            description_set(cell, &draft->strings, ATTRIBUTE_THING, span_of(name));
            if (def != NULL && def->role == ROLE_ENEMY) {
                cell->values[ATTRIBUTE_FACING] = direction_names[facing];
            }
        }
    }
    return write_or_advise(draft, has_met_any, "a thing needs a floor to stand on", error);
}

static const char *turned(struct string_pool *strings, const char *facing, int by) {
    struct span word = span_of(facing != NULL ? facing : "south");
    int64_t degrees = span_find(word, direction_names) * 90;
    span_to_integer(word, &degrees);
    degrees = (degrees + by + 360) % 360;
    return degrees % 90 == 0 ? direction_names[degrees / 90]
                             : pool_format(strings, "%d", (int)degrees);
}

bool tool_turn(struct draft *draft, const struct target *target, struct error *error) {
    struct rect area = floor_area(draft, target);
    bool has_met_any = false;
    for (int i = 0; i < area_size(area); i++) {
        struct description *cell = draft_stage_nth(draft, area, i);
        bool is_thing = description_has(cell, ATTRIBUTE_THING);
        if (is_thing || description_has(cell, ATTRIBUTE_START)) {
            const char **value = &cell->values[is_thing ? ATTRIBUTE_FACING : ATTRIBUTE_START];
            *value = turned(&draft->strings, *value, is_thing ? 45 : 90);
            has_met_any = true;
        }
    }
    return write_or_advise(draft, has_met_any, "aim at a thing or the start to turn it", error);
}

bool tool_brighten(struct draft *draft, const struct target *target, int by, struct error *error) {
    struct rect area = floor_area(draft, target);
    for (int i = 0; i < area_size(area); i++) {
        struct description *cell = draft_stage_nth(draft, area, i);
        int light = fixed_floor(description_number(cell, &draft->strings, ATTRIBUTE_LIGHT));
        if (description_shape(cell) != CELL_WALL) {
            cell->values[ATTRIBUTE_LIGHT] =
                pool_format(&draft->strings, "%d", int_clamp(light + by, 0, 100));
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
    if (!draft_is_start(draft, area.x, area.y)) {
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
        struct description *cell = draft_stage_nth(draft, area, i);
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

bool tool_remove(struct draft *draft, const struct target *target, struct error *error) {
    struct rect area = target->area;
    bool has_things = any_has(draft, area, ATTRIBUTE_BIT(ATTRIBUTE_THING));
    attribute_set fittings = ATTRIBUTES_OF_FITTINGS;
    if (!has_things && !any_has(draft, area, fittings)) {
        fittings = ATTRIBUTE_BIT(ATTRIBUTE_TAG) | ATTRIBUTE_BIT(ATTRIBUTE_FACING);
    }
    for (int i = 0; i < area_size(area); i++) {
        struct description *cell = draft_stage_nth(draft, area, i);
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
