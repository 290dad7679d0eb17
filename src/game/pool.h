/* Bringing entities into a game. They live in a pool that is sized when the level starts, so
 * spawning allocates nothing. */
#pragma once

#include "game/entity.h"

enum {
    /* The pool has a slot for each of the level's things, one for its loot, and these. */
    SPARE_ENTITIES = 256,
    MAX_ENTITIES = 2 * MAX_THINGS + SPARE_ENTITIES,
};

/* Adds a thing to a cell of the map, even one that is taken. NULL if the pool is full, or if the
 * game's difficulty or options leave that thing out. */
struct entity *entity_spawn(struct game *game, const struct placed_thing *thing);
void entity_drop_loot(struct game *game, const struct entity *owner);

/* False if the game's difficulty or options leave it out. */
bool thing_is_in_game(const struct game *game, const struct placed_thing *thing);

/* Puts one of the level's things in its own slot, which is free. It does not add to the tally. */
struct entity *entity_place(struct game *game, int index);

/* Puts every thing where the level has it, but for those that an event is to spawn. */
void entities_start(struct game *game);

/* For restoring a game: empties the pool, makes an entity as it is when new, and puts one whose
 * cells lie in the map into a free slot. */
void entities_clear(struct game *game);
struct entity entity_make(const struct thing_def *def);
struct entity *entity_put(struct game *game, int slot, struct entity entity);
