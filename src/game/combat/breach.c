#include "game/combat/breach.h"

#include "game/actors/actor.h"
#include "game/emit.h"
#include "game/visuals/shake.h"
#include "world/mover.h"

#define BRICK_RANGE FIXED(5, 2)
#define BREACH_SHAKE FIXED(2, 1)
#define SHAKE_RANGE FIXED(16, 1)

enum {
    BRICK_DAMAGE = 25,
    STUN_TICKS = 150,
    RUBBLE_TICKS = 45,
    MAX_BREACHED = (2 * BREACH_CELLS + 1) * (2 * BREACH_CELLS + 1),
};

static struct point3 middle_of(const struct game *game, int x, int y) {
    return (struct point3){cell_centre(x), cell_centre(y),
                           world_kind_at(&game->world, x, y)->floor_z + FIXED_HALF};
}

/* It never takes the slots that loot may need. */
static void leave_rubble(struct game *game, int x, int y) {
    if (game->entity_count < game->world.level->thing_count + SPARE_ENTITIES) {
        entity_spawn(game, &(struct placed_thing){game_defs(game)->rubble, .x = x, .y = y});
    }
}

bool breach_wall(struct game *game, int x, int y) {
    if (!world_breach_wall(&game->world, x, y)) {
        return false;
    }
    const struct effect_def *breach = game_defs(game)->breach;
    struct point3 middle = middle_of(game, x, y);
    effect_start(game, breach, middle);
    leave_rubble(game, x, y);
    fixed distance = point_distance(middle, player_eye(&game->player));
    if (distance < SHAKE_RANGE) {
        shake_start(game, fixed_mul(BREACH_SHAKE, FIXED_ONE - fixed_div(distance, SHAKE_RANGE)));
    }
    game->visuals.rubble_at = middle;
    game->visuals.rubble_ticks = RUBBLE_TICKS;
    return true;
}

static bool is_hit_by_bricks(const struct game *game, const struct entity *enemy,
                             const struct point3 *holes, int count) {
    for (int i = 0; i < count; i++) {
        if (point_is_within(holes[i], enemy->at, BRICK_RANGE) &&
            sight_is_clear(&game->world, holes[i], entity_middle(enemy))) {
            return true;
        }
    }
    return false;
}

void breach_walls_round(struct game *game, struct point3 at) {
    struct point3 holes[MAX_BREACHED];
    int count = 0, centre_x = fixed_floor(at.x), centre_y = fixed_floor(at.y);
    for (int y = centre_y - BREACH_CELLS; y <= centre_y + BREACH_CELLS; y++) {
        for (int x = centre_x - BREACH_CELLS; x <= centre_x + BREACH_CELLS; x++) {
            if (breach_wall(game, x, y)) {
                holes[count++] = middle_of(game, x, y);
            }
        }
    }
    if (count == 0) {
        return;
    }
    emit_sound(game, SOUND_WALL_BREACHED, at);
    actors_forget_paths(game);
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *enemy = &game->entities[i];
        if (entity_is_live_enemy(enemy) && is_hit_by_bricks(game, enemy, holes, count)) {
            blow_land(game, enemy,
                      (struct blow){BY_PLAYER, BRICK_DAMAGE, at, .passes_shields = true});
            actor_stun(enemy, STUN_TICKS);
        }
    }
}

void breach_tick(struct game *game) {
    if (game->visuals.rubble_ticks > 0 && --game->visuals.rubble_ticks == 0) {
        emit_sound(game, SOUND_RUBBLE, game->visuals.rubble_at);
    }
}
