/* What a weapon does to the thing that it strikes, whoever holds it. */
#pragma once

#include "game/entity.h"

struct shooter {
    bool is_hostile;
    int number; /* the enemy's entity_number(); 0 if that is not known */
};

/* Barrels count as the player's too. */
#define BY_PLAYER ((struct shooter){0})

struct hit {
    struct shooter shooter;
    int damage;
    struct point3 from;
    bool passes_shields;
    bool is_silent;
};

/* An enemy's shots pass through its own kind. */
bool shooter_spares(const struct game *game, struct shooter shooter, const struct entity *entity);

/* Whether its shield is up, and turned towards that point. */
bool entity_is_shielded_from(const struct entity *entity, struct point3 from);

void hit_land(struct game *game, struct entity *victim, struct hit hit);
