/* The events that a level's things fire as they are hurt and destroyed. Things that share a tag
 * are a group, whose events wait for the last of them. */
#pragma once

#include "game/game.h"

/* The entity has just been hurt, and may have left `earlier_phase` or been destroyed. */
void thing_events_after_damage(struct game *game, const struct entity *entity, int earlier_phase);

/* As though the thing, if it can be hurt, had been through every phase and been destroyed. */
void thing_events_fire_all(struct game *game, const struct placed_thing *thing);

/* Whether the destruction of this entity, or of its group, has fired an event. */
bool thing_events_have_fired(const struct game *game, const struct entity *wreck);
