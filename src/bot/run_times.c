#include "bot/run_times.h"

enum {
    STRAIGHT = 10, /* the length of a step */
    DIAGONAL = 13, /* a little short, since a real run cuts every corner */
};

static int cell_count(const struct run_times *times) {
    return times->reach->game->world.grid.width * times->reach->game->world.grid.height;
}

bool run_times_create(struct run_times *times, const struct reach *reach) {
    times->reach = reach;
    times->lengths = calloc(cell_count(times), sizeof *times->lengths);
    return cell_queue_create(&times->queue, cell_count(times)) && times->lengths;
}

void run_times_destroy(struct run_times *times) {
    free(times->lengths);
    cell_queue_destroy(&times->queue);
}

static int length_of(struct move_offset offset) {
    int dx = abs(offset.dx), dy = abs(offset.dy);
    return STRAIGHT * abs(dx - dy) + DIAGONAL * int_min(dx, dy);
}

/* False for a cell that the search has not entered. */
static bool offer(struct run_times *times, struct cell_position to, int length) {
    int cell = to.y * times->reach->game->world.grid.width + to.x;
    if (times->reach->cells[cell].reached == 0) {
        return false;
    }
    if (length < times->lengths[cell]) {
        times->lengths[cell] = length;
        cell_queue_add(&times->queue, cell);
    }
    return true;
}

/* Two steps at right angles count as one diagonal. */
static void cut_corners(struct run_times *times, struct cell_position corner,
                        struct move_offset first, int length) {
    for (uint32_t left = reach_at(times->reach, corner.x, corner.y)->moves; left != 0;
         left &= left - 1) {
        struct move_offset second = move_offsets[__builtin_ctz(left)];
        if (length_of(second) == STRAIGHT && first.dx * second.dx + first.dy * second.dy == 0) {
            offer(times, move_end(times->reach->game->world.level, corner.x, corner.y, second),
                  length + DIAGONAL);
        }
    }
}

void run_times_measure(struct run_times *times, struct cell_position from) {
    const struct level *level = times->reach->game->world.level;
    event_id trigger = cleared_kind_at(times->reach->game, from.x, from.y)->trigger;
    for (int cell = 0; cell < cell_count(times); cell++) {
        struct cell_position at = {cell % level->grid.width, cell / level->grid.width};
        times->lengths[cell] = RUN_NEVER;
        if (trigger != EVENT_NONE && level_kind_at(level, at.x, at.y)->trigger == trigger) {
            offer(times, at, 0);
        }
    }
    offer(times, from, 0);
    while (times->queue.count > 0) {
        int cell = cell_queue_take(&times->queue), length = times->lengths[cell];
        for (uint32_t left = times->reach->cells[cell].moves; left != 0; left &= left - 1) {
            struct move_offset offset = move_offsets[__builtin_ctz(left)];
            struct cell_position to =
                move_end(level, cell % level->grid.width, cell / level->grid.width, offset);
            if (offer(times, to, length + length_of(offset)) && length_of(offset) == STRAIGHT) {
                cut_corners(times, to, offset, length);
            }
        }
    }
}

static int ticks_for(int length) {
    return length == RUN_NEVER ? RUN_NEVER
                               : (int)((int64_t)length * FIXED_ONE / STRAIGHT / RUN_SPEED);
}

/* Whether a move could be made if only its last cell were at the right height. */
static bool could_lead_there(const struct game *game, int x, int y, struct move_offset offset) {
    struct move_offset step = move_offset_sign(offset);
    const struct cell_kind *next = world_kind_at(&game->world, x + step.dx, y + step.dy);
    return length_of(offset) <= STRAIGHT ||
           (next->shape == CELL_OPEN &&
            (next->damage > 0 || next->floor_z < cleared_kind_at(game, x, y)->floor_z));
}

int run_times_to_any(const struct run_times *times, const struct cell_list *cells) {
    const struct grid *grid = &times->reach->game->world.grid;
    int least = RUN_NEVER;
    for (int i = 0; i < cells->count; i++) {
        for (int way = 0; way <= MOVE_OFFSET_COUNT; way++) {
            struct move_offset offset =
                way < MOVE_OFFSET_COUNT ? move_offsets[way] : (struct move_offset){0};
            int x = cells->at[i].x - offset.dx, y = cells->at[i].y - offset.dy;
            if (grid_contains(grid, x, y) && times->lengths[y * grid->width + x] != RUN_NEVER &&
                could_lead_there(times->reach->game, x, y, offset)) {
                least = int_min(least, times->lengths[y * grid->width + x] + length_of(offset));
            }
        }
    }
    return ticks_for(least);
}

int run_times_to_exit(const struct run_times *times) {
    const struct level *level = times->reach->game->world.level;
    int least = RUN_NEVER;
    for (int cell = 0; cell < cell_count(times); cell++) {
        if (level_kind_at(level, cell % level->grid.width, cell / level->grid.width)->is_exit) {
            least = int_min(least, times->lengths[cell]);
        }
    }
    return ticks_for(least);
}
