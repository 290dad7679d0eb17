#include "game/actors/actor.h"
#include "game/combat/shot.h"
#include "world/light/brightness.h"

#define SIGHT_RANGE FIXED(24, 1)
#define NOTICE_RANGE FIXED(16, 1)
#define NOTICE_RANGE_IN_DARK FIXED(7, 1)
#define NOTICE_RANGE_BEHIND FIXED(3, 2)
#define CLOAK_RANGE FIXED(1, 1) /* any nearer, and the cloak is no help */
#define WITNESS_RANGE FIXED(6, 1)
#define FIELD_OF_VIEW ANGLE_DEGREES(100) /* either side */

enum {
    SIGHT_TICKS = 8, /* enemies take turns to look */
    HEARING_STEPS = 12,
    DARK_LIGHT = 80,
};

struct target actor_target(const struct game *game, const struct entity *actor) {
    struct entity *other = entity_by_number(game, actor->target);
    const struct player *player = &game->player;
    return other ? (struct target){other, actor_eye(other), .feet_z = other->at.z}
                 : (struct target){NULL, player_eye(player), player->feet_z, player->velocity};
}

fixed actor_range(const struct entity *actor) {
    const struct thing_def *def = actor->def;
    return def->can_shoot && actor->health < def->health ? SHOT_RANGE : def->attack_range;
}

bool actor_is_turn_to_look(const struct game *game, const struct entity *actor) {
    return (game->clock + (uint32_t)(actor - game->entities)) % SIGHT_TICKS == 0;
}

bool actor_has_lost_player(const struct game *game, const struct entity *actor) {
    if (!game_has_power(game, POWER_CLOAK) || actor->def->is_boss) {
        return false;
    }
    bool has_just_fired =
        game->player.gun.ticks_since_shot < LONG_AGO_TICKS && !game_weapon_is_silent(game);
    return !has_just_fired && !point_is_within(actor->at, player_eye(&game->player), CLOAK_RANGE);
}

bool actor_is_off_guard(const struct game *game, const struct entity *actor) {
    return actor->state == ENTITY_UNAWARE ||
           (actor->state == ENTITY_FLINCHING && actor->timer > FLINCH_TICKS) ||
           (entity_is_live_enemy(actor) && actor_has_lost_player(game, actor));
}

static bool can_see(const struct game *game, const struct entity *actor, struct point3 point,
                    fixed range) {
    return point_is_within(actor->at, point, range) &&
           sight_is_clear(&game->world, actor_eye(actor), point);
}

static bool can_see_player(const struct game *game, const struct entity *actor, fixed range) {
    return game->outcome == OUTCOME_PLAYING && !actor_has_lost_player(game, actor) &&
           can_see(game, actor, player_eye(&game->player), range);
}

static bool is_facing(const struct entity *actor, struct point3 point) {
    return angle_apart(actor->facing, point_bearing(actor->at, point)) <= FIELD_OF_VIEW;
}

bool actor_notices_player(const struct game *game, const struct entity *actor) {
    struct point3 player = player_eye(&game->player);
    fixed range = is_facing(actor, player)      ? int_max(NOTICE_RANGE, actor->def->attack_range)
                  : game_weapon_is_silent(game) ? 0
                                                : NOTICE_RANGE_BEHIND;
    return can_see_player(game, actor, range) &&
           (point_is_within(actor->at, player, NOTICE_RANGE_IN_DARK) ||
            brightness_at(&game->world, player.x, player.y) >= DARK_LIGHT);
}

void actor_look(const struct game *game, struct entity *actor) {
    const struct entity *other = entity_by_number(game, actor->target);
    if (other && entity_is_live_enemy(other) &&
        can_see(game, actor, actor_eye(other), SIGHT_RANGE)) {
        actor->sees_target = true;
        return;
    }
    actor->target = 0;
    actor->sees_target = can_see_player(game, actor, int_max(SIGHT_RANGE, actor_range(actor)));
}

/* A boss fights only the player, and no enemy fights a boss. */
static bool would_fight(const struct entity *actor, const struct entity *other) {
    return other && entity_is_live_enemy(other) && !other->def->is_boss && !actor->def->is_boss &&
           actor->def->repair_ticks == 0;
}

void actor_retaliate(struct game *game, struct entity *actor, struct shooter shooter) {
    if (actor->state == ENTITY_UNAWARE) {
        actor_wake(game, actor);
    }
    if (!shooter.is_hostile && actor->def->repair_ticks == 0) {
        actor->target = 0;
    } else if (would_fight(actor, entity_by_number(game, shooter.number))) {
        actor->target = shooter.number;
    }
}

void actors_witness(struct game *game, const struct entity *victim, bool is_silent) {
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *actor = &game->entities[i];
        if (actor->state == ENTITY_UNAWARE &&
            can_see(game, actor, actor_eye(victim), WITNESS_RANGE) &&
            (!is_silent || is_facing(actor, victim->at))) {
            actor_wake(game, actor);
        }
    }
}

void actors_hear(struct game *game, struct point3 at) {
    static const struct traveller sound = {FIXED(1, 16), SKY_Z, SKY_Z, .opens_doors = false};
    flood_start(&game->scratch, fixed_floor(at.x), fixed_floor(at.y), sound);
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *actor = &game->entities[i];
        if (actor->state == ENTITY_UNAWARE && !actor->is_ambush &&
            point_is_within(actor->at, at, fixed_from_int(HEARING_STEPS)) &&
            flood_steps(&game->scratch, game, actor->cell_x, actor->cell_y, false) <=
                HEARING_STEPS) {
            actor_wake(game, actor);
        }
    }
}
