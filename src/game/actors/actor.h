/* Enemies: actor.c is what they notice and decide, walk.c how they get about, and
 * attack.c what they do to the player. */
#pragma once

#include "game/game.h"

void actor_tick(struct game *game, struct entity *actor);

/* For one that is unaware of the player. */
void actor_wake(struct game *game, struct entity *actor);

/* Its health has just gone down. */
void actor_react_to_damage(struct game *game, struct entity *actor);

/* Alerts the enemies that a loud noise reaches. Shut doors stop it. */
void actors_hear(struct game *game, struct point3 at);

/* Call it when a wall, a sector, a solid prop or the player's keys change. */
void actors_forget_paths(struct game *game);

/* Each starts a step to a neighbouring cell, or returns false. */
bool actor_step_towards_player(struct game *game, struct entity *actor);
bool actor_step_round_player(struct game *game, struct entity *actor);
bool actor_step_on_patrol(struct game *game, struct entity *actor);

/* Goes on with the step that it has started. `speed` is in tiles a tick. */
void actor_walk(struct game *game, struct entity *actor, fixed speed);

/* The height that it should have at this point of a step. */
fixed actor_ground_z(const struct game *game, const struct entity *actor);

void actor_act(struct game *game, struct entity *actor, const struct attack_step *step);

/* Where it looks and shoots from. */
static inline struct point3 actor_eye(const struct entity *actor) {
    struct point3 eye = actor->at;
    eye.z += actor->def->height * 2 / 3;
    return eye;
}

static inline const struct phase *actor_phase(const struct entity *actor) {
    return &actor->def->phases[actor->phase];
}
