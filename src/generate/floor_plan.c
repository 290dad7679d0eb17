#include "generate/floor_plan.h"

#include "base/hash.h"

#include <string.h>

void floor_plan_note_fault(struct floor_plan *plan, int room, const char *what, struct span text) {
    const struct embedded_file *piece = plan->rooms[room].piece;
    if (!plan->has_fault) {
        error_set(&plan->fault, "%s with %s: %s '%.*s'", piece ? piece->file_name : "a floor",
                  plan->theme_file->file_name, what, SPAN_SHOWN(text));
    }
    plan->has_fault = true;
}

void floor_plan_begin(struct floor_plan *plan, uint32_t seed, int depth, int attempt) {
    memset(plan, 0, sizeof *plan);
    plan->seed = seed;
    plan->depth = depth;
    struct random of_run = {seed};
    plan->random.state = hash_add(hash_add(random_next(&of_run), depth), attempt);
    plan->random.state = random_next(&plan->random);
    plan->tilemap.pool = plan->piece.pool = &plan->pool;
}

void floor_plan_measure_from_entrance(struct floor_plan *plan, int room) {
    plan->queue[0] = plan->rooms[room].entrance;
    tilemap_measure_walks(&plan->tilemap, room, plan->queue, 1, plan->steps);
}

void floor_plan_measure_from_doorways(struct floor_plan *plan, int room) {
    int count = 0;
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (plan->tilemap.cells[at].is_kept_clear && plan->tilemap.cells[at].room == room) {
            plan->queue[count++] = at;
        }
    }
    tilemap_measure_walks(&plan->tilemap, room, plan->queue, count, plan->steps);
}

int floor_plan_shuffle_cells(struct floor_plan *plan, int room) {
    int count = 0;
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (!tilemap_is_empty(&plan->tilemap, at) && plan->tilemap.cells[at].room == room) {
            int other = random_between(&plan->random, 0, count);
            plan->queue[count++] = plan->queue[other];
            plan->queue[other] = at;
        }
    }
    return count;
}
