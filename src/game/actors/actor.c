#include "game/actors/actor.h"

#include "game/emit.h"

#define DORMANT_RANGE FIXED(48, 1)   /* beyond it, patrols stand still */
#define ATTACK_ARC ANGLE_DEGREES(20) /* how nearly it must face what it attacks */

enum {
    BLOCKED_TICKS = 12,
    IDLE_PAUSE_TICKS = 70,
};

static angle bearing_to_target(const struct game *game, const struct entity *actor) {
    return point_bearing(actor->at, actor_target(game, actor).eye);
}

static bool turns_slowly(const struct entity *actor) {
    return actor->def->turn_degrees > 0;
}

/* As far as it can in a tick. */
static void turn_towards(struct entity *actor, angle heading) {
    int32_t most = (int32_t)(ANGLE_DEGREES(1) / TICKS_PER_SECOND) * actor->def->turn_degrees;
    actor->facing =
        turns_slowly(actor)
            ? actor->facing + (angle)int_clamp(angle_between(actor->facing, heading), -most, most)
            : heading;
}

void actor_wake(struct game *game, struct entity *actor) {
    actor_enter(actor, ENTITY_CHASING, 0);
    actor->rest_ticks = random_between(&game->random, 10, 40); /* so that no group fires as one */
    emit_sound(game, actor->def->wake_sound, actor->at);
}

static void keep_watch(struct game *game, struct entity *actor) {
    enum idle idle = actor->def->idle;
    if (!point_is_within(actor->at, player_eye(&game->player), DORMANT_RANGE)) {
        return;
    }
    if (actor_is_turn_to_look(game, actor) && actor_notices_player(game, actor)) {
        actor_wake(game, actor);
    } else if (actor->progress > 0) {
        turn_towards(actor, course_heading(actor->course));
        actor_walk(game, actor, actor_phase(actor)->speed / 2);
    } else if (actor->timer == 0 && idle == IDLE_SCAN) {
        actor->facing += course_heading(1);
        actor->timer = IDLE_PAUSE_TICKS;
    } else if (actor->timer == 0 && idle == IDLE_PATROL && !actor_step_on_patrol(game, actor)) {
        actor->timer = IDLE_PAUSE_TICKS;
    }
}

static void end_attack(struct game *game, struct entity *actor) {
    int rest = actor_phase(actor)->rest_ticks * game_rules(game)->rest_percent / 100;
    actor->rest_ticks = random_between(&game->random, rest / 2, rest * 3 / 2);
    actor_enter(actor, ENTITY_CHASING, 0);
}

static void enter_attack_step(struct game *game, struct entity *actor, int index) {
    const struct phase *phase = actor_phase(actor);
    if (index == MAX_ATTACK_STEPS || phase->attack[index].ticks == 0) {
        end_attack(game, actor);
        return;
    }
    actor->attack_step = index;
    actor_enter(actor, ENTITY_ATTACKING, phase->attack[index].ticks);
    turn_towards(actor, bearing_to_target(game, actor));
    actor_act(game, actor, &phase->attack[index]);
}

static void attack(struct game *game, struct entity *actor) {
    if (actor_is_aiming(actor) || turns_slowly(actor)) {
        turn_towards(actor, bearing_to_target(game, actor));
    }
    if (actor_is_aiming(actor) && actor_is_turn_to_look(game, actor)) {
        int target = actor->target;
        actor_look(game, actor);
        if (!actor->sees_target || actor->target != target) {
            end_attack(game, actor);
            return;
        }
    }
    if (actor->timer == 0) {
        enter_attack_step(game, actor, actor->attack_step + 1);
    }
}

static void choose_step(struct game *game, struct entity *actor) {
    bool is_lost = actor->target == 0 && actor_has_lost_player(game, actor);
    bool is_near = actor->sees_target &&
                   point_is_within(actor->at, actor_target(game, actor).eye, actor->def->standoff);
    if (!is_near && !is_lost && actor_step_towards_target(game, actor)) {
        return;
    }
    /* It pauses often enough to be hit by someone aiming with keys. */
    bool wants_to_circle = actor->sees_target && random_between(&game->random, 0, 2) > 0;
    if (!wants_to_circle || !actor_step_round_target(game, actor)) {
        actor->timer = random_between(&game->random, BLOCKED_TICKS, 3 * BLOCKED_TICKS);
    }
}

/* Most enemies take turns to shoot, so that a crowd is a longer fight, not a sudden death. */
static bool take_turn_to_attack(struct game *game, const struct entity *actor) {
    if (!actor->def->takes_turns || actor->target != 0) {
        return true;
    }
    if (game->attack_gap_ticks > 0) {
        return false;
    }
    game->attack_gap_ticks = game_rules(game)->attack_gap_ticks;
    return true;
}

static bool is_ready_to_attack(const struct game *game, const struct entity *actor) {
    return actor->sees_target && actor->rest_ticks == 0 &&
           point_is_within(actor->at, actor_target(game, actor).eye, actor_range(actor)) &&
           (!turns_slowly(actor) ||
            angle_apart(actor->facing, bearing_to_target(game, actor)) <= ATTACK_ARC);
}

static void chase(struct game *game, struct entity *actor) {
    bool is_looking = actor_is_turn_to_look(game, actor);
    if (is_looking) {
        actor_look(game, actor);
    }
    if (actor->sees_target && (is_looking || turns_slowly(actor))) {
        turn_towards(actor, bearing_to_target(game, actor));
    } else if (!actor->sees_target && actor->progress > 0) {
        turn_towards(actor, course_heading(actor->course));
    }
    count_down(&actor->rest_ticks);
    fixed speed = actor_speed(game, actor);
    if (is_ready_to_attack(game, actor) && take_turn_to_attack(game, actor)) {
        enter_attack_step(game, actor, 0);
    } else if (actor->progress > 0) {
        actor_walk(game, actor, speed);
    } else if (actor->timer == 0 && speed > 0) {
        choose_step(game, actor);
    }
}

static void take_floor_damage(struct game *game, struct entity *actor) {
    const struct cell_kind *kind = kind_under(&game->world, actor->at);
    if (!gait_is_airborne(actor->def->gait) && actor->at.z <= kind->floor_z) {
        entity_hurt(game, actor, kind->damage, false);
    }
}

void actor_tick(struct game *game, struct entity *actor) {
    actor->previous = actor->at;
    if (game->clock % TICKS_PER_SECOND == 0) {
        take_floor_damage(game, actor);
    }
    count_down(&actor->timer);
    switch (actor->state) {
    case ENTITY_UNAWARE:
        keep_watch(game, actor);
        break;
    case ENTITY_CHASING:
        if (actor->def->repair_ticks == 0 || !actor_seek_wreck(game, actor)) {
            chase(game, actor);
        }
        break;
    case ENTITY_ATTACKING:
        attack(game, actor);
        break;
    case ENTITY_REPAIRING:
        actor_repair(game, actor);
        break;
    case ENTITY_FLINCHING:
    case ENTITY_RISING:
    case ENTITY_ROARING:
        if (actor->timer == 0) {
            actor_enter(actor, ENTITY_CHASING, 0);
        }
        break;
    case ENTITY_DYING:
        actor_collapse(game, actor);
        break;
    default:
        break;
    }
}
