#include "game/mechanisms/thing_events.h"

#include "game/mechanisms/events.h"

static bool is_in_group(const struct placed_thing *thing, tag_id tag) {
    return thing->tag == tag && thing->def->health > 0;
}

/* One that has yet to arrive is not destroyed. */
static bool is_group_destroyed(const struct game *game, tag_id tag) {
    const struct level *level = game->world.level;
    for (int i = 0; i < level->thing_count; i++) {
        if (is_in_group(&level->things[i], tag) && (game->mechanisms.arrivals[i] != ARRIVAL_NONE ||
                                                    entity_can_be_hurt(&game->entities[i]))) {
            return false;
        }
    }
    return true;
}

static void fire_if_last(struct game *game, const struct placed_thing *gone) {
    const struct level *level = game->world.level;
    if (gone->tag == TAG_NONE) {
        event_fire(game, gone->event);
    } else if (is_group_destroyed(game, gone->tag)) {
        for (int i = 0; i < level->thing_count; i++) {
            if (is_in_group(&level->things[i], gone->tag)) {
                event_fire(game, level->things[i].event);
            }
        }
    }
}

/* `last` is MAX_PHASES for a thing that is destroyed, which has then been through them all. */
static void fire_phases(struct game *game, const struct placed_thing *thing, int first, int last) {
    for (int phase = first; phase <= last && phase < MAX_PHASES; phase++) {
        event_fire(game, thing->phase_events[phase]);
    }
    if (last == MAX_PHASES) {
        fire_if_last(game, thing);
    }
}

void thing_events_after_damage(struct game *game, const struct entity *entity, int earlier_phase) {
    const struct placed_thing *thing = entity_placing(game, entity);
    if (thing) {
        fire_phases(game, thing, earlier_phase + 1,
                    entity->health > 0 ? entity->phase : MAX_PHASES);
    }
}

void thing_events_fire_all(struct game *game, const struct placed_thing *thing) {
    if (thing->def->health > 0) {
        fire_phases(game, thing, 0, MAX_PHASES);
    }
}

static bool group_has_event(const struct level *level, tag_id tag) {
    for (int i = 0; i < level->thing_count; i++) {
        if (is_in_group(&level->things[i], tag) && level->things[i].event != EVENT_NONE) {
            return true;
        }
    }
    return false;
}

bool thing_events_have_fired(const struct game *game, const struct entity *wreck) {
    const struct placed_thing *gone = entity_placing(game, wreck);
    if (!gone || gone->tag == TAG_NONE) {
        return gone && gone->event != EVENT_NONE;
    }
    return is_group_destroyed(game, gone->tag) && group_has_event(game->world.level, gone->tag);
}
