#include "editor/tools/link.h"

#include "editor/tools/neighbours.h"

static const struct thing_def *thing_at(const struct draft *draft, int x, int y) {
    const struct placed_thing *thing = draft_thing_at(draft, x, y);
    return thing != NULL ? thing->def : NULL;
}

static bool has_light(const struct level *level, int x, int y) {
    for (const struct placed_light *light = level->lights;
         light < level->lights + level->light_count; light++) {
        int step = light->mount == MOUNT_FACE;
        if (light->mount != MOUNT_OPENING &&
            light->x + step * direction_dx(light->direction) == x &&
            light->y + step * direction_dy(light->direction) == y) {
            return true;
        }
    }
    return false;
}

/* ATTRIBUTE_COUNT for none. */
static enum attribute event_attribute_of(const struct draft *draft, const struct target *source) {
    const struct cell_kind *kind = draft_kind(draft, source->x, source->y);
    const struct thing_def *thing = thing_at(draft, source->x, source->y);
    if (thing != NULL) {
        return thing->role == ROLE_SCENERY && thing->health == 0 ? ATTRIBUTE_SWITCH
                                                                 : ATTRIBUTE_EVENT;
    }
    if (kind->shape == CELL_OPEN) {
        return source->has_face ? ATTRIBUTE_SWITCH : ATTRIBUTE_TRIGGER;
    }
    return kind->shape == CELL_WALL && !cell_kind_can_open(kind) ? ATTRIBUTE_SWITCH
                                                                 : ATTRIBUTE_COUNT;
}

const char *link_source_name(struct draft *draft, const struct target *source,
                             struct error *error) {
    enum attribute attribute = event_attribute_of(draft, source);
    if (attribute == ATTRIBUTE_COUNT) {
        error_set(error, "begin at a wall for a switch, a floor for a trigger, or a thing");
        return NULL;
    }
    return attribute == ATTRIBUTE_EVENT ? thing_at(draft, source->x, source->y)->base.name
                                        : attribute_names[attribute];
}

static const char *unused_name(struct draft *draft, const char *stem) {
    for (int number = 1;; number++) {
        const char *name = pool_format(&draft->strings, "%.24s-%d", stem, number);
        if (name[0] == '\0' ||
            (level_find_tag(draft_level(draft), span_of(name)) == TAG_NONE &&
             level_find_event(draft_level(draft), span_of(name)) == EVENT_NONE)) {
            return name;
        }
    }
}

static const char *tag_for(struct draft *draft, const struct target *target) {
    struct description cell = draft_cell(draft, target->x, target->y);
    const char *thing = cell.values[ATTRIBUTE_THING];
    enum cell_shape shape = description_shape(&cell);
    if (description_has(&cell, ATTRIBUTE_TAG)) {
        return cell.values[ATTRIBUTE_TAG];
    }
    return unused_name(draft, thing != NULL && span_is_name(span_of(thing), MAX_DEF_NAME) ? thing
                              : shape == CELL_DOOR                                        ? "door"
                              : shape == CELL_WALL                                        ? "wall"
                                                   : "floor");
}

struct lister {
    struct string_pool *strings;
    const char *tag;
    struct link_choice *choices;
    int count;
};

/* `height` is NULL for an action that has no number. */
static void offer(struct lister *lister, const char *label, const char *verb, const char *height) {
    const char *gap = height != NULL ? " " : "";
    lister->choices[lister->count++] = (struct link_choice){
        .label = label,
        .actions =
            pool_format(lister->strings, "%s %s%s%s", verb, lister->tag, gap, height ? height : ""),
    };
}

static void offer_move(struct lister *lister, const char *verb, fixed from, fixed to) {
    const char *height = pool_number(lister->strings, to);
    offer(lister,
          pool_format(lister->strings, "%s the %s to %s", to > from ? "Raise" : "Lower", verb,
                      height),
          verb, height);
}

static void offer_moves(struct lister *lister, const struct draft *draft,
                        const struct target *target, const struct cell_kind *kind) {
    fixed heights[MAX_HEIGHTS_BESIDE];
    int count = heights_beside(draft, target->area, kind->floor_z, heights);
    for (int i = 0; !kind->is_lift && i < count; i++) {
        offer_move(lister, "floor", kind->floor_z, heights[i]);
    }
    if (!kind->is_lift && count == 0) {
        offer_move(lister, "floor", kind->floor_z, kind->floor_z + FIXED_ONE);
        offer_move(lister, "floor", kind->floor_z, kind->floor_z - FIXED_ONE);
    }
    if (!cell_kind_has_sky(kind)) {
        bool is_shut = kind->top_z - kind->floor_z < FIXED_ONE;
        offer_move(lister, "ceiling", kind->top_z, kind->floor_z + (is_shut ? FIXED_ONE : 0));
        offer(lister, "Make the ceiling crush", "crush", NULL);
    }
}

