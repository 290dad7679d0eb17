#include "bot/pilot/demolition.h"

#include "bot/pilot/traits.h"
#include "game/combat/shot.h"

#define SAFE_DISTANCE (BLAST_RANGE + PLAYER_RADIUS)
#define DEMOLITION_RANGE FIXED(5, 1)

void demolition_shoot(struct steering *steering, const struct entity *thing, struct point3 mark) {
    const struct game *game = steering->game;
    struct point3 eye = player_eye(&game->player);
    struct point3 back = point_along(eye, (struct aim){point_bearing(mark, eye), 0}, FIXED_HALF);
    bool retreats = point_is_within(eye, mark, SAFE_DISTANCE) && terrain_is_plain_line(game, back);
    bool is_pending = thing && !entity_can_be_hurt(thing);
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        is_pending |=
            game->projectiles[i].ticks_left > 0 && !game->projectiles[i].shooter.is_hostile;
    }
    const struct weapon_def *weapon =
        thing ? &game_defs(game)->weapons[FIRST_WEAPON] : find_breaching_weapon(game);
    steering_move_to(steering, retreats ? back : eye, CRUISE_SPEED);
    steering_shoot_at(steering, mark, weapon, !retreats && !is_pending);
    steering->command.buttons |= COMMAND_RAISE;
}

/* Where to aim at the wall or thing that bars the way to a waypoint. False if that is hidden. */
static bool find_mark(const struct game *game, const struct waypoint *to, struct point3 *mark) {
    const struct entity *thing = entity_fixed_in_cell(game, to->x, to->y);
    struct point3 eye = player_eye(&game->player);
    if (thing) {
        return shot_find_aim_point(game, eye, thing, mark);
    }
    *mark = to->point;
    mark->x -= move_offset_sign(to->offset).dx * FIXED(2, 5);
    mark->y -= move_offset_sign(to->offset).dy * FIXED(2, 5);
    mark->z = terrain_floor_z(game, to[-1].x, to[-1].y) + FIXED(2, 5);
    struct sight_hit hit;
    return sight_find_hit(&game->world, eye, *mark, &hit) && hit.cell_x == to->x &&
           hit.cell_y == to->y;
}

bool demolition_clear_way(struct steering *steering, const struct waypoint *to) {
    const struct game *game = steering->game;
    struct point3 eye = player_eye(&game->player), mark;
    bool is_ready = point_is_within(eye, to->point, DEMOLITION_RANGE) &&
                    game->player.air_ticks == 0 && find_mark(game, to, &mark) &&
                    !terrain_scenery_stops_shot(game, eye, mark);
    if (is_ready) {
        demolition_shoot(steering, entity_fixed_in_cell(game, to->x, to->y), mark);
    }
    return is_ready;
}
