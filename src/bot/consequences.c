#include "bot/consequences.h"

#include "bot/run_times.h"
#include "bot/timeline.h"
#include "game/combat/shot.h"
#include "world/mover.h"
#include "world/sector.h"

enum {
    SIGHT_CELLS = 24, /* how far off a place to shoot a thing from is looked for */
    MOVE_CELLS = LEAP_CELLS + 1,
    /* In cells. Past the first, changes are made without asking whether they come in time. Past
     * the second, none is made twice. */
    MEASURING_BUDGET = 20 << 20,
    REPEATING_BUDGET = 4 << 20,
};

struct consequences {
    struct reach *reach;
    struct consequence_observer observer;
    unsigned abilities;
    bool has_progressed;
    bool can_stop_timer;
    int64_t cells_measured, cells_reviewed;
    struct run_times times;
    struct timeline timeline;
    bool is_done[MAX_ACTIONS];
    bool is_destroyed[MAX_THINGS];
    bool has_survivor[MAX_TAGS + 1];
    uint32_t round, fired_in[MAX_EVENTS + 1]; /* the round in which a trigger or thing last did */
    struct cell_position origins[MAX_EVENTS + 1]; /* of one that kills; see `can_kill` */
    bool can_kill[MAX_EVENTS + 1];
};

static const struct cell_position anywhere = {-1, -1};

struct consequences *consequences_create(struct reach *reach,
                                         struct consequence_observer observer) {
    const struct level *level = reach->game->world.level;
    struct consequences *all = calloc(1, sizeof *all);
    if (!all || !run_times_create(&all->times, reach)) {
        consequences_destroy(all);
        return NULL;
    }
    all->reach = reach;
    all->observer = observer;
    for (int i = 0; i < level->action_count; i++) {
        all->can_stop_timer |=
            level->actions[i].type == VERB_TIMER && level->actions[i].event == EVENT_NONE;
    }
    return all;
}

void consequences_destroy(struct consequences *all) {
    if (all) {
        run_times_destroy(&all->times);
        free(all);
    }
}

static void review_round(struct consequences *all, const struct sector *sector) {
    const struct grid *grid = &all->reach->game->world.grid;
    for (int y = int_max(sector->top - MOVE_CELLS, 0);
         y <= int_min(sector->bottom + MOVE_CELLS, grid->height - 1); y++) {
        for (int x = int_max(sector->left - MOVE_CELLS, 0);
             x <= int_min(sector->right + MOVE_CELLS, grid->width - 1); x++) {
            all->observer.review_moves(all->observer.context, x, y);
            all->cells_reviewed++;
        }
    }
}

/* A switch may be on one of them. */
static void carry_things(struct game *game, const struct sector *sector) {
    for (int i = 0; i < sector->cells.count; i++) {
        struct cell_position at = sector->cells.at[i];
        struct entity *entity = entity_in_cell(game, at.x, at.y);
        if (entity != NULL) {
            entity->at.z = entity_resting_z(game, entity, at.x, at.y);
        }
    }
}

static void change_cells(struct consequences *all, const struct event_action *action) {
    struct world *world = &all->reach->game->world;
    const struct sector *sector = &world->level->sectors[action->tag];
    review_round(all, sector);
    if (action->type == VERB_OPEN) {
        world->sectors[action->tag].doors = DOOR_HELD_OPEN;
        sector_apply_state(world, action->tag);
    } else if (action->type == VERB_FLOOR) {
        world_set_floor(world, action->tag, action->value);
    } else if (action->type == VERB_CEILING) {
        world_set_ceiling(world, action->tag, action->value);
        if (world->sectors[action->tag].floor.goal != 0) { /* it may have been in the floor's way */
            world_set_floor(world, action->tag, world->sectors[action->tag].floor.goal);
        }
    }
    for (int i = 0; action->type == VERB_BREACH && i < sector->cells.count; i++) {
        world_breach_wall(world, sector->cells.at[i].x, sector->cells.at[i].y);
    }
    if (action->type == VERB_FLOOR) {
        world->sectors[action->tag].floor.goal = action->value;
    }
    carry_things(all->reach->game, sector);
    review_round(all, sector);
}

static void spawn(struct consequences *all, tag_id tag) {
    const struct level *level = all->reach->game->world.level;
    for (int i = 0; i < level->thing_count; i++) {
        if (level->things[i].tag == tag && !all->reach->is_present[i]) {
            all->observer.thing_arrives(all->observer.context, i);
        }
    }
}

