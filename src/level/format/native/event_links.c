#include "level/format/native/event_links.h"

#include "level/format/native/events.h"

/* What has a tag. */
enum {
    HAS_DOOR = 1 << 0,
    HAS_FLOOR = 1 << 1,
    HAS_CEILING = 1 << 2,
    HAS_LIFT = 1 << 3,
    HAS_CRACKED_WALL = 1 << 4,
    HAS_LIGHT = 1 << 5,
    HAS_THING = 1 << 6,
    HAS_ENEMY = 1 << 7,
    HAS_WALL = 1 << 8,
    IS_USED = 1 << 9,
};

static const struct {
    unsigned bit;
    const char *name;
} needs[VERB_WAKE + 1] = {
    [VERB_OPEN] = {HAS_DOOR, "door"},
    [VERB_CLOSE] = {HAS_DOOR, "door"},
    [VERB_FLOOR] = {HAS_FLOOR, "floor"},
    [VERB_CEILING] = {HAS_CEILING, "ceiling"},
    [VERB_CRUSH] = {HAS_CEILING, "ceiling"},
    [VERB_STOP] = {HAS_CEILING, "ceiling"},
    [VERB_HURT] = {HAS_FLOOR, "floor"},
    [VERB_LIGHT] = {HAS_LIGHT, "light"},
    [VERB_BREACH] = {HAS_CRACKED_WALL, "cracked wall"},
    [VERB_SPAWN] = {HAS_THING, "thing"},
    [VERB_WAKE] = {HAS_ENEMY, "enemy"},
};

static unsigned contents_of_kind(const struct cell_kind *kind) {
    if (kind->shape == CELL_WALL) {
        return kind->is_cracked ? HAS_CRACKED_WALL : HAS_WALL;
    }
    return HAS_FLOOR | (kind->shape == CELL_DOOR ? HAS_DOOR : 0) |
           (cell_kind_has_sky(kind) ? 0 : HAS_CEILING) | (kind->is_lift ? HAS_LIFT : 0);
}

static void find_contents(const struct level *level, uint16_t *contents) {
    for (int i = 0; i < level->kind_count; i++) {
        contents[level->kinds[i].tag] |= contents_of_kind(&level->kinds[i]);
    }
    for (int i = 0; i < level->light_count; i++) {
        contents[level->lights[i].tag] |= HAS_LIGHT;
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        contents[thing->tag] |= HAS_THING | (thing->def->role == ROLE_ENEMY ? HAS_ENEMY : 0) |
                                (thing->event != EVENT_NONE ? IS_USED : 0);
    }
}

static void mark_sector(struct level *level, const struct event_action *action) {
    struct sector *sector = &level->sectors[action->tag];
    sector->is_spawned |= action->type == VERB_SPAWN;
    for (int i = 0; i < sector->kind_count; i++) {
        struct cell_kind *kind = &level->kinds[sector->kinds[i]];
        kind->can_move |= kind->shape != CELL_WALL && verb_moves_cells(action->type);
        if (action->type == VERB_OPEN && kind->shape == CELL_DOOR) {
            kind->door_control = DOOR_HELD_SHUT;
        }
    }
}

static void link_action(struct builder *builder, const struct event_action *action,
                        uint16_t *contents) {
    const char *verb = verb_names[action->type], *tag = builder->level->tags[action->tag].text;
    if ((*contents & ~IS_USED) == 0) {
        report_error(builder->report, action->position, "%s: no cell or thing has the tag '%s'",
                     verb, tag);
    } else if ((*contents & needs[action->type].bit) == 0) {
        report_error(builder->report, action->position, "%s: no %s has the tag '%s'", verb,
                     needs[action->type].name, tag);
    } else if (action->type == VERB_FLOOR && (*contents & HAS_LIFT) != 0) {
        report_error(builder->report, action->position,
                     "floor: '%s' is a lift, which moves by itself; take away its lift=", tag);
    }
    *contents |= IS_USED;
    mark_sector(builder->level, action);
}

static void link_pads(struct builder *builder, tag_id id) {
    struct level *level = builder->level;
    struct sector *sector = &level->sectors[id];
    const struct tag_name *tag = &level->tags[id];
    for (int i = 0; i < sector->cells.count; i++) {
        struct cell_position cell = sector->cells.at[i];
        if (level_kind_at(level, cell.x, cell.y)->shape == CELL_OPEN) {
            sector->arrival = tag->has_facing ? tag->facing_cell : cell;
            return;
        }
    }
    report_error(builder->report, tag->position, "teleport: no floor has the tag '%s'", tag->text);
}

static void check_thing(struct report *report, const struct placed_thing *thing) {
    const struct thing_def *def = thing->def;
    if (thing->event != EVENT_NONE && def->role != ROLE_PICKUP && def->health == 0) {
        report_error(
            report, thing->position,
            "this %s can be neither taken nor destroyed, so cannot fire an event; try switch=",
            def->base.name);
    }
    for (int phase = 0; phase < MAX_PHASES; phase++) {
        if (thing->phase_events[phase] != EVENT_NONE && phase >= def->phase_count) {
            report_error(report, thing->position, "this %s has no phase %d", def->base.name,
                         phase + 1);
        }
    }
}

static void check_event(struct report *report, const struct event *event, bool is_start) {
    if (event->position.line == 0) {
        report_error(report, event->first_firer, "there is no event '%s'; add it to [events]",
                     event->name);
    } else if (event->first_firer.line == 0 && !is_start) {
        report_note(report, event->position, "nothing fires the event '%s'", event->name);
    }
}

static void check_acted_cells(const struct level *level, struct report *report) {
    int count = 0;
    for (int i = 0; i < level->action_count && count <= MAX_ACTED_CELLS; i++) {
        const struct event_action *action = &level->actions[i];
        count += verb_takes_tag(action->type) ? level->sectors[action->tag].cells.count : 0;
        if (count > MAX_ACTED_CELLS) {
            report_error(report, action->position,
                         "the actions up to here work on more cells than the limit of %d a level",
                         MAX_ACTED_CELLS);
        }
    }
}

void event_links_make(struct builder *builder) {
    struct level *level = builder->level;
    level->start_event = level_find_event(level, span_of("start"));
    uint16_t contents[MAX_TAGS + 1] = {0};
    find_contents(level, contents);
    check_acted_cells(level, builder->report);
    for (int i = 0; i < level->action_count; i++) {
        if (verb_takes_tag(level->actions[i].type)) {
            link_action(builder, &level->actions[i], &contents[level->actions[i].tag]);
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        check_thing(builder->report, &level->things[i]);
    }
    for (int id = EVENT_NONE + 1; id < level->event_count; id++) {
        check_event(builder->report, &level->events[id], id == level->start_event);
    }
    for (int id = TAG_NONE + 1; id < level->tag_count; id++) {
        if (level->sectors[id].pads.count > 0) {
            link_pads(builder, (tag_id)id);
        } else if ((contents[id] & IS_USED) == 0 && builder->report->error_count == 0) {
            report_note(builder->report, level->tags[id].position, "nothing uses the tag '%s'",
                        level->tags[id].text);
        }
    }
}
