#include "game/occupancy.h"

#include "game/actors/actor.h"
#include "game/pool.h"

/* An occupant is 0, or one more than an entity's index, with this bit where there are others. */
enum {
    IS_SHARED = 0x8000
};

_Static_assert((int)MAX_ENTITIES < (int)IS_SHARED, "an occupant has room for any index");

static uint16_t *occupant_of(const struct game *game, int x, int y) {
    return &game->occupants[y * game->world.grid.width + x];
}

static void hold(const struct game *game, const struct entity *entity, int x, int y) {
    uint16_t *occupant = occupant_of(game, x, y);
    int holder = *occupant & ~IS_SHARED, own = (int)(entity - game->entities) + 1;
    if (holder != own) {
        *occupant = (uint16_t)(holder == 0 ? own : IS_SHARED | int_max(holder, own));
    }
}

static bool needs_cell(const struct entity *entity, int x, int y) {
    return entity_is_solid(entity) && ((x == entity->cell_x && y == entity->cell_y) ||
                                       (x == entity_next_x(entity) && y == entity_next_y(entity)));
}

static void release(const struct game *game, const struct entity *entity, int x, int y) {
    bool is_shared = *occupant_of(game, x, y) & IS_SHARED;
    *occupant_of(game, x, y) = 0;
    for (int i = 0; is_shared && i < game->entity_count; i++) {
        if (&game->entities[i] != entity && needs_cell(&game->entities[i], x, y)) {
            hold(game, &game->entities[i], x, y);
        }
    }
}

void entity_hold_cells(struct game *game, const struct entity *entity, bool holds) {
    for (int step = 0; step <= (entity->progress > 0); step++) {
        int x = entity->cell_x + step * course_dx(entity->course);
        int y = entity->cell_y + step * course_dy(entity->course);
        if (*occupant_of(game, x, y) & IS_SHARED) { /* a prop that it hid may come to light */
            actors_forget_paths(game);
        }
        (holds ? hold : release)(game, entity, x, y);
    }
}

struct entity *entity_in_cell(const struct game *game, int x, int y) {
    int holder = grid_contains(&game->world.grid, x, y) ? *occupant_of(game, x, y) & ~IS_SHARED : 0;
    return holder > 0 ? &game->entities[holder - 1] : NULL;
}

struct entity *entity_fixed_in_cell(const struct game *game, int x, int y) {
    struct entity *entity = entity_in_cell(game, x, y);
    return entity && !entity->def->can_move ? entity : NULL;
}

int entities_near(const struct game *game, struct point3 point,
                  struct entity *near[MAX_NEAR_ENTITIES]) {
    int count = 0;
    for (int y = fixed_floor(point.y) - 1; y <= fixed_floor(point.y) + 1; y++) {
        for (int x = fixed_floor(point.x) - 1; x <= fixed_floor(point.x) + 1; x++) {
            near[count] = entity_in_cell(game, x, y);
            count += near[count] != NULL;
        }
    }
    return count;
}
