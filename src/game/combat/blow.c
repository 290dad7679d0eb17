#include "game/combat/blow.h"

#include "game/actors/actor.h"
#include "game/emit.h"
#include "game/player/upgrades.h"

bool shooter_spares(const struct game *game, struct shooter shooter, const struct entity *entity) {
    const struct entity *enemy = entity_by_number(game, shooter.number);
    return shooter.is_hostile && entity_is_enemy(entity) && (!enemy || enemy->def == entity->def);
}

bool entity_is_shielded_from(const struct entity *entity, struct point3 from) {
    return entity->def->shield_degrees > 0 &&
           (entity->state == ENTITY_UNAWARE || entity->state == ENTITY_CHASING) &&
           angle_apart(entity->facing, point_bearing(entity->at, from)) <=
               ANGLE_DEGREES(entity->def->shield_degrees);
}

void blow_land(struct game *game, struct entity *victim, struct blow blow) {
    if (!entity_can_be_hurt(victim) || blow.damage <= 0) {
        return;
    }
    bool is_by_player = !blow.shooter.is_hostile;
    if (!blow.passes_shields && entity_is_shielded_from(victim, blow.from)) {
        emit_sound_once(game, SOUND_SHIELD_BLOCK, victim->at);
    } else {
        int damage = is_by_player ? upgrades_damage_to(game, victim, blow.damage) : blow.damage;
        damage *= is_by_player && game_has_power(game, POWER_OVERDRIVE) ? 2 : 1;
        entity_hurt(game, victim, int_max((damage * victim->def->damage_percent + 50) / 100, 1),
                    is_by_player);
        if (is_by_player) {
            upgrades_after_hit(game, victim);
        }
    }
    if (entity_is_enemy(victim)) {
        actor_retaliate(game, victim, blow.shooter);
        actors_witness(game, victim, blow.is_silent);
    }
}
