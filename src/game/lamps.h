/* What play does to a level's lights: switching, breaking, and putting out that of a thing that
 * has gone. */
#pragma once

#include "game/game.h"

/* False when out of memory. */
bool lamps_create(struct game *game, const struct level *level);

/* NULL unless the level placed the entity with a light that stays where it is. */
struct light_state *lamp_of(const struct game *game, const struct entity *entity);

/* For good: of an entity that is taken or destroyed, and of all that are not in the game. */
void lamp_put_out(struct game *game, const struct entity *entity);
void lamps_put_out_absent(struct game *game);

/* The lamp within `reach` ahead of the player that could be switched, or NULL. */
const struct entity *lamp_find_switchable(const struct game *game, fixed reach);
void lamp_switch(struct game *game, const struct entity *lamp);

/* Each breaks what it hits: the lamps that a bullet passes through in `range`, a lamp whose head
 * holds the point, the light in a ceiling, and every lamp that a blast reaches. */
void lamps_hit_along(struct game *game, struct point3 from, struct aim aim, fixed range);
void lamp_hit_at(struct game *game, const struct entity *entity, struct point3 at);
void lamps_hit_surface(struct game *game, const struct sight_hit *hit);
void lamps_blast(struct game *game, struct point3 at, fixed radius);
