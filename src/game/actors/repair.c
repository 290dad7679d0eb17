#include "game/actors/actor.h"
#include "game/emit.h"
#include "game/mechanisms/thing_events.h"

#define SEARCH_RANGE FIXED(12, 1)
#define REPAIR_RANGE FIXED(9, 4) /* so that it stops short of the cells that the wreck needs */

enum {
    SPARK_TICKS = 16,
    GIVE_UP_TICKS = 2 * TICKS_PER_SECOND, /* for which it fights instead */
};

static bool has_room_in(const struct game *game, const struct entity *wreck, int x, int y) {
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    struct body player = player_body(&game->player);
    return kind->shape == CELL_OPEN && !kind->is_moving &&
           cell_kind_ceiling_z(kind) - kind->floor_z >= wreck->def->height &&
           !entity_in_cell(game, x, y) && !body_touches_cell(&player, x, y);
}

static bool can_rise(const struct game *game, const struct entity *wreck) {
    const struct thing_def *def = wreck->def;
    return wreck->state == ENTITY_WRECKED && wreck->times_repaired < MAX_REPAIRS && !def->is_boss &&
           def->phase_count == 1 && def->repair_ticks == 0 && def->blast.radius == 0 &&
           (def->can_move || wreck->progress == 0) &&
           has_room_in(game, wreck, wreck->cell_x, wreck->cell_y) &&
           has_room_in(game, wreck, entity_next_x(wreck), entity_next_y(wreck)) &&
           !thing_events_have_fired(game, wreck);
}

static bool can_see_wreck(const struct game *game, const struct entity *actor,
                          const struct entity *wreck, fixed range) {
    return point_is_within(actor->at, wreck->at, range) &&
           sight_is_clear(&game->world, actor_eye(actor), entity_middle(wreck));
}

static struct entity *find_wreck(const struct game *game, const struct entity *actor) {
    struct entity *nearest = NULL;
    fixed range = SEARCH_RANGE;
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *wreck = &game->entities[i];
        if (wreck->state == ENTITY_WRECKED && point_is_within(actor->at, wreck->at, range) &&
            can_rise(game, wreck) && can_see_wreck(game, actor, wreck, range)) {
            nearest = wreck;
            range = point_distance(actor->at, wreck->at);
        }
    }
    return nearest;
}

bool actor_seek_wreck(struct game *game, struct entity *actor) {
    struct entity *wreck = entity_by_number(game, actor->target);
    if (!wreck && actor->timer == 0 && actor_is_turn_to_look(game, actor)) {
        wreck = find_wreck(game, actor);
    }
    actor->target = wreck && can_rise(game, wreck) ? entity_number(game, wreck) : 0;
    if (!wreck || actor->target == 0) {
        return false;
    }
    actor->sees_target = false;
    actor->facing = point_bearing(actor->at, wreck->at);
    if (can_see_wreck(game, actor, wreck, REPAIR_RANGE)) {
        actor_enter(actor, ENTITY_REPAIRING, actor->def->repair_ticks);
        emit_sound(game, SOUND_MENDER_REPAIR, actor->at);
    } else if (actor->progress > 0) {
        actor_walk(game, actor, actor_speed(game, actor));
    } else if (!actor->def->can_move || !actor_step_towards_target(game, actor)) {
        actor->target = 0;
        actor->timer = GIVE_UP_TICKS;
    }
    return true;
}

static void raise_wreck(struct game *game, struct entity *wreck) {
    actor_enter(wreck, ENTITY_RISING, DYING_TICKS);
    wreck->health = wreck->def->health;
    wreck->times_repaired++;
    wreck->sees_target = false;
    wreck->at.z = actor_ground_z(game, wreck);
    entity_hold_cells(game, wreck, true);
    emit_sound(game, wreck->def->wake_sound, wreck->at);
    if (!wreck->def->can_move) {
        actors_forget_paths(game);
    }
}

void actor_repair(struct game *game, struct entity *actor) {
    struct entity *wreck = entity_by_number(game, actor->target);
    bool is_possible = wreck && can_rise(game, wreck);
    if (is_possible && actor->timer > 0) {
        if (actor->timer % SPARK_TICKS == 0) {
            effect_start(game, game_defs(game)->repair,
                         point_lerp(wreck->at, actor_eye(actor), FIXED(1, 5)));
        }
        return;
    }
    if (is_possible) {
        raise_wreck(game, wreck);
    }
    actor->target = 0;
    actor_enter(actor, ENTITY_CHASING, 0);
}
