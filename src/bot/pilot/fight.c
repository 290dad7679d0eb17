#include "bot/pilot/fight.h"

#include "bot/pilot/traits.h"
#include "bot/pilot/weapon_choice.h"
#include "game/actors/actor.h"
#include "game/combat/melee.h"
#include "game/combat/shot.h"

#define ENGAGE_RANGE FIXED(17, 1)
#define AMBUSH_RANGE FIXED(12, 1) /* of an enemy that has not noticed the player */

enum {
    PATIENCE_TICKS = 4 * TICKS_PER_SECOND,
    STALEMATE_TICKS = 3 * PATIENCE_TICKS,
    IGNORE_TICKS = 5 * TICKS_PER_SECOND,
    REACTION_TICKS = 12,
};

/* In tiles, more or less: the least comes first. */
static fixed target_rank(const struct fight *fight, const struct game *game,
                         const struct entity *enemy) {
    struct point3 eye = player_eye(&game->player);
    angle turn = angle_apart(game->player.pose.heading, point_bearing(eye, enemy->at));
    fixed rank = point_distance(eye, enemy->at) + (fixed)(turn >> 13);
    rank += enemy->state == ENTITY_UNAWARE || enemy->def->is_boss ? FIXED(8, 1) : 0;
    rank -= thing_fights_hand_to_hand(enemy->def) ? FIXED(2, 1) : 0;
    rank -= enemy->def->blast.radius > 0 ? FIXED(3, 1) : 0;
    rank -= enemy->def->repair_ticks > 0 ? FIXED(6, 1) : 0;
    rank -= actor_is_aiming(enemy) ? FIXED(12, 1) : 0;
    rank += entity_is_shielded_from(enemy, eye) ? FIXED(4, 1) : 0;
    return enemy == fight->target ? rank - FIXED(3, 1) : rank;
}

static bool is_worth_shooting(const struct fight *fight, const struct game *game,
                              const struct entity *enemy) {
    struct point3 eye = player_eye(&game->player);
    bool is_ignored =
        fight->retreat_ticks > 0 || (enemy == fight->ignored && fight->ignored_ticks > 0);
    if (!entity_is_live_enemy(enemy) || (is_ignored && !actor_is_aiming(enemy))) {
        return false;
    }
    if (!point_is_within(eye, enemy->at, ENGAGE_RANGE)) { /* it answers one that outranges it */
        return enemy->sees_target &&
               point_is_within(eye, enemy->at, enemy->def->attack_range + FIXED_ONE);
    }
    angle turn = angle_apart(game->player.pose.heading, point_bearing(eye, enemy->at));
    return enemy->state != ENTITY_UNAWARE ||
           (point_is_within(eye, enemy->at, AMBUSH_RANGE) && turn < ANGLE_DEGREES(60));
}

static void lose_patience(struct fight *fight, const struct entity *target) {
    count_down(&fight->ignored_ticks);
    if (!target) {
        return;
    }
    bool is_fruitless = target->health == fight->target_health;
    fight->target_health = target->health;
    fight->fruitless_ticks = is_fruitless ? fight->fruitless_ticks + 1 : 0;
    if (fight->fruitless_ticks > PATIENCE_TICKS) {
        fight->fruitless_ticks = 0;
        fight->ignored = target;
        fight->ignored_ticks = IGNORE_TICKS;
    }
}

/* Enemies that it cannot hit could otherwise take turns at holding it up for ever. */
static void end_stalemate(struct fight *fight, const struct game *game) {
    count_down(&fight->retreat_ticks);
    fight->missing_ticks =
        game->player.hit_ticks > 0 ? 0 : fight->missing_ticks + (fight->target != NULL);
    if (fight->missing_ticks > STALEMATE_TICKS) {
        fight->missing_ticks = 0;
        fight->retreat_ticks = IGNORE_TICKS;
    }
}

bool fight_find_target(struct fight *fight, const struct game *game) {
    const struct entity *best = NULL;
    fixed best_rank = INT32_MAX;
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *enemy = &game->entities[i];
        fixed rank =
            is_worth_shooting(fight, game, enemy) ? target_rank(fight, game, enemy) : INT32_MAX;
        struct point3 mark;
        if (rank < best_rank &&
            shot_find_aim_point(game, player_eye(&game->player), enemy, &mark)) {
            best = enemy;
            best_rank = rank;
            fight->mark = mark;
        }
    }
    count_down(&fight->reaction_ticks);
    if (best && !fight->target) {
        fight->reaction_ticks = REACTION_TICKS;
    }
    fight->target = best;
    fight->weapon = best ? weapon_choose(game, best) : NULL;
    lose_patience(fight, best);
    end_stalemate(fight, game);
    return best != NULL;
}

/* Whether a shot now could set off a barrel, a walking bomb or a charge close enough to hurt. */
static bool is_reckless(const struct game *game, const struct entity *aimed_at) {
    struct point3 eye = player_eye(&game->player);
    if (weapon_is_explosive(game_weapon_in_hand(game))) {
        const struct pose *pose = &game->player.pose;
        if (!weapon_has_room_for_blast(game, (struct aim){pose->heading, pose->pitch})) {
            return true;
        }
    } else if (aimed_at->def->blast.radius == 0) {
        return false;
    } else if (entity_is_enemy(aimed_at)) { /* which will only come nearer */
        return point_is_within(eye, aimed_at->at, BLAST_RANGE * 3 / 4);
    }
    return point_is_within(eye, aimed_at->at, BLAST_RANGE + PLAYER_RADIUS);
}

void fight_shoot(const struct fight *fight, struct steering *steering) {
    const struct game *game = steering->game;
    const struct player *player = &game->player;
    fixed distance = point_distance(player_eye(player), fight->mark);
    const struct weapon_def *weapon = fight->weapon;
    /* Turning lags, so it leads by what the two of them move meanwhile. */
    const struct entity *target = fight->target;
    struct point3 lead = fight->mark;
    lead.x += 3 * (target->at.x - target->previous.x - player->velocity.x);
    lead.y += 3 * (target->at.y - target->previous.y - player->velocity.y);
    steering_shoot_at(steering, lead, weapon, false);

    const struct entity *aimed_at =
        weapon_is_melee(weapon) ? melee_find_victim(game, weapon) : shot_assist(game).target;
    bool is_steady =
        !weapon_is_automatic(weapon) || fixed_mul(player->gun.spread, distance) < FIXED(3, 5);
    if (aimed_at && is_steady && fight->reaction_ticks == 0 &&
        game_weapon_in_hand(game) == weapon && !is_reckless(game, aimed_at) &&
        (weapon_passes_shields(weapon) || !entity_is_shielded_from(aimed_at, player_eye(player)))) {
        steering_fire(steering);
    }
    /* X-ray coming and going would spoil the view behind the title screen. */
    if (distance > FIXED(8, 1) && !game_weapon_in_hand(game)->has_xray_sights) {
        steering->command.buttons |= COMMAND_RAISE;
    }
}