static void offer_for_contents(struct lister *lister, struct draft *draft,
                               const struct target *target) {
    const struct thing_def *thing = thing_at(draft, target->x, target->y);
    const char *cell_tag = lister->tag;
    const char *own_tag = draft_cell(draft, target->x, target->y).contents_tag;
    lister->tag = own_tag != NULL ? own_tag : cell_tag;
    if (thing != NULL) {
        offer(lister, "Make it appear", "spawn", NULL);
    }
    if (thing != NULL && thing->role == ROLE_ENEMY) {
        offer(lister, "Wake it", "wake", NULL);
    }
    if (has_light(draft_level(draft), target->x, target->y)) {
        offer(lister, "Put out the light", "light", "0");
    }
    lister->tag = cell_tag;
}

int link_list_choices(struct draft *draft, const struct target *source, const struct target *target,
                      struct link_choice choices[MAX_LINK_CHOICES]) {
    const struct cell_kind *kind = draft_kind(draft, target->x, target->y);
    struct lister lister = {&draft->strings, tag_for(draft, target), choices, 0};
    if (kind->shape == CELL_DOOR) {
        offer(&lister, "Open the door", "open", NULL);
        choices[lister.count++] = (struct link_choice){
            "Open it for 6 seconds",
            pool_format(lister.strings, "open %s, wait 6, close %s", lister.tag, lister.tag), true};
        offer(&lister, "Shut the door", "close", NULL);
    }
    if (kind->is_cracked) {
        offer(&lister, "Blow up the wall", "breach", NULL);
    }
    offer_for_contents(&lister, draft, target);
    if (kind->shape == CELL_OPEN) {
        offer_moves(&lister, draft, target, kind);
    }
    if (kind->shape == CELL_OPEN && event_attribute_of(draft, source) == ATTRIBUTE_TRIGGER) {
        choices[lister.count++] = (struct link_choice){.label = "Teleport the player here"};
    }
    return lister.count;
}

/* Stages those cells of the area that are like the aimed one. */
static void give_all(struct draft *draft, const struct target *target,
                     const struct description *given) {
    enum cell_shape shape = draft_kind(draft, target->x, target->y)->shape;
    bool needs_thing = thing_at(draft, target->x, target->y) != NULL;
    for (int i = 0; i < area_size(target->area); i++) {
        struct description *cell = draft_stage_nth(draft, target->area, i);
        if (description_shape(cell) == shape &&
            (!needs_thing || description_has(cell, ATTRIBUTE_THING))) {
            description_copy(cell, given, description_given(given));
        }
    }
}

static bool add_actions(struct draft *draft, const char *event, const char *actions,
                        struct error *error) {
    struct span old;
    outline_find_line(&draft->outline, PART_EVENTS, event, &old);
    if (old.length > 0 && !span_is(old, EMPTY_EVENT)) {
        actions = pool_format(&draft->strings, "%s, %.*s", actions, old.length, old.text);
    }
    return draft_write_line(draft, PART_EVENTS, event, actions, error);
}

bool tool_link(struct draft *draft, const struct target *source, const struct target *target,
               struct link_choice choice, struct error *error) {
    const char *tag = tag_for(draft, target);
    if (link_source_name(draft, source, error) == NULL) {
        return false;
    }
    give_all(draft, target, &(struct description){.values[ATTRIBUTE_TAG] = tag});
    if (!draft_write_cells(draft, error)) {
        return false;
    }
    struct description given = {0}, now = draft_cell(draft, source->x, source->y);
    enum attribute attribute = event_attribute_of(draft, source);
    if (choice.actions == NULL) {
        given.values[ATTRIBUTE_TELEPORT] = tag;
        given.values[ATTRIBUTE_FLOOR] = "teleporter";
    } else {
        given.values[attribute] = description_has(&now, attribute)
                                      ? now.values[attribute]
                                      : unused_name(draft, attribute_names[attribute]);
        given.values[ATTRIBUTE_REPEAT] =
            choice.repeats && attribute != ATTRIBUTE_EVENT ? "yes" : NULL;
        if (!add_actions(draft, given.values[attribute], choice.actions, error)) {
            return false;
        }
    }
    if (attribute == ATTRIBUTE_SWITCH && source->has_face &&
        !description_has(&now, ATTRIBUTE_THING)) {
        given.values[ATTRIBUTE_PICTURE_FACE] = direction_names[source->face];
    }
    give_all(draft, source, &given);
    return draft_write_cells(draft, error);
}
