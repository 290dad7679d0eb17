#include "game/player/upgrades.h"

#include "game/actors/actor.h"
#include "game/combat/blast.h"
#include "game/emit.h"

#define CLOSE_RANGE FIXED(4, 1)
#define FAR_RANGE FIXED(7, 1)
#define WRECK_BLAST_RADIUS FIXED(5, 2)

enum {
    STUN_TICKS = 50,
    REGENERATION_TICKS = 40, /* for each point of health */
};

bool upgrades_roll(struct game *game, enum bonus chance) {
    int percent = game_bonus(game, chance);
    return percent > 0 && game_roll(game, percent);
}

int upgrades_damage_to(const struct game *game, const struct entity *victim, int damage) {
    struct point3 eye = player_eye(&game->player);
    int percent = 100 + game_bonus(game, BONUS_DAMAGE);
    if (point_is_within(eye, victim->at, CLOSE_RANGE)) {
        percent += game_bonus(game, BONUS_CLOSE_DAMAGE);
    } else if (!point_is_within(eye, victim->at, FAR_RANGE)) {
        percent += game_bonus(game, BONUS_FAR_DAMAGE);
    }
    if (victim->state == ENTITY_UNAWARE ||
        (entity_is_live_enemy(victim) && actor_has_lost_player(game, victim))) {
        percent += game_bonus(game, BONUS_SNEAK_DAMAGE);
    }
    return damage * int_max(percent, 0) / 100;
}

void upgrades_tick(struct game *game) {
    struct player *player = &game->player;
    if (game->clock % REGENERATION_TICKS == 0 && game->outcome == OUTCOME_PLAYING &&
        player->damage_ticks == 0) {
        player->inventory.health += player->inventory.health < game_bonus(game, BONUS_REGENERATION);
    }
}

void upgrades_after_hit(struct game *game, struct entity *victim) {
    if (entity_is_live_enemy(victim) && upgrades_roll(game, BONUS_STUN)) {
        actor_stun(victim, STUN_TICKS);
    }
}

/* Whether that gave the player anything. */
static bool give_power(struct game *game, enum power power, enum bonus ticks) {
    struct contents contents = {.power = power, .power_ticks = game_bonus(game, ticks)};
    return inventory_take(&game->player.inventory, &contents, false);
}

void upgrades_after_damage(struct game *game, int earlier_health) {
    if (game->outcome == OUTCOME_PLAYING && earlier_health > LOW_HEALTH_FOR_BARRIER &&
        game->player.inventory.health <= LOW_HEALTH_FOR_BARRIER &&
        give_power(game, POWER_BARRIER, BONUS_LOW_HEALTH_BARRIER)) {
        emit_player_sound(game, SOUND_POWER_UP);
    }
}

void upgrades_after_kill(struct game *game) {
    if (game->outcome != OUTCOME_PLAYING) {
        return;
    }
    struct contents reward = {.health = game_bonus(game, BONUS_KILL_HEALTH),
                              .armour = game_bonus(game, BONUS_KILL_ARMOUR)};
    inventory_take(&game->player.inventory, &reward, false);
    give_power(game, POWER_OVERDRIVE, BONUS_KILL_OVERDRIVE);
    give_power(game, POWER_CLOAK, BONUS_KILL_CLOAK);
}

void upgrades_explode_wreck(struct game *game, const struct entity *wreck) {
    struct blast blast = {WRECK_BLAST_RADIUS, .damage = game_bonus(game, BONUS_KILL_BLAST)};
    if (blast.damage > 0) {
        blast_set_off(game, &blast, actor_eye(wreck), BY_PLAYER);
    }
}