static bool changes_cells(const struct event_action *action) {
    return action->type == VERB_OPEN || action->type == VERB_FLOOR ||
           action->type == VERB_CEILING || action->type == VERB_BREACH;
}

/* Whether the player who fired it could get to what an entry changes, before that is undone. */
static bool comes_in_time(struct consequences *all, int index, struct cell_position origin,
                          bool *is_measured) {
    struct reach *reach = all->reach;
    const struct level *level = reach->game->world.level;
    const struct event_action *action = all->timeline.entries[index].action;
    if (origin.x < 0 || reach->options.jumping == JUMPS_LONGEST ||
        all->cells_measured > MEASURING_BUDGET) {
        return true;
    }
    if (!*is_measured) {
        run_times_measure(&all->times, origin);
        all->cells_measured += (int64_t)level->grid.width * level->grid.height;
        *is_measured = true;
    }
    int needed = run_times_to_any(&all->times, &level->sectors[action->tag].cells);
    int allowed = all->timeline.repeats ? 0 : timeline_find_undoing(&all->timeline, index);
    bool is_late = needed != RUN_NEVER && allowed > 0 && needed > allowed + DOOR_SLIDE_TICKS;
    reach->shortfalls[action - level->actions] =
        is_late ? (struct shortfall){needed, allowed} : (struct shortfall){0};
    return needed != RUN_NEVER && !is_late;
}

/* What can be fired again is played through in every round, to meet whatever else has moved. */
static void fire(struct consequences *all, event_id event, struct cell_position origin,
                 bool repeats) {
    const struct level *level = all->reach->game->world.level;
    if (event == EVENT_NONE) {
        return;
    }
    timeline_make(&all->timeline, level, event);
    if (origin.x >= 0 && timeline_find_kill(&all->timeline) > 0) {
        all->can_kill[event] = true;
        all->origins[event] = origin;
    }
    repeats = (repeats || all->timeline.repeats) && all->cells_reviewed < REPEATING_BUDGET;
    bool is_measured = false;
    for (int i = 0; i < all->timeline.count; i++) {
        const struct event_action *action = all->timeline.entries[i].action;
        bool *is_done = &all->is_done[action - level->actions];
        if (action->type == VERB_SPAWN && !*is_done) {
            spawn(all, action->tag);
        } else if (changes_cells(action) &&
                   (*is_done ? repeats : comes_in_time(all, i, origin, &is_measured))) {
            change_cells(all, action);
        } else {
            continue;
        }
        all->has_progressed |= !*is_done;
        *is_done = true;
    }
}

static void fire_once_a_round(struct consequences *all, event_id event, struct cell_position origin,
                              bool repeats) {
    if (all->fired_in[event] != all->round) {
        all->fired_in[event] = all->round;
        fire(all, event, origin, repeats);
    }
}

/* With the present abilities, which include any that the cell gives. */
static bool is_stood_in(const struct consequences *all, int x, int y) {
    if (!grid_contains(&all->reach->game->world.grid, x, y)) {
        return false;
    }
    const struct reach_cell *cell = reach_at(all->reach, x, y);
    return (cell->reached >> all->abilities & 1) != 0 && (cell->gives & ~all->abilities) == 0;
}

static void press_switches(struct consequences *all) {
    const struct level *level = all->reach->game->world.level;
    for (int i = 0; i < level->control_count; i++) {
        const struct placed_control *control = &level->controls[i];
        for (int way = 0;
             way < 2 * DIRECTION_COUNT && (key_bit(control->key) & ~all->abilities) == 0; way++) {
            int cells = 1 + way / DIRECTION_COUNT;
            struct cell_position at = {control->x + cells * direction_dx(way % DIRECTION_COUNT),
                                       control->y + cells * direction_dy(way % DIRECTION_COUNT)};
            if (is_stood_in(all, at.x, at.y) &&
                control_is_within_reach(all->reach->game, i, at.x, at.y)) {
                fire(all, control->event, at, control->repeats);
                break;
            }
        }
    }
}

static void step_on_triggers(struct consequences *all) {
    const struct world *world = &all->reach->game->world;
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            const struct cell_kind *kind = cleared_kind_at(all->reach->game, x, y);
            if (kind->trigger != EVENT_NONE && is_stood_in(all, x, y)) {
                fire_once_a_round(all, kind->trigger, (struct cell_position){x, y},
                                  kind->trigger_repeats);
            }
        }
    }
}

