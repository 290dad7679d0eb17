#include "bot/abilities.h"

const struct weapon_def *find_breaching_weapon(const struct game *game) {
    const struct defs *defs = game_defs(game);
    for (int i = 0; i < defs->counts[DEF_WEAPON]; i++) {
        if (game->player.inventory.has_weapon[i] && weapon_is_explosive(&defs->weapons[i])) {
            return &defs->weapons[i];
        }
    }
    return NULL;
}

unsigned abilities_of(const struct game *game) {
    return inventory_keys(&game->player.inventory) |
           (find_breaching_weapon(game) ? ABILITY_BREACH : 0);
}

unsigned abilities_given_by(const struct entity *entity) {
    const struct contents *contents = &entity->def->contents;
    bool breaches = contents->weapon && weapon_is_explosive(contents->weapon);
    return entity_is_pickup(entity) ? key_bit(contents->key) | (breaches ? ABILITY_BREACH : 0) : 0;
}
