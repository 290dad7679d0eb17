#include "bot/pilot/terrain.h"

#include "world/sector.h"

#define CLEARANCE FIXED(3, 10) /* the player's radius and a margin */
#define LINE_STEP FIXED(1, 4)

bool terrain_is_plain_cell(const struct game *game, int x, int y, fixed z) {
    cell_code cell = world_cell(&game->world, x, y);
    const struct cell_kind *kind = world_kind(&game->world, cell);
    /* A door that the player is already in cannot close. */
    struct body body = player_body(&game->player);
    bool is_held_open =
        world_door_gap(&game->world, cell) == FIXED_ONE && body_touches_cell(&body, x, y);
    const struct cell_kind *under =
        world_kind_at(&game->world, fixed_floor(body.x), fixed_floor(body.y));
    bool is_same_sector = kind->lift == under->lift && (kind->is_lift || kind->tag == under->tag);
    bool takes_away = kind->is_secret_exit || (kind->teleport != TAG_NONE && kind != under) ||
                      world_is_crushing(&game->world, kind) ||
                      ((kind->is_lift || kind->is_moving) && !is_same_sector);
    return (kind->shape == CELL_OPEN || is_held_open) && !takes_away &&
           !world_mover(&game->world, cell, MOVER_WALL) && kind->damage == 0 &&
           abs(kind->floor_z - z) <= STEP_WALKED &&
           cell_kind_ceiling_z(kind) >= int_max(z, kind->floor_z) + PLAYER_HEIGHT &&
           !entity_fixed_in_cell(game, x, y);
}

bool terrain_is_plain_line(const struct game *game, struct point3 to) {
    struct point3 from = player_eye(&game->player);
    fixed z = game->player.feet_z;
    int steps = point_distance(from, to) / LINE_STEP + 1;
    for (int step = 1; step <= steps; step++) {
        struct point3 at = point_lerp(from, to, FIXED(step, steps));
        /* The player may start with less margin than that. */
        fixed reach = step == 1 ? PLAYER_RADIUS / 2 : CLEARANCE;
        for (int corner = 1; corner < COURSE_COUNT; corner += 2) {
            if (!terrain_is_plain_cell(game, fixed_floor(at.x + course_dx(corner) * reach),
                                       fixed_floor(at.y + course_dy(corner) * reach), z)) {
                return false;
            }
        }
        z = terrain_floor_z(game, fixed_floor(at.x), fixed_floor(at.y));
    }
    return true;
}

struct point3 terrain_passing_point(const struct game *game, int x, int y, struct point3 from,
                                    struct point3 to) {
    const struct entity *obstacle = lasting_obstacle_at(game, x, y);
    struct point3 middle = {cell_centre(x), cell_centre(y), terrain_floor_z(game, x, y)},
                  best = middle;
    fixed shortest = INT32_MAX;
    for (int course = 0; obstacle && course < COURSE_COUNT; course++) {
        struct point3 point = point_along(middle, (struct aim){course_heading(course), 0},
                                          obstacle->def->radius + PLAYER_RADIUS);
        struct body body = {point.x, point.y, point.z + STEP_WALKED, PLAYER_RADIUS,
                            PLAYER_CROUCHED_HEIGHT - STEP_WALKED};
        fixed longer_leg = int_max(point_distance(from, point), point_distance(point, to));
        if (longer_leg < shortest && body_fits(&game->world, &body)) {
            shortest = longer_leg;
            best = point;
        }
    }
    return best;
}

bool terrain_is_safe(const struct world *world, const struct cell_kind *kind) {
    return kind->shape == CELL_OPEN && kind->damage == 0 && !world_is_crushing(world, kind);
}

bool terrain_scenery_stops_shot(const struct game *game, struct point3 eye, struct point3 mark) {
    const fixed spacing = FIXED(1, 16);
    int samples = point_distance(eye, mark) / spacing;
    for (int i = 1; i < samples; i++) {
        struct point3 at = point_lerp(eye, mark, FIXED(i, samples));
        const struct entity *scenery =
            lasting_obstacle_at(game, fixed_floor(at.x), fixed_floor(at.y));
        if (scenery && point_is_within(at, scenery->at, scenery->def->radius) &&
            at.z < scenery->at.z + scenery->def->height) {
            return true;
        }
    }
    return false;
}
