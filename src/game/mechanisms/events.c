#include "game/mechanisms/events.h"

#include "game/emit.h"
#include "game/mechanisms/actions.h"

enum {
    TICKING_SECONDS = 10 /* the last of the timer, which are heard */
};

void event_fire(struct game *game, event_id event) {
    if (event != EVENT_NONE) {
        game->mechanisms.events[event].next_action = 0;
        game->mechanisms.events[event].wait_ticks = 1;
    }
}

void events_start(struct game *game) {
    const struct level *level = game->world.level;
    event_id id = level->start_event;
    event_fire(game, id);
    for (int i = 0; id != EVENT_NONE && i < level->events[id].action_count; i++) {
        const struct event_action *action = &level->actions[level->events[id].first_action + i];
        if (action->type == VERB_WAIT) {
            break;
        }
        if (action->type == VERB_LIGHT) {
            action_perform(game, action);
        }
    }
}

/* An event starts another at once, unless that has already started in this tick. So however they
 * fire each other, a tick performs each action only a few times. */
static void run(struct game *game, event_id id) {
    const struct level *level = game->world.level;
    struct event_state *states = game->mechanisms.events, *state = &states[id];
    state->wait_ticks = 0;
    if (state->next_action == 0) {
        state->started_at = game->clock;
    }
    while (state->wait_ticks == 0 && state->next_action < level->events[id].action_count) {
        const struct event_action *action =
            &level->actions[level->events[id].first_action + state->next_action++];
        if (action->type == VERB_WAIT) {
            state->wait_ticks = action->value;
        } else if (action->type != VERB_FIRE) {
            action_perform(game, action);
        } else {
            event_fire(game, action->event);
            if (states[action->event].started_at != game->clock) {
                run(game, action->event);
            }
        }
    }
}

static void tick_timer(struct game *game) {
    int *ticks = &game->mechanisms.timer_ticks;
    if (*ticks == 0 || game->outcome != OUTCOME_PLAYING) {
        return;
    }
    if (--*ticks == 0) {
        event_fire(game, game->mechanisms.timer_event);
    } else if (*ticks % TICKS_PER_SECOND == 0 && *ticks <= TICKING_SECONDS * TICKS_PER_SECOND) {
        emit_player_sound(game, SOUND_TIMER_TICK);
    }
}

void events_tick(struct game *game) {
    tick_timer(game);
    for (int id = EVENT_NONE + 1; id < game->world.level->event_count; id++) {
        int *wait = &game->mechanisms.events[id].wait_ticks;
        if (*wait > 0 && --*wait == 0) {
            run(game, (event_id)id);
        }
    }
}

const struct event_action *events_find_pending(const struct game *game, enum verb type,
                                               tag_id tag) {
    const struct level *level = game->world.level;
    for (int id = EVENT_NONE + 1; id < level->event_count; id++) {
        const struct event_state *state = &game->mechanisms.events[id];
        for (int i = state->next_action;
             state->wait_ticks > 0 && i < level->events[id].action_count; i++) {
            const struct event_action *action = &level->actions[level->events[id].first_action + i];
            if (action->type == type && action->tag == tag) {
                return action;
            }
        }
    }
    return NULL;
}
