/* The parts of the rules that only upgrades bring into play. */
#pragma once

#include "game/game.h"

enum {
    LOW_HEALTH_FOR_BARRIER = 30
};

/* True as often as the bonus says. Without the bonus it uses up no random number. */
bool upgrades_roll(struct game *game, enum bonus chance);

/* What a blow of the player's does to `victim`, given what it would do without upgrades. */
int upgrades_damage_to(const struct game *game, const struct entity *victim, int damage);

void upgrades_tick(struct game *game);

/* After a blow of the player's has hurt it. */
void upgrades_after_hit(struct game *game, struct entity *victim);

/* After the player has been hurt. */
void upgrades_after_damage(struct game *game, int earlier_health);

/* As an enemy is first destroyed, and as any one that could explode would do so. */
void upgrades_after_kill(struct game *game);
void upgrades_explode_wreck(struct game *game, const struct entity *wreck);
