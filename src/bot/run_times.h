/* How soon a running player could be in each cell, by the moves that a search has found so far.
 * It errs on the quick side: doors, lifts and robots take no time. */
#pragma once

#include "bot/cell_queue.h"
#include "bot/reach_map.h"

enum {
    RUN_NEVER = INT32_MAX
};

struct run_times {
    const struct reach *reach;
    int *lengths; /* by cell */
    struct cell_queue queue;
};

/* False when out of memory. Destroy it whatever the result. */
bool run_times_create(struct run_times *times, const struct reach *reach);
void run_times_destroy(struct run_times *times);

/* If that cell is a trigger, the run may start from any cell of the same trigger. */
void run_times_measure(struct run_times *times, struct cell_position from);

/* In ticks, or RUN_NEVER. The first is to within a move of any of the cells. */
int run_times_to_any(const struct run_times *times, const struct cell_list *cells);
int run_times_to_exit(const struct run_times *times);