bool consequences_can_destroy(const struct reach *reach, int index) {
    const struct game *game = reach->game;
    const struct placed_thing *thing = &game->world.level->things[index];
    struct entity target = entity_make(thing->def);
    target.at = (struct point3){cell_centre(thing->x), cell_centre(thing->y),
                                entity_resting_z(game, &target, thing->x, thing->y)};
    bool is_found = reach_at(reach, thing->x, thing->y)->reached != 0;
    for (int y = thing->y - SIGHT_CELLS; y <= thing->y + SIGHT_CELLS && !is_found; y++) {
        for (int x = thing->x - SIGHT_CELLS; x <= thing->x + SIGHT_CELLS && !is_found; x++) {
            struct point3 mark, eye = {cell_centre(x), cell_centre(y),
                                       cleared_kind_at(game, x, y)->floor_z + PLAYER_EYE_HEIGHT};
            is_found = grid_contains(&game->world.grid, x, y) && reach_at(reach, x, y)->reached &&
                       shot_find_aim_point(game, eye, &target, &mark);
        }
    }
    return is_found && reach->is_present[index];
}

static void destroy_things(struct consequences *all) {
    const struct level *level = all->reach->game->world.level;
    bool matters[MAX_TAGS + 1] = {false};
    for (int i = 0; i < level->thing_count; i++) {
        matters[level->things[i].tag] |=
            level->things[i].event != EVENT_NONE && level->things[i].tag != TAG_NONE;
        all->has_survivor[level->things[i].tag] = false;
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        bool has_events = matters[thing->tag] || thing->event != EVENT_NONE ||
                          thing->phase_events[1] != EVENT_NONE ||
                          thing->phase_events[2] != EVENT_NONE;
        if (thing->def->health > 0 && has_events) {
            all->is_destroyed[i] =
                all->is_destroyed[i] ||
                (all->reach->is_present[i] && consequences_can_destroy(all->reach, i));
            all->has_survivor[thing->tag] |= !all->is_destroyed[i] && thing->tag != TAG_NONE;
        }
    }
}

static void take_and_destroy_things(struct consequences *all) {
    const struct level *level = all->reach->game->world.level;
    destroy_things(all);
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        struct cell_position at = {thing->x, thing->y};
        struct cell_position lying = reach_pickup_position(all->reach, thing);
        if (thing->def->role == ROLE_PICKUP && all->reach->is_present[i] &&
            thing->min_difficulty == DIFFICULTY_EASY && is_stood_in(all, lying.x, lying.y)) {
            fire(all, thing->event, lying, false);
        }
        for (int phase = 0; all->is_destroyed[i] && phase < MAX_PHASES; phase++) {
            fire_once_a_round(all, thing->phase_events[phase], anywhere, false);
        }
        if (all->is_destroyed[i] && !all->has_survivor[thing->tag]) {
            fire_once_a_round(all, thing->event, anywhere, false);
            all->origins[thing->event] = at;
            all->can_kill[thing->event] = true;
        }
    }
}

bool consequences_follow(struct consequences *all, unsigned abilities) {
    const struct level *level = all->reach->game->world.level;
    all->abilities = abilities;
    all->has_progressed = false;
    all->round++;
    fire(all, level->start_event, (struct cell_position){level->start_x, level->start_y}, false);
    press_switches(all);
    step_on_triggers(all);
    take_and_destroy_things(all);
    return all->has_progressed;
}

void consequences_time_escapes(struct consequences *all) {
    const struct level *level = all->reach->game->world.level;
    for (int id = EVENT_NONE + 1; id < level->event_count && !all->can_stop_timer; id++) {
        timeline_make(&all->timeline, level, (event_id)id);
        int allowed = all->can_kill[id] ? timeline_find_kill(&all->timeline) : -1;
        if (allowed > 0 && all->cells_measured <= MEASURING_BUDGET) {
            run_times_measure(&all->times, all->origins[id]);
            all->cells_measured += (int64_t)level->grid.width * level->grid.height;
            int needed = run_times_to_exit(&all->times);
            if (needed != RUN_NEVER && needed > allowed) {
                all->reach->escape = (struct shortfall){needed, allowed};
                all->reach->escape_event = (event_id)id;
            }
        }
    }
}
