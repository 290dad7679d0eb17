#include "bot/pilot/prospects.h"

#include <string.h>

static int cell_count(const struct prospects *prospects) {
    return prospects->game->world.grid.width * prospects->game->world.grid.height;
}

bool prospects_create(struct prospects *prospects, const struct game *game) {
    *prospects = (struct prospects){.game = game};
    prospects->sets = calloc(cell_count(prospects), sizeof *prospects->sets);
    prospects->moves = calloc(cell_count(prospects), sizeof *prospects->moves);
    prospects->needs = calloc(cell_count(prospects), sizeof *prospects->needs);
    return cell_queue_create(&prospects->queue, cell_count(prospects)) && prospects->sets &&
           prospects->moves && prospects->needs;
}

void prospects_destroy(struct prospects *prospects) {
    free(prospects->sets);
    free(prospects->moves);
    free(prospects->needs);
    cell_queue_destroy(&prospects->queue);
}

bool exit_is_wanted(const struct game *game, const struct cell_kind *kind) {
    for (int i = 0; kind->is_secret_exit && i < game->world.level->kind_count; i++) {
        if (game->world.kinds[i].is_exit && !game->world.kinds[i].is_secret_exit) {
            return false;
        }
    }
    return kind->is_exit;
}

void prospects_add(struct prospects *prospects, int x, int y, uint32_t set) {
    int cell = y * prospects->game->world.grid.width + x;
    if ((set & ~prospects->sets[cell]) != 0) {
        cell_queue_add(&prospects->queue, cell);
    }
    prospects->sets[cell] |= set;
}

static void find_moves_from(struct prospects *prospects, int x, int y) {
    const struct game *game = prospects->game;
    int width = game->world.grid.width;
    struct move moves[MOVE_OFFSET_COUNT];
    uint32_t possible = prospects->moves[y * width + x] = moves_find_all(game, x, y, moves);
    for (; possible != 0; possible &= possible - 1) {
        int i = __builtin_ctz(possible);
        prospects->needs[(y + move_offsets[i].dy) * width + x + move_offsets[i].dx] =
            (uint8_t)moves[i].needs;
    }
    if (exit_is_wanted(game, world_kind_at(&game->world, x, y))) {
        prospects_add(prospects, x, y, PROSPECT_EXIT_NOW | PROSPECT_EXIT_EVER);
    }
}

void prospects_begin(struct prospects *prospects) {
    const struct game *game = prospects->game;
    memset(prospects->sets, 0, cell_count(prospects) * sizeof *prospects->sets);
    for (int y = 0; y < game->world.grid.height; y++) {
        for (int x = 0; x < game->world.grid.width; x++) {
            find_moves_from(prospects, x, y);
        }
    }
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        prospects_add(prospects, entity->cell_x, entity->cell_y,
                      entity_is_live_boss(entity)
                          ? PROSPECT_BOSS
                          : abilities_given_by(entity) & ~abilities_of(game));
    }
}

/* To every cell from which a move into `entrance` ends at `end`. */
static void spread_through(struct prospects *prospects, struct cell_position entrance,
                           struct cell_position end, uint32_t set) {
    const struct level *level = prospects->game->world.level;
    for (int i = 0; i < MOVE_OFFSET_COUNT; i++) {
        int x = entrance.x - move_offsets[i].dx, y = entrance.y - move_offsets[i].dy;
        if (grid_contains(&level->grid, x, y) &&
            (prospects->moves[y * level->grid.width + x] >> i & 1) != 0) {
            struct cell_position to = move_end(level, x, y, move_offsets[i]);
            prospects_add(prospects, x, y, to.x == end.x && to.y == end.y ? set : 0);
        }
    }
}

void prospects_spread(struct prospects *prospects) {
    const struct level *level = prospects->game->world.level;
    unsigned abilities = abilities_of(prospects->game);
    while (prospects->queue.count > 0) {
        int cell = cell_queue_take(&prospects->queue);
        struct cell_position end = {cell % level->grid.width, cell / level->grid.width};
        uint32_t set =
            prospects->sets[cell] &
            ((prospects->needs[cell] & ~abilities) == 0 ? UINT32_MAX : PROSPECT_EXIT_EVER);
        for (int i = entrance_count(level, end.x, end.y); i-- > 0;) {
            spread_through(prospects, entrance_at(level, end.x, end.y, i), end, set);
        }
    }
}
