#include "game/combat/ray.h"

#include "game/combat/shot.h"
#include "game/lamps.h"

/* Enough for a wall one cell thick that is met at a slant, and too little for two. */
#define THICKEST_WALL FIXED(7, 4)
#define PROBE_STEP FIXED(1, 16)

struct ray {
    fixed length;
    int surface_count;
    struct sight_hit surfaces[2]; /* the one that it goes into, and the one that then stops it */
};

static bool is_out_of_wall(const struct world *world, struct point3 at,
                           const struct sight_hit *entry) {
    int x = fixed_floor(at.x), y = fixed_floor(at.y);
    const struct cell_kind *kind = world_kind_at(world, x, y);
    return (x != entry->cell_x || y != entry->cell_y) && kind->shape != CELL_WALL &&
           at.z >= kind->floor_z && at.z <= cell_kind_ceiling_z(kind);
}

/* Goes on from `start` along the line until it meets a surface, or has come `range`. */
static bool extend(struct ray *ray, const struct world *world, struct point3 from, struct aim aim,
                   fixed start, fixed range) {
    struct sight_hit *surface = &ray->surfaces[ray->surface_count];
    bool is_stopped = sight_find_hit(world, point_along(from, aim, start),
                                     point_along(from, aim, range), surface);
    ray->length = is_stopped ? fixed_lerp(start, range, surface->fraction) : range;
    ray->surface_count += is_stopped;
    return is_stopped;
}

static struct ray trace(const struct world *world, struct point3 from, struct aim aim,
                        fixed range) {
    struct ray ray = {0};
    if (!extend(&ray, world, from, aim, 0, range) || ray.surfaces->surface == SIGHT_HIT_FLOOR ||
        ray.surfaces->surface == SIGHT_HIT_CEILING) {
        return ray;
    }
    fixed furthest = int_min(ray.length + THICKEST_WALL, range);
    for (fixed along = ray.length + PROBE_STEP; along < furthest; along += PROBE_STEP) {
        if (is_out_of_wall(world, point_along(from, aim, along), ray.surfaces)) {
            extend(&ray, world, from, aim, along, range);
            break;
        }
    }
    return ray;
}

bool ray_reaches(const struct world *world, struct point3 from, struct point3 to) {
    fixed distance = point_distance(from, to);
    return trace(world, from, aim_between(from, to), distance).length == distance;
}

void ray_fire(struct game *game, struct aim aim, const struct weapon_def *weapon) {
    struct point3 eye = player_eye(&game->player);
    const struct effect_def *spark = game_defs(game)->spark;
    struct ray ray = trace(&game->world, eye, aim, SHOT_RANGE);
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        fixed distance =
            entity_can_be_hurt(entity) ? shot_distance_to(entity, eye, aim) : SHOT_RANGE;
        if (distance < ray.length) {
            effect_start(game, spark,
                         point_along(eye, aim, int_max(distance - entity->def->radius, 0)));
            blow_land(game, entity,
                      (struct blow){BY_PLAYER, weapon->damage, eye, .passes_shields = true,
                                    .is_silent = game_weapon_is_silent(game)});
        }
    }
    for (int i = 0; i < ray.surface_count; i++) {
        effect_start(game, spark, ray.surfaces[i].point);
        effect_hit_surface(game, weapon->beam ? weapon->beam : spark, &ray.surfaces[i]);
        lamps_hit_surface(game, &ray.surfaces[i]);
    }
    lamps_hit_along(game, eye, aim, ray.length);
    beam_start(game, weapon->beam, point_along(eye, aim, ray.length));
}
