#include "bot/pilot/supplies.h"

static bool has_weapon_for(const struct game *game, const struct ammo_def *ammo) {
    for (int i = 0; i < game_defs(game)->counts[DEF_WEAPON]; i++) {
        if (game->player.inventory.has_weapon[i] && game_defs(game)->weapons[i].ammo == ammo) {
            return true;
        }
    }
    return false;
}

static bool is_short_of(const struct game *game, const struct ammo_def *ammo) {
    return game->player.inventory.ammo[ammo->base.index] < ammo->capacity / 3 &&
           has_weapon_for(game, ammo);
}

int supplies_detour(const struct game *game, const struct entity *entity) {
    const struct inventory *before = &game->player.inventory;
    const struct contents *contents = &entity->def->contents;
    struct inventory after = *before;
    if (!entity_is_pickup(entity) || !inventory_take(&after, contents, entity->is_dropped)) {
        return 0;
    }
    bool is_upgraded = memcmp(&after.upgrades, &before->upgrades, sizeof after.upgrades) != 0;
    if (inventory_lacks(before, contents) || is_upgraded) {
        return abilities_given_by(entity) != 0 ? ANY_DISTANCE : 90;
    }
    if (contents->power != POWER_NONE) {
        return before->power_ticks[contents->power] > 0 ? 0 : 12;
    }
    int healing = after.health - before->health;
    if (healing > 0) {
        bool is_wasteful = healing < (contents->health >= 40 ? 28 : 8);
        return is_wasteful                   ? 0
               : before->health < LOW_HEALTH ? 70
                                             : (MAX_HEALTH - before->health) / 2 + 4;
    }
    if (after.armour > before->armour) {
        return (after.armour - before->armour) / 2;
    }
    return contents->ammo != NULL && is_short_of(game, contents->ammo) ? 20 : 7;
}
