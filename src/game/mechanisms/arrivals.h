/* Things that events bring into a game, and the events that things fire as they leave it. */
#pragma once

#include "game/game.h"

/* Has the things with a tag arrive, each as soon as its cell is free. */
void arrivals_call(struct game *game, tag_id tag);
void arrivals_tick(struct game *game);

bool arrivals_include_boss(const struct game *game);

/* The entity has just been hurt, and may have left `earlier_phase` or been destroyed. */
void arrivals_note_damage(struct game *game, const struct entity *entity, int earlier_phase);

/* Whether the destruction of this entity, or of its group, has fired an event. */
bool arrivals_death_has_fired(const struct game *game, const struct entity *entity);
