#include "game/emit.h"
#include "game/player/upgrades.h"
#include "game/visuals/shake.h"

enum {
    FLOOR_HITS_PER_SECOND = 2,
    FLOOR_HIT_TICKS = TICKS_PER_SECOND / FLOOR_HITS_PER_SECOND,
};

static void take_damage(struct game *game, int damage, const struct point3 *source) {
    struct player *player = &game->player;
    struct inventory *inventory = &player->inventory;
    if (game->outcome != OUTCOME_PLAYING || damage <= 0) {
        return;
    }
    int absorbed = int_min(damage / 2, inventory->armour);
    int earlier_health = inventory->health;
    inventory->armour -= absorbed;
    inventory->health = int_max(inventory->health - (damage - absorbed), 0);

    player->damage_ticks = DAMAGE_INDICATOR_TICKS;
    player->damage_strength = int_min(FIXED(1, 3) + damage * FIXED(1, 40), FIXED_ONE);
    shake_start(game, source ? player->damage_strength * 2 / 3 : 0);
    player->damage_has_source = source != NULL;
    player->damage_heading = source ? point_bearing(player_eye(player), *source) : 0;
    emit_player_sound(game, inventory->health > 0 ? SOUND_PLAYER_HURT : SOUND_PLAYER_DEATH);
    if (inventory->health == 0) {
        game->outcome = OUTCOME_DEAD;
    }
    upgrades_after_damage(game, earlier_health);
}

static int percent_taken(const struct game *game) {
    return game_apply_bonus(game, BONUS_DAMAGE_TAKEN, game_rules(game)->damage_taken_percent);
}

void player_hurt(struct game *game, int damage, const struct point3 *source) {
    if (damage > 0 && !game_has_power(game, POWER_BARRIER)) {
        take_damage(game, int_max(damage * percent_taken(game) / 100, 1), source);
    }
}

void player_kill(struct game *game) {
    take_damage(game, MAX_HEALTH + MAX_ARMOUR, NULL);
}

/* What a floor would have taken by that hit. Rounding the total, and not each hit, keeps the rate
 * exact however small it is. */
static int64_t floor_damage_by(const struct game *game, int per_second, int64_t hit) {
    return hit * per_second * game_apply_bonus(game, BONUS_HAZARD_DAMAGE, percent_taken(game)) /
           (100 * FLOOR_HITS_PER_SECOND);
}

void player_take_floor_damage(struct game *game) {
    const struct player *player = &game->player;
    const struct cell_kind *kind = kind_under(&game->world, player_eye(player));
    if (kind->damage > 0 && player->feet_z == kind->floor_z && game->clock % FLOOR_HIT_TICKS == 0 &&
        !game_has_power(game, POWER_BARRIER)) {
        int64_t hit = game->clock / FLOOR_HIT_TICKS;
        take_damage(game,
                    (int)(floor_damage_by(game, kind->damage, hit) -
                          floor_damage_by(game, kind->damage, hit - 1)),
                    NULL);
    }
}
