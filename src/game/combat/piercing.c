#include "game/combat/piercing.h"

#include "game/combat/shot.h"
#include "game/lamps.h"

/* Enough for a wall one cell thick that is met at a slant, and too little for two. */
#define THICKEST_WALL FIXED(7, 4)
#define PROBE_STEP FIXED(1, 16)

struct path {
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
static bool extend(struct path *path, const struct world *world, struct point3 from, struct aim aim,
                   fixed start, fixed range) {
    struct sight_hit *surface = &path->surfaces[path->surface_count];
    bool is_stopped = sight_find_hit(world, point_along(from, aim, start),
                                     point_along(from, aim, range), surface);
    path->length = is_stopped ? fixed_lerp(start, range, surface->fraction) : range;
    path->surface_count += is_stopped;
    return is_stopped;
}

static struct path trace(const struct world *world, struct point3 from, struct aim aim,
                         fixed range) {
    struct path path = {0};
    if (!extend(&path, world, from, aim, 0, range) || path.surfaces->surface == SIGHT_HIT_FLOOR ||
        path.surfaces->surface == SIGHT_HIT_CEILING) {
        return path;
    }
    fixed furthest = int_min(path.length + THICKEST_WALL, range);
    for (fixed along = path.length + PROBE_STEP; along < furthest; along += PROBE_STEP) {
        if (is_out_of_wall(world, point_along(from, aim, along), path.surfaces)) {
            extend(&path, world, from, aim, along, range);
            break;
        }
    }
    return path;
}

bool piercing_shot_reaches(const struct world *world, struct point3 from, struct point3 to) {
    fixed distance = point_distance(from, to);
    return trace(world, from, aim_between(from, to), distance).length == distance;
}

void piercing_shot_fire(struct game *game, struct aim aim, const struct weapon_def *weapon) {
    struct point3 eye = player_eye(&game->player);
    const struct effect_def *spark = game_defs(game)->spark;
    struct path path = trace(&game->world, eye, aim, SHOT_RANGE);
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        fixed distance =
            entity_can_be_hurt(entity) ? shot_distance_to(entity, eye, aim) : SHOT_RANGE;
        if (distance < path.length) {
            effect_start(game, spark,
                         point_along(eye, aim, int_max(distance - entity->def->radius, 0)));
            blow_land(game, entity,
                      (struct blow){BY_PLAYER, weapon->damage, eye, .passes_shields = true,
                                    .is_silent = game_weapon_is_silent(game)});
        }
    }
    for (int i = 0; i < path.surface_count; i++) {
        effect_start(game, spark, path.surfaces[i].point);
        effect_hit_surface(game, weapon->beam ? weapon->beam : spark, &path.surfaces[i]);
        lamps_hit_surface(game, &path.surfaces[i]);
    }
    lamps_hit_along(game, eye, aim, path.length);
    beam_start(game, weapon->beam, point_along(eye, aim, path.length));
}
