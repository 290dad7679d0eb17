#include "bot/pilot/errands.h"

#include "bot/control_reach.h"
#include "bot/heights.h"
#include "game/mechanisms/controls.h"
#include "world/sector.h"

enum {
    RIDE_TICKS = 30 * TICKS_PER_SECOND
};

static void judge_event(struct errands *errands, event_id event) {
    const unsigned moving = 1U << VERB_FLOOR | 1U << VERB_CEILING | 1U << VERB_HURT;
    const unsigned opening = moving | 1U << VERB_OPEN | 1U << VERB_STOP | 1U << VERB_BREACH |
                             1U << VERB_SPAWN | 1U << VERB_TIMER;
    const unsigned closing = moving | 1U << VERB_CLOSE | 1U << VERB_KILL;
    struct timeline *timeline = &errands->timeline;
    timeline_make(timeline, errands->game->world.level, event);
    for (int i = 0; i < timeline->count; i++) {
        unsigned type = 1U << timeline->entries[i].action->type;
        errands->opens_way[event] |= (type & opening) != 0;
        errands->is_timed[event] |=
            (type & closing) != 0 && timeline->entries[i].ticks > 0 && !timeline->repeats;
    }
    errands->opens_way[event] &= timeline_find_kill(timeline) != 0;
}

void errands_start(struct errands *errands, const struct game *game) {
    const struct level *level = game->world.level;
    bool is_wanted_tag[MAX_TAGS + 1] = {false};
    errands->game = game;
    errands->done_at = game->clock - RIDE_TICKS;
    for (int id = EVENT_NONE + 1; id < level->event_count; id++) {
        judge_event(errands, (event_id)id);
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        errands->is_wanted_thing[i] = errands->opens_way[thing->event];
        is_wanted_tag[thing->tag] |=
            errands->is_wanted_thing[i] && thing->def->health > 0 && thing->tag != TAG_NONE;
    }
    for (int i = 0; i < level->thing_count; i++) {
        errands->is_wanted_thing[i] |=
            is_wanted_tag[level->things[i].tag] && level->things[i].def->health > 0;
    }
}

bool errands_want(const struct errands *errands, const struct entity *entity) {
    return entity_placing(errands->game, entity) &&
           errands->is_wanted_thing[entity - errands->game->entities] &&
           (entity_is_pickup(entity) || entity_can_be_hurt(entity));
}

/* Firing an event that is under way would only start it again. */
static bool is_worth_firing(const struct errands *errands, event_id event) {
    return errands->opens_way[event] && errands->game->mechanisms.events[event].wait_ticks == 0;
}

static int switch_tries(const struct errands *errands, int index) {
    const struct game *game = errands->game;
    const struct placed_control *control = &game->world.level->controls[index];
    return is_worth_firing(errands, control->event) && control_can_be_pressed(game, index) &&
                   (key_bit(control->key) & ~abilities_of(game)) == 0
               ? errands->switch_tries[index]
               : NO_ERRAND;
}

static int trigger_tries(const struct errands *errands, const struct cell_kind *kind) {
    const struct mechanisms *mechanisms = &errands->game->mechanisms;
    bool has_fired = mechanisms->events[kind->trigger].has_been_triggered;
    return is_worth_firing(errands, kind->trigger) && (!has_fired || kind->trigger_repeats) &&
                   kind->trigger != mechanisms->trigger_underfoot
               ? int_max(errands->trigger_tries[kind->trigger], has_fired)
               : NO_ERRAND;
}

int errands_find(const struct errands *errands, int x, int y, int *control) {
    const struct game *game = errands->game;
    int least = trigger_tries(errands, cleared_kind_at(game, x, y));
    *control = -1;
    for (int i = 0; i < CONTROL_OFFSET_COUNT && game->world.level->control_count > 0; i++) {
        int index = level_find_control(game->world.level, x + control_offsets[i].dx,
                                       y + control_offsets[i].dy);
        int tries = index >= 0 ? switch_tries(errands, index) : NO_ERRAND;
        if (tries != NO_ERRAND && (least == NO_ERRAND || tries < least) &&
            control_is_within_reach(game, index, x, y)) {
            least = tries;
            *control = index;
        }
    }
    return least;
}

void errands_note_try(struct errands *errands, int control, int x, int y) {
    uint8_t *tries = control >= 0
                         ? &errands->switch_tries[control]
                         : &errands->trigger_tries[cleared_kind_at(errands->game, x, y)->trigger];
    *tries += *tries < UINT8_MAX;
    errands->done_at = errands->game->clock;
}

static uint32_t prospect_of(int number) {
    return (uint32_t)FIRST_PROSPECT_ERRAND << number % PROSPECT_ERRAND_COUNT;
}

void errands_add_prospects(const struct errands *errands, struct prospects *prospects) {
    const struct game *game = errands->game;
    const struct level *level = game->world.level;
    for (int y = 0; y < level->grid.height && level->action_count > 0; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            int control = -1;
            if (errands_find(errands, x, y, &control) == 0) {
                prospects_add(prospects, x, y,
                              prospect_of(control >= 0 ? level->controls[control].event
                                                       : cleared_kind_at(game, x, y)->trigger));
            }
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct entity *entity = &game->entities[i];
        if (errands_want(errands, entity)) {
            prospects_add(prospects, entity->cell_x, entity->cell_y,
                          prospect_of(level->things[i].event));
        }
    }
}

bool errands_are_working(const struct errands *errands) {
    const struct game *game = errands->game;
    const struct level *level = game->world.level;
    bool is_working =
        game_timer_ticks(game) > 0 && errands->opens_way[game->mechanisms.timer_event];
    for (int id = EVENT_NONE + 1; id < level->event_count; id++) {
        is_working |= errands->opens_way[id] && game->mechanisms.events[id].wait_ticks > 0;
    }
    for (int tag = TAG_NONE + 1; tag < level->tag_count; tag++) {
        const struct sector_state *state = &game->world.sectors[tag];
        is_working |=
            state->floor.speed > 0 || (state->ceiling.speed > 0 && state->crusher == CRUSHER_OFF);
    }
    return is_working;
}

bool errands_call_for_haste(const struct errands *errands) {
    const struct game *game = errands->game;
    bool is_timed = game_timer_ticks(game) > 0;
    for (int id = EVENT_NONE + 1; id < game->world.level->event_count; id++) {
        is_timed |= errands->is_timed[id] && game->mechanisms.events[id].wait_ticks > 0;
    }
    return is_timed;
}

bool errands_have_begun_ride(const struct errands *errands) {
    const struct game *game = errands->game;
    const struct cell_kind *kind = world_kind_at(&game->world, fixed_floor(game->player.pose.x),
                                                 fixed_floor(game->player.pose.y));
    fixed heights[HEIGHT_CHOICES];
    heights_to_come(game, kind, heights);
    fixed next = heights[1] != heights[0] ? heights[1] : heights[2];
    return !kind->is_lift && kind->damage == 0 && next > kind->floor_z &&
           game->clock - errands->done_at < RIDE_TICKS;
}
