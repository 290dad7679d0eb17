#include "game/mechanisms/arrivals.h"

#include "game/actors/actor.h"
#include "game/emit.h"
#include "game/lamps.h"
#include "game/mechanisms/thing_events.h"

#include <string.h>

void arrivals_call(struct game *game, tag_id tag) {
    for (int i = 0; i < game->world.level->thing_count; i++) {
        if (game->world.level->things[i].tag == tag &&
            game->mechanisms.arrivals[i] != ARRIVAL_NONE) {
            game->mechanisms.arrivals[i] = ARRIVAL_AWAITS_ROOM;
        }
    }
}

static bool has_room(const struct game *game, const struct placed_thing *thing) {
    struct body player = player_body(&game->player);
    const struct cell_kind *kind = world_kind_at(&game->world, thing->x, thing->y);
    fixed gap = cell_kind_ceiling_z(kind) - kind->floor_z;
    return thing->def->radius == 0 || (!entity_in_cell(game, thing->x, thing->y) &&
                                       !body_touches_cell(&player, thing->x, thing->y) &&
                                       (!kind->can_move || gap >= thing->def->height));
}

static void show_arrival(struct game *game, const struct entity *entity) {
    /* A little nearer than the thing, so that it is drawn in front. */
    struct point3 at = point_lerp(entity_middle(entity), player_eye(&game->player), FIXED(1, 32));
    effect_start(game, game_defs(game)->teleport, at);
    emit_sound(game, SOUND_SPAWN, entity->at);
}

static void arrive(struct game *game, int index) {
    struct entity *entity = entity_place(game, index);
    struct light_state *light = lamp_of(game, entity);
    if (light) {
        light->is_broken = false;
    }
    if (entity_is_enemy(entity) && !entity->is_ambush) {
        actor_wake(game, entity);
    }
    show_arrival(game, entity);
    actors_forget_paths(game);
    game->mechanisms.revision++;
}

void arrivals_tick(struct game *game) {
    const struct level *level = game->world.level;
    uint8_t *arrivals = game->mechanisms.arrivals, *end = arrivals + level->thing_count;
    for (uint8_t *due = arrivals; (due = memchr(due, ARRIVAL_AWAITS_ROOM, end - due)); due++) {
        const struct placed_thing *thing = &level->things[due - arrivals];
        if (!thing_is_in_game(game, thing)) {
            /* It counts as destroyed, or a fight that this game leaves out would never end. */
            *due = ARRIVAL_NONE;
            thing_events_fire_all(game, thing);
        } else if (has_room(game, thing)) {
            *due = ARRIVAL_NONE;
            arrive(game, (int)(due - arrivals));
        }
    }
}

bool arrivals_include_boss(const struct game *game) {
    for (int i = 0; i < game->world.level->thing_count; i++) {
        const struct placed_thing *thing = &game->world.level->things[i];
        if (game->mechanisms.arrivals[i] != ARRIVAL_NONE && thing->def->is_boss &&
            thing_is_in_game(game, thing)) {
            return true;
        }
    }
    return false;
}
