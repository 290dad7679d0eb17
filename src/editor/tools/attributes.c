#include "editor/tools/attributes.h"

#include "base/array.h"

static bool read_attributes(struct draft *draft, const char *text, struct description *read,
                            struct error *error) {
    struct report report = {0};
    bool is_read =
        description_read(read, &draft->strings, span_of(text), &report) ||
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
        struct description *cell = draft_stage_nth(draft, target->area, i);
        description_copy(cell, &light, ATTRIBUTES_OF_LIGHT);
        has_met_any |= !cell->is_outside;
    }
    return has_met_any ? draft_write_cells(draft, error)
                       : error_set(error, "this is outside the map; dig it out first");
}

static bool add_missing_events(struct draft *draft, const struct description *cell,
                               struct error *error) {
    static const enum attribute event_attributes[] = {
        ATTRIBUTE_SWITCH, ATTRIBUTE_TRIGGER, ATTRIBUTE_EVENT, ATTRIBUTE_PHASE_2, ATTRIBUTE_PHASE_3};
    for (int i = 0; i < ARRAY_LENGTH(event_attributes); i++) {
        const char *name = cell->values[event_attributes[i]];
        if (name != NULL && span_is_name(span_of(name), MAX_DEF_NAME) &&
            level_find_event(draft_level(draft), span_of(name)) == EVENT_NONE) {
            if (!draft_write_line(draft, PART_EVENTS, name, EMPTY_EVENT, error)) {
                return false;
            }
            draft->remark = pool_format(
                &draft->strings, "The event '%s' is new; give it actions under Events", name);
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
        struct description *cell = draft_stage_nth(draft, target->area, i);
        if (description_shape(cell) == description_shape(&shown) && changed != 0) {
            description_copy(cell, &wanted, changed);
            cell->is_outside = false;
        }
    }
    return draft_write_cells(draft, error);
}
