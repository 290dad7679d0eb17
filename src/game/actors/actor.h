/* Enemies. Each part below is a file of this folder. */
#pragma once

#include "game/game.h"

/* actor.c: what they decide. */

void actor_tick(struct game *game, struct entity *actor);

/* For one that is unaware of the player. */
void actor_wake(struct game *game, struct entity *actor);

/* senses.c: what they notice, and whom they are after. */

struct target {
    struct entity *entity; /* NULL for the player */
    struct point3 eye;
    fixed feet_z;
    struct point3 velocity;
};

struct target actor_target(const struct game *game, const struct entity *actor);

/* How far away it attacks from. One that has been hurt shoots back from any distance. */
fixed actor_range(const struct entity *actor);

bool actor_is_turn_to_look(const struct game *game, const struct entity *actor);
bool actor_notices_player(const struct game *game, const struct entity *actor);

/* Updates `sees_target`, and goes back to the player from an enemy that is dead or hidden. */
void actor_look(const struct game *game, struct entity *actor);

/* Whether the player's cloak hides them from it. */
bool actor_has_lost_player(const struct game *game, const struct entity *actor);

/* Whether it is unaware, stunned, or fooled by the cloak. */
bool actor_is_off_guard(const struct game *game, const struct entity *actor);

/* It has been struck, so it wakes and fights whoever did it. */
void actor_retaliate(struct game *game, struct entity *actor, struct shooter shooter);

/* Alerts the enemies near one that has been struck; for a silent blow, those that face it. */
void actors_witness(struct game *game, const struct entity *victim, bool is_silent);

/* Alerts the enemies that a loud noise reaches. Shut doors stop it. */
void actors_hear(struct game *game, struct point3 at);

/* damage.c: being hurt, and dying. */

enum {
    FLINCH_TICKS = 12
};

/* Its health has just gone down. */
void actor_react_to_damage(struct game *game, struct entity *actor);

/* Does nothing to a boss, or to the dead. */
void actor_stun(struct entity *actor, int ticks);

/* Each tick while it is dying. */
void actor_collapse(struct game *game, struct entity *actor);

/* repair.c: raising wrecks. */

/* In place of a tick of chasing. False if it has no wreck to go to. */
bool actor_seek_wreck(struct game *game, struct entity *actor);

/* Each tick while it is repairing. */
void actor_repair(struct game *game, struct entity *actor);

/* walk.c: how they get about. */

/* Call it when a wall, a sector, a solid prop or the player's keys change. */
void actors_forget_paths(struct game *game);

/* Each starts a step to a neighbouring cell, or returns false. */
bool actor_step_towards_target(struct game *game, struct entity *actor);
bool actor_step_round_target(struct game *game, struct entity *actor);
bool actor_step_on_patrol(struct game *game, struct entity *actor);

/* Goes on with the step that it has started. `speed` is in tiles a tick. */
void actor_walk(struct game *game, struct entity *actor, fixed speed);

/* Moves it at once to a free cell in the player's sight, if it finds one. */
void actor_teleport(struct game *game, struct entity *actor);

/* The height that it should have at this point of a step. */
fixed actor_ground_z(const struct game *game, const struct entity *actor);

/* attack.c: what they do to their target. */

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

static inline bool actor_is_aiming(const struct entity *actor) {
    return actor->state == ENTITY_ATTACKING &&
           actor_phase(actor)->attack[actor->attack_step].action == ATTACK_AIM;
}

/* In tiles a tick. */
static inline fixed actor_speed(const struct game *game, const struct entity *actor) {
    return actor_phase(actor)->speed * game_rules(game)->speed_percent / 100;
}

static inline void actor_enter(struct entity *actor, enum entity_state state, int ticks) {
    actor->state = state;
    actor->timer = ticks;
}
