#include "game/actors/actor.h"
#include "game/combat/blast.h"
#include "game/emit.h"
#include "game/player/upgrades.h"

#define WRECK_FALL_SPEED SPEED(30)

enum {
    ROAR_TICKS = 70,
    BLAST_DELAY_TICKS = 5, /* so that a group goes off one after another */
};

static void die(struct game *game, struct entity *actor) {
    entity_hold_cells(game, actor, false);
    actor_enter(actor, ENTITY_DYING, DYING_TICKS);
    actor->target = 0;
    emit_sound(game, actor->def->death_sound, actor->at);
    particles_scatter(game, &actor->def->death_particles, entity_middle(actor));
    if (actor->times_repaired == 0) {
        game->tally.kills++;
        upgrades_after_kill(game);
    }
    if (!actor->def->can_move) {
        actors_forget_paths(game);
    }
    if (actor->def->is_boss && !entities_include_live_boss(game)) {
        game->output.message = "The exit is open";
    }
}

void actor_react_to_damage(struct game *game, struct entity *actor) {
    const struct thing_def *def = actor->def;
    if (actor->health == 0) {
        die(game, actor);
        return;
    }
    if (actor->state == ENTITY_UNAWARE) {
        actor_wake(game, actor);
    }
    int phase = (def->health - actor->health) * def->phase_count / def->health;
    if (phase > actor->phase) {
        actor->phase = phase;
        actor_enter(actor, ENTITY_ROARING, ROAR_TICKS);
        emit_sound(game, SOUND_BOSS_ROAR, actor->at);
    } else if (actor->state != ENTITY_FLINCHING) {
        emit_sound(game, SOUND_ENEMY_HIT, actor->at);
        if (game_roll(game, def->flinch_percent)) {
            actor_enter(actor, ENTITY_FLINCHING, FLINCH_TICKS);
        }
    }
}

void actor_stun(struct entity *actor, int ticks) {
    if (entity_is_live_enemy(actor) && !actor->def->is_boss) {
        actor_enter(actor, ENTITY_FLINCHING, ticks);
    }
}

void actor_collapse(struct game *game, struct entity *actor) {
    fixed floor_z = kind_under(&game->world, actor->at)->floor_z;
    actor->at.z = approach(actor->at.z, floor_z, WRECK_FALL_SPEED);
    if (actor->def->is_boss && actor->timer % 10 == 1) {
        struct point3 at = actor->at;
        at.z += actor->timer * FIXED_ONE / DYING_TICKS + FIXED(1, 4);
        effect_start(game, game_defs(game)->explosion, at);
        emit_sound(game, SOUND_EXPLOSION, at);
    }
    bool is_blast_due = actor->timer == DYING_TICKS - BLAST_DELAY_TICKS;
    if (is_blast_due && actor->def->blast.radius > 0) {
        blast_set_off(game, &actor->def->blast, actor_eye(actor), BY_PLAYER);
    } else if (is_blast_due) {
        upgrades_explode_wreck(game, actor);
    }
    if (actor->timer == 0 && actor->at.z == floor_z) {
        actor->state = ENTITY_WRECKED;
        if (actor->times_repaired == 0) {
            entity_drop_loot(game, actor);
        }
    }
}
