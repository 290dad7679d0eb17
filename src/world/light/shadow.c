#include "world/light/shadow.h"

#include <string.h>

void shadow_begin(struct shadow *shadow, const struct sample_plan *plan,
                  int (*look)(const void *context, const struct spot *spot), const void *context) {
    shadow->plan = plan;
    shadow->look = look;
    shadow->context = context;
    memset(shadow->seen, -1, plan->rows * sizeof shadow->seen[0]);
}

static int look_now(struct shadow *shadow, int column, int row) {
    struct spot spot = sample_plan_spot(shadow->plan, column, row);
    int seen = shadow->look(shadow->context, &spot);
    shadow->seen[row][column] = (int8_t)seen;
    return seen;
}

static inline int look_once(struct shadow *shadow, int column, int row) {
    return shadow->seen[row][column] >= 0 ? shadow->seen[row][column]
                                          : look_now(shadow, column, row);
}

int shadow_at(struct shadow *shadow, int column, int row) {
    const struct sample_plan *plan = shadow->plan;
    if (plan->columns < MAX_GRID_COLUMNS) {
        return look_once(shadow, column, row);
    }
    int left = column & ~1, right = column + (column & 1);
    int low = row & ~1, high = int_min(row + (row & 1), plan->rows - 1);
    int seen = look_once(shadow, left, low);
    bool agree = look_once(shadow, right, low) == seen && look_once(shadow, left, high) == seen &&
                 look_once(shadow, right, high) == seen;
    return agree ? seen : look_once(shadow, column, row);
}
