#include "game/actors/actor.h"

#include "game/emit.h"
#include "world/light/brightness.h"

#define SIGHT_RANGE FIXED(24, 1)
#define NOTICE_RANGE FIXED(16, 1)
#define NOTICE_RANGE_IN_DARK FIXED(7, 1)
#define NOTICE_RANGE_BEHIND FIXED(3, 2)
#define DORMANT_RANGE FIXED(48, 1) /* beyond it, patrols stand still */
#define WRECK_FALL_SPEED SPEED(30)

enum {
    SIGHT_TICKS = 8, /* enemies take turns to look */
    HEARING_STEPS = 12,
    DARK_LIGHT = 80,
    FLINCH_TICKS = 12,
    ROAR_TICKS = 70,
    BLOCKED_TICKS = 12,
    IDLE_PAUSE_TICKS = 70,
};

static void enter(struct entity *actor, enum entity_state state, int ticks) {
    actor->state = state;
    actor->timer = ticks;
}

static void face_player(const struct game *game, struct entity *actor) {
    actor->facing = point_bearing(actor->at, player_eye(&game->player));
}

void actor_wake(struct game *game, struct entity *actor) {
    enter(actor, ENTITY_CHASING, 0);
    actor->rest_ticks = random_between(&game->random, 15, 50); /* so that no group fires as one */
    emit_sound(game, actor->def->wake_sound, actor->at);
}

static bool is_turn_to_look(const struct game *game, const struct entity *actor) {
    return (game->clock + (uint32_t)(actor - game->entities)) % SIGHT_TICKS == 0;
}

static bool can_see_player(const struct game *game, const struct entity *actor, fixed range) {
    struct point3 player = player_eye(&game->player);
    return game->outcome == OUTCOME_PLAYING && point_is_within(actor->at, player, range) &&
           sight_is_clear(&game->world, actor_eye(actor), player);
}

static bool notices_player(const struct game *game, const struct entity *actor) {
    struct point3 player = player_eye(&game->player);
    bool is_in_front =
        angle_apart(actor->facing, point_bearing(actor->at, player)) <= ANGLE_DEGREES(100);
    return can_see_player(game, actor, is_in_front ? NOTICE_RANGE : NOTICE_RANGE_BEHIND) &&
           (point_is_within(actor->at, player, NOTICE_RANGE_IN_DARK) ||
            brightness_at(&game->world, player.x, player.y) >= DARK_LIGHT);
}

static void keep_watch(struct game *game, struct entity *actor) {
    enum idle idle = actor->def->idle;
    if (!point_is_within(actor->at, player_eye(&game->player), DORMANT_RANGE)) {
        return;
    }
    if (is_turn_to_look(game, actor) && notices_player(game, actor)) {
        actor_wake(game, actor);
    } else if (actor->progress > 0) {
        actor_walk(game, actor, actor_phase(actor)->speed / 2);
    } else if (actor->timer == 0 && idle == IDLE_SCAN) {
        actor->facing += course_heading(1);
        actor->timer = IDLE_PAUSE_TICKS;
    } else if (actor->timer == 0 && idle == IDLE_PATROL && !actor_step_on_patrol(game, actor)) {
        actor->timer = IDLE_PAUSE_TICKS;
    }
}

static void enter_attack_step(struct game *game, struct entity *actor, int index) {
    static const int rest_percentages[DIFFICULTY_COUNT] = {140, 100, 70, 50};
    const struct phase *phase = actor_phase(actor);
    if (index == MAX_ATTACK_STEPS || phase->attack[index].ticks == 0) {
        int rest = phase->rest_ticks * rest_percentages[game->difficulty] / 100;
        actor->rest_ticks = random_between(&game->random, rest / 2, rest * 3 / 2);
        enter(actor, ENTITY_CHASING, 0);
        return;
    }
    actor->attack_step = index;
    enter(actor, ENTITY_ATTACKING, phase->attack[index].ticks);
    face_player(game, actor);
    actor_act(game, actor, &phase->attack[index]);
}

static void choose_step(struct game *game, struct entity *actor) {
    bool is_near = actor->sees_player &&
                   point_is_within(actor->at, player_eye(&game->player), actor->def->standoff);
    if (!is_near && actor_step_towards_player(game, actor)) {
        return;
    }
    /* It pauses often enough to be hit by someone aiming with keys. */
    bool is_restless = actor->sees_player && random_between(&game->random, 0, 2) > 0;
    if (!is_restless || !actor_step_round_player(game, actor)) {
        actor->timer = random_between(&game->random, BLOCKED_TICKS, 3 * BLOCKED_TICKS);
    }
}

/* Most enemies take turns to shoot, so that a crowd is a longer fight, not a sudden death. */
static bool take_turn_to_attack(struct game *game, const struct entity *actor) {
    static const int gaps[DIFFICULTY_COUNT] = {45, 28, 10, 0};
    if (!actor->def->takes_turns) {
        return true;
    }
    if (game->attack_gap_ticks > 0) {
        return false;
    }
    game->attack_gap_ticks = gaps[game->difficulty];
    return true;
}

