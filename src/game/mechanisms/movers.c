#include "game/mechanisms/movers.h"

#include "game/emit.h"

static bool is_occupied(void *context, int x, int y) {
    const struct game *game = context;
    struct body body = player_body(&game->player);
    return body_touches_cell(&body, x, y) || entity_in_cell(game, x, y);
}

static void door_starts_closing(void *context, int x, int y) {
    emit_cell_sound(context, SOUND_DOOR_CLOSE, x, y);
}

/* The pick-ups that it would bury are left in the cell that it came from. */
static void wall_comes_to_rest(void *context, const struct mover *wall) {
    struct game *game = context;
    for (int i = 0; i < game->entity_count; i++) {
        struct entity pickup = game->entities[i];
        if (entity_is_pickup(&pickup) && fixed_floor(pickup.at.x) == wall->x &&
            fixed_floor(pickup.at.y) == wall->y) {
            pickup.cell_x = wall->x - direction_dx(wall->direction);
            pickup.cell_y = wall->y - direction_dy(wall->direction);
            pickup.progress = 0;
            pickup.at.z = entity_resting_z(game, &pickup, pickup.cell_x, pickup.cell_y);
            entity_put(game, i, pickup);
        }
    }
}

struct world_observer movers_observer(struct game *game) {
    return (struct world_observer){is_occupied, door_starts_closing, wall_comes_to_rest, game};
}
