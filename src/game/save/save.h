/* A game as portable text, with a version on its first line and a checksum on its last. */
#pragma once

#include "game/game.h"

/* The caller frees the text. NULL when out of memory. */
char *game_save(const struct game *game, struct error *error);

/* NULL for text that is damaged or from a newer release. If the level has changed since, the game
 * is at that level's start, with what the player first brought to it, and `has_restarted` is set.
 */
struct game *game_load(const struct level *level, const char *text, bool *has_restarted,
                       struct error *error);

/* Of everything that a save holds. */
uint32_t game_hash(const struct game *game);