static void chase(struct game *game, struct entity *actor) {
    if (is_turn_to_look(game, actor)) {
        actor->sees_player = can_see_player(game, actor, SIGHT_RANGE);
        if (actor->sees_player) {
            face_player(game, actor);
        }
    }
    count_down(&actor->rest_ticks);
    fixed speed = actor_phase(actor)->speed;
    if (actor->sees_player && actor->rest_ticks == 0 &&
        point_is_within(actor->at, player_eye(&game->player), actor->def->attack_range) &&
        take_turn_to_attack(game, actor)) {
        enter_attack_step(game, actor, 0);
    } else if (actor->progress > 0) {
        actor_walk(game, actor, speed);
    } else if (actor->timer == 0 && speed > 0) {
        choose_step(game, actor);
    }
}

static void collapse(struct game *game, struct entity *actor) {
    fixed floor_z =
        world_kind_at(&game->world, fixed_floor(actor->at.x), fixed_floor(actor->at.y))->floor_z;
    actor->at.z = approach(actor->at.z, floor_z, WRECK_FALL_SPEED);
    if (actor->def->is_boss && actor->timer % 10 == 1) {
        struct point3 at = actor->at;
        at.z += actor->timer * FIXED_ONE / DYING_TICKS + FIXED(1, 4);
        effect_start(game, game_defs(game)->explosion, at);
        emit_sound(game, SOUND_EXPLOSION, at);
    }
    if (actor->timer == 0 && actor->at.z == floor_z) {
        actor->state = ENTITY_WRECKED;
        entity_drop_loot(game, actor);
    }
}

static void suffer_floor(struct game *game, struct entity *actor) {
    const struct cell_kind *kind =
        world_kind_at(&game->world, fixed_floor(actor->at.x), fixed_floor(actor->at.y));
    if (actor->def->gait != GAIT_FLY && actor->at.z <= kind->floor_z) {
        entity_hurt(game, actor, kind->damage, false);
    }
}

void actor_tick(struct game *game, struct entity *actor) {
    actor->previous = actor->at;
    if (game->clock % TICKS_PER_SECOND == 0) {
        suffer_floor(game, actor);
    }
    count_down(&actor->timer);
    switch (actor->state) {
    case ENTITY_UNAWARE:
        keep_watch(game, actor);
        break;
    case ENTITY_CHASING:
        chase(game, actor);
        break;
    case ENTITY_ATTACKING:
        if (actor->timer == 0) {
            enter_attack_step(game, actor, actor->attack_step + 1);
        }
        break;
    case ENTITY_FLINCHING:
    case ENTITY_ROARING:
        if (actor->timer == 0) {
            enter(actor, ENTITY_CHASING, 0);
        }
        break;
    case ENTITY_DYING:
        collapse(game, actor);
        break;
    default:
        break;
    }
}

static void die(struct game *game, struct entity *actor) {
    entity_hold_cells(game, actor, false);
    enter(actor, ENTITY_DYING, DYING_TICKS);
    emit_sound(game, SOUND_ENEMY_DEATH, actor->at);
    particles_scatter(game, &actor->def->death_particles, entity_middle(actor));
    game->tally.kills++;
    if (!actor->def->can_move) {
        actors_forget_paths(game);
    }
    if (actor->def->is_boss && !entities_include_live_boss(game)) {
        game->output.message = "The exit is open";
    }
}

void actor_react_to_damage(struct game *game, struct entity *actor) {
    const struct thing_def *def = actor->def;
    if (actor->health == 0) {
        die(game, actor);
        return;
    }
    if (actor->state == ENTITY_UNAWARE) {
        actor_wake(game, actor);
    }
    int phase = (def->health - actor->health) * def->phase_count / def->health;
    if (phase > actor->phase) {
        actor->phase = phase;
        enter(actor, ENTITY_ROARING, ROAR_TICKS);
        emit_sound(game, SOUND_BOSS_ROAR, actor->at);
    } else if (actor->state != ENTITY_FLINCHING) {
        emit_sound(game, SOUND_ENEMY_HIT, actor->at);
        if (random_between(&game->random, 0, 99) < def->flinch_percent) {
            enter(actor, ENTITY_FLINCHING, FLINCH_TICKS);
        }
    }
}

void actors_hear(struct game *game, struct point3 at) {
    static const struct traveller sound = {FIXED(1, 16), SKY_Z, SKY_Z, .opens_doors = false};
    flood_start(&game->noise, fixed_floor(at.x), fixed_floor(at.y), sound);
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *actor = &game->entities[i];
        if (actor->state == ENTITY_UNAWARE && !actor->is_ambush &&
            point_is_within(actor->at, at, fixed_from_int(HEARING_STEPS)) &&
            flood_steps(&game->noise, game, actor->cell_x, actor->cell_y, false) <= HEARING_STEPS) {
            actor_wake(game, actor);
        }
    }
}
