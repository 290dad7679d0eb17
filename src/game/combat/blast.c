#include "game/actors/actor.h"
#include "game/emit.h"
#include "game/lamps.h"
#include "game/show/shake.h"
#include "world/mover.h"

/* The share of a blast, 0 to 1, that reaches a body. Walls shelter it. */
static fixed exposure(const struct game *game, struct point3 at, fixed radius, struct body body) {
    struct point3 nearest = {body.x, body.y,
                             int_clamp(at.z, body.z + body.height / 4, body.z + body.height)};
    if (!point_is_within(at, nearest, radius + body.radius)) {
        return 0;
    }
    fixed distance = fixed_hypot(point_distance(at, nearest), nearest.z - at.z) - body.radius;
    if (distance >= radius || !sight_is_clear(&game->world, at, nearest)) {
        return 0;
    }
    return FIXED_ONE - fixed_div(int_max(distance, 0), radius);
}

bool blast_breach_wall(struct game *game, int x, int y) {
    if (!world_breach_wall(&game->world, x, y)) {
        return false;
    }
    fixed z = world_kind_at(&game->world, x, y)->floor_z + FIXED_HALF;
    struct point3 middle = {cell_centre(x), cell_centre(y), z};
    effect_start(game, game_defs(game)->explosion, middle);
    particles_scatter(game, &game_defs(game)->explosion->wall_particles, middle);
    return true;
}

static void breach_walls(struct game *game, struct point3 at) {
    int centre_x = fixed_floor(at.x), centre_y = fixed_floor(at.y);
    bool has_breached = false;
    for (int y = centre_y - BREACH_CELLS; y <= centre_y + BREACH_CELLS; y++) {
        for (int x = centre_x - BREACH_CELLS; x <= centre_x + BREACH_CELLS; x++) {
            has_breached |= blast_breach_wall(game, x, y);
        }
    }
    if (has_breached) {
        emit_sound(game, SOUND_WALL_BREACHED, at);
        actors_forget_paths(game);
    }
}

void blast_set_off(struct game *game, const struct blast *blast, struct point3 at,
                   bool is_hostile) {
    effect_start(game, game_defs(game)->explosion, at);
    emit_sound(game, SOUND_EXPLOSION, at);
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        if (entity_can_be_hurt(entity) && !(is_hostile && entity_is_enemy(entity))) {
            fixed share = exposure(game, at, blast->radius, entity_body(entity));
            entity_hurt(game, entity, fixed_mul(blast->damage, share), !is_hostile);
        }
    }
    fixed share = exposure(game, at, blast->radius, player_body(&game->player));
    player_hurt(game, fixed_mul(blast->player_damage, share), &at);
    if (!is_hostile) {
        breach_walls(game, at);
        actors_hear(game, at);
    }
    lamps_blast(game, at, blast->radius);
    marks_add_around(game, game_defs(game)->explosion->mark, at);
    shake_from_blast(game, at, blast->radius);
}
