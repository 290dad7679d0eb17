#include "game/combat/blast.h"

#include "game/actors/actor.h"
#include "game/combat/breach.h"
#include "game/emit.h"
#include "game/lamps.h"
#include "game/visuals/shake.h"

/* The share of a blast, 0 to 1, that reaches a body. Walls shelter it. */
static fixed exposure(const struct game *game, struct point3 at, fixed radius, struct body body) {
    struct point3 nearest = {body.x, body.y,
                             int_clamp(at.z, body.z + body.height / 4, body.z + body.height)};
    if (!point_is_within(at, nearest, radius + body.radius)) {
        return 0;
    }
    fixed distance = point_distance_3d(at, nearest) - body.radius;
    if (distance >= radius || !sight_is_clear(&game->world, at, nearest)) {
        return 0;
    }
    return FIXED_ONE - fixed_div(int_max(distance, 0), radius);
}

void blast_set_off(struct game *game, const struct blast *blast, struct point3 at,
                   struct shooter shooter) {
    effect_start(game, game_defs(game)->explosion, at);
    emit_sound(game, SOUND_EXPLOSION, at);
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        if (entity_can_be_hurt(entity) && !shooter_spares(game, shooter, entity)) {
            fixed share = exposure(game, at, blast->radius, entity_body(entity));
            blow_land(game, entity,
                      (struct blow){shooter, fixed_mul(blast->damage, share), at,
                                    .passes_shields = true});
        }
    }
    fixed share = exposure(game, at, blast->radius, player_body(&game->player));
    player_hurt(game,
                game_apply_bonus(game, BONUS_HAZARD_DAMAGE, fixed_mul(blast->player_damage, share)),
                &at);
    if (!shooter.is_hostile) {
        breach_walls_round(game, at);
        actors_hear(game, at);
    }
    lamps_blast(game, at, blast->radius);
    marks_add_around(game, game_defs(game)->explosion->mark, at);
    shake_from_blast(game, at, blast->radius);
}
