#include "bot/traps.h"

/* A bit for each set of abilities with which a player here has no way on. A floor that hurts is no
 * trap: it ends the game by itself. */
static unsigned trapped_at(const struct reach *reach, int x, int y) {
    if (!grid_contains(&reach->game->world.grid, x, y) ||
        cleared_kind_at(reach->game, x, y)->damage > 0) {
        return 0;
    }
    return reach_at(reach, x, y)->reached & ~reach_at(reach, x, y)->safe;
}

static bool is_way_into_trap(const struct reach *reach, int x, int y) {
    unsigned trapped = trapped_at(reach, x, y);
    for (int i = 0; trapped != 0 && i < reach_origin_count(reach, x, y); i++) {
        struct cell_position at;
        const struct reach_cell *from =
            reach_find_origin(reach, x, y, i, &at) ? reach_at(reach, at.x, at.y) : NULL;
        bool is_hazard = from && cleared_kind_at(reach->game, at.x, at.y)->damage > 0;
        if (from && ((is_hazard ? from->reached : from->safe) & trapped) != 0) {
            return true;
        }
    }
    return false;
}

/* Forgets the cells of a trap, so that it is noted once, and returns how many there were. */
static int dismiss_trap(const struct reach *reach, int first, int *queue) {
    int width = reach->game->world.grid.width, count = 1;
    queue[0] = first;
    reach->cells[first].safe = reach->cells[first].reached = 0;
    for (int head = 0; head < count; head++) {
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
            int x = queue[head] % width + direction_dx(side);
            int y = queue[head] / width + direction_dy(side);
            if (trapped_at(reach, x, y) != 0) {
                reach_at(reach, x, y)->safe = reach_at(reach, x, y)->reached = 0;
                queue[count++] = y * width + x;
            }
        }
    }
    return count;
}

bool traps_note(const struct reach *reach, struct report *report) {
    const struct level *level = reach->game->world.level;
    int *queue = calloc((size_t)level->grid.width * level->grid.height, sizeof *queue);
    for (int y = 0; queue && y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width && !report_has_overflowed(report); x++) {
            if (!is_way_into_trap(reach, x, y)) {
                continue;
            }
            bool is_for_some = reach_at(reach, x, y)->safe != 0;
            int count = dismiss_trap(reach, y * level->grid.width + x, queue);
            report_note(report, level_cell_position(level, x, y),
                        "a place of %d cell%s, from %d,%d, can be entered but not left%s", count,
                        count == 1 ? "" : "s", x, y,
                        is_for_some ? " by a player who has yet to find a key or weapon" : "");
        }
    }
    free(queue);
    return queue != NULL;
}
