#include "bot/consequences.h"

#include "bot/control_reach.h"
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
    MAX_CELLS_MEASURED = 20 << 20,
    MAX_CELLS_REVIEWED = 4 << 20,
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
    struct consequences *state = calloc(1, sizeof *state);
    if (!state || !run_times_create(&state->times, reach)) {
        consequences_destroy(state);
        return NULL;
    }
    state->reach = reach;
    state->observer = observer;
    for (int i = 0; i < level->action_count; i++) {
        state->can_stop_timer |=
            level->actions[i].type == VERB_TIMER && level->actions[i].event == EVENT_NONE;
    }
    return state;
}

void consequences_destroy(struct consequences *state) {
    if (state) {
        run_times_destroy(&state->times);
        free(state);
    }
}

static void review_moves_near(struct consequences *state, const struct sector *sector) {
    const struct grid *grid = &state->reach->game->world.grid;
    for (int y = int_max(sector->top - MOVE_CELLS, 0);
         y <= int_min(sector->bottom + MOVE_CELLS, grid->height - 1); y++) {
        for (int x = int_max(sector->left - MOVE_CELLS, 0);
             x <= int_min(sector->right + MOVE_CELLS, grid->width - 1); x++) {
            state->observer.review_moves(state->observer.context, x, y);
            state->cells_reviewed++;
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

static void change_cells(struct consequences *state, const struct event_action *action) {
    struct world *world = &state->reach->game->world;
    const struct sector *sector = &world->level->sectors[action->tag];
    review_moves_near(state, sector);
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
    carry_things(state->reach->game, sector);
    review_moves_near(state, sector);
}

static void spawn(struct consequences *state, tag_id tag) {
    const struct level *level = state->reach->game->world.level;
    for (int i = 0; i < level->thing_count; i++) {
        if (level->things[i].tag == tag && !state->reach->is_present[i]) {
            state->observer.thing_arrives(state->observer.context, i);
        }
    }
}

static bool changes_cells(const struct event_action *action) {
    return action->type == VERB_OPEN || action->type == VERB_FLOOR ||
           action->type == VERB_CEILING || action->type == VERB_BREACH;
}

/* Whether the player who fired it could get to what an entry changes, before that is undone. */
static bool comes_in_time(struct consequences *state, int index, struct cell_position origin,
                          bool *is_measured) {
    struct reach *reach = state->reach;
    const struct level *level = reach->game->world.level;
    const struct event_action *action = state->timeline.entries[index].action;
    if (origin.x < 0 || reach->options.jumping == JUMPS_LONGEST ||
        state->cells_measured > MAX_CELLS_MEASURED) {
        return true;
    }
    if (!*is_measured) {
        run_times_measure(&state->times, origin);
        state->cells_measured += (int64_t)level->grid.width * level->grid.height;
        *is_measured = true;
    }
    int needed = run_times_to_any(&state->times, &level->sectors[action->tag].cells);
    int allowed = state->timeline.repeats ? 0 : timeline_find_undoing(&state->timeline, index);
    bool is_late = needed != RUN_NEVER && allowed > 0 && needed > allowed + DOOR_SLIDE_TICKS;
    reach->shortfalls[action - level->actions] =
        is_late ? (struct shortfall){needed, allowed} : (struct shortfall){0};
    return needed != RUN_NEVER && !is_late;
}

/* What can be fired again is played through in every round, to meet whatever else has moved. */
static void fire(struct consequences *state, event_id event, struct cell_position origin,
                 bool repeats) {
    const struct level *level = state->reach->game->world.level;
    if (event == EVENT_NONE) {
        return;
    }
    timeline_make(&state->timeline, level, event);
    if (origin.x >= 0 && timeline_find_kill(&state->timeline) > 0) {
        state->can_kill[event] = true;
        state->origins[event] = origin;
    }
    repeats = (repeats || state->timeline.repeats) && state->cells_reviewed < MAX_CELLS_REVIEWED;
    bool is_measured = false;
    for (int i = 0; i < state->timeline.count; i++) {
        const struct event_action *action = state->timeline.entries[i].action;
        bool *is_done = &state->is_done[action - level->actions];
        if (action->type == VERB_SPAWN && !*is_done) {
            spawn(state, action->tag);
        } else if (changes_cells(action) &&
                   (*is_done ? repeats : comes_in_time(state, i, origin, &is_measured))) {
            change_cells(state, action);
        } else {
            continue;
        }
        state->has_progressed |= !*is_done;
        *is_done = true;
    }
}

static void fire_once_a_round(struct consequences *state, event_id event,
                              struct cell_position origin, bool repeats) {
    if (state->fired_in[event] != state->round) {
        state->fired_in[event] = state->round;
        fire(state, event, origin, repeats);
    }
}

/* With the present abilities, which include any that the cell gives. */
static bool is_stood_in(const struct consequences *state, int x, int y) {
    if (!grid_contains(&state->reach->game->world.grid, x, y)) {
        return false;
    }
    const struct reach_cell *cell = reach_at(state->reach, x, y);
    return (cell->reached >> state->abilities & 1) != 0 && (cell->gives & ~state->abilities) == 0;
}

static void press_switches(struct consequences *state) {
    const struct level *level = state->reach->game->world.level;
    for (int i = 0; i < level->control_count; i++) {
        const struct placed_control *control = &level->controls[i];
        bool has_key = (key_bit(control->key) & ~state->abilities) == 0;
        for (int j = 0; j < CONTROL_OFFSET_COUNT && has_key; j++) {
            struct cell_position at = {control->x + control_offsets[j].dx,
                                       control->y + control_offsets[j].dy};
            if (is_stood_in(state, at.x, at.y) &&
                control_is_within_reach(state->reach->game, i, at.x, at.y)) {
                fire(state, control->event, at, control->repeats);
                break;
            }
        }
    }
}

static void step_on_triggers(struct consequences *state) {
    const struct world *world = &state->reach->game->world;
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            const struct cell_kind *kind = cleared_kind_at(state->reach->game, x, y);
            if (kind->trigger != EVENT_NONE && is_stood_in(state, x, y)) {
                fire_once_a_round(state, kind->trigger, (struct cell_position){x, y},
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

static void destroy_things(struct consequences *state) {
    const struct level *level = state->reach->game->world.level;
    bool matters[MAX_TAGS + 1] = {false};
    for (int i = 0; i < level->thing_count; i++) {
        matters[level->things[i].tag] |=
            level->things[i].event != EVENT_NONE && level->things[i].tag != TAG_NONE;
        state->has_survivor[level->things[i].tag] = false;
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        bool has_events = matters[thing->tag] || thing->event != EVENT_NONE ||
                          thing->phase_events[1] != EVENT_NONE ||
                          thing->phase_events[2] != EVENT_NONE;
        if (thing->def->health > 0 && has_events) {
            state->is_destroyed[i] =
                state->is_destroyed[i] ||
                (state->reach->is_present[i] && consequences_can_destroy(state->reach, i));
            state->has_survivor[thing->tag] |= !state->is_destroyed[i] && thing->tag != TAG_NONE;
        }
    }
}

static void take_and_destroy_things(struct consequences *state) {
    const struct level *level = state->reach->game->world.level;
    destroy_things(state);
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        struct cell_position at = {thing->x, thing->y};
        struct cell_position lying = reach_pickup_position(state->reach, thing);
        if (thing->def->role == ROLE_PICKUP && state->reach->is_present[i] &&
            thing->min_difficulty == DIFFICULTY_EASY && is_stood_in(state, lying.x, lying.y)) {
            fire(state, thing->event, lying, false);
        }
        for (int phase = 0; state->is_destroyed[i] && phase < MAX_PHASES; phase++) {
            fire_once_a_round(state, thing->phase_events[phase], anywhere, false);
        }
        if (state->is_destroyed[i] && !state->has_survivor[thing->tag]) {
            fire_once_a_round(state, thing->event, anywhere, false);
            state->origins[thing->event] = at;
            state->can_kill[thing->event] = true;
        }
    }
}

bool consequences_follow(struct consequences *state, unsigned abilities) {
    const struct level *level = state->reach->game->world.level;
    state->abilities = abilities;
    state->has_progressed = false;
    state->round++;
    fire(state, level->start_event, (struct cell_position){level->start_x, level->start_y}, false);
    press_switches(state);
    step_on_triggers(state);
    take_and_destroy_things(state);
    return state->has_progressed;
}

void consequences_time_escapes(struct consequences *state) {
    const struct level *level = state->reach->game->world.level;
    for (int id = EVENT_NONE + 1; id < level->event_count && !state->can_stop_timer; id++) {
        timeline_make(&state->timeline, level, (event_id)id);
        int allowed = state->can_kill[id] ? timeline_find_kill(&state->timeline) : -1;
        if (allowed > 0 && state->cells_measured <= MAX_CELLS_MEASURED) {
            run_times_measure(&state->times, state->origins[id]);
            state->cells_measured += (int64_t)level->grid.width * level->grid.height;
            int needed = run_times_to_exit(&state->times);
            if (needed != RUN_NEVER && needed > allowed) {
                state->reach->escape = (struct shortfall){needed, allowed};
                state->reach->escape_event = (event_id)id;
            }
        }
    }
}
