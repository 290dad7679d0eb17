#include "world/sight.h"

#include "world/obstacle.h"

#include <stdlib.h>

/* Places along the line are fractions of its length, in these units. */
#define WHOLE_LINE ((int64_t)1 << 30)
#define NEVER (2 * WHOLE_LINE)

enum {
    AXIS_Z = 2
};

struct line {
    const struct world *world;
    fixed start[3], delta[3];
    int cell[2];
    /* Whether it is in the open air of this cell, under a ceiling, or over a wall or roof. */
    enum {
        UNDER_SKY,
        INDOORS,
        OVERHEAD
    } layer;
    int64_t entered, leaves; /* this cell */
    struct sight_hit *hit;
};

static fixed line_at(const struct line *line, int axis, int64_t place) {
    return line->start[axis] + (fixed)(line->delta[axis] * place / WHOLE_LINE);
}

/* Where the line has `value` along `axis`, which is not one that it is square to. */
static int64_t line_reaches(const struct line *line, int axis, fixed value) {
    return ((int64_t)value - line->start[axis]) * WHOLE_LINE / line->delta[axis];
}

static bool record_hit(const struct line *line, enum sight_surface surface, int64_t place) {
    if (line->hit == NULL) {
        return true;
    }
    fixed longest = int_max(int_max(abs(line->delta[AXIS_X]), abs(line->delta[AXIS_Y])),
                            int_max(abs(line->delta[AXIS_Z]), 1));
    int64_t standoff = WHOLE_LINE * FIXED(1, 128) / longest;
    int64_t before = place > standoff ? place - standoff : 0;
    *line->hit = (struct sight_hit){
        .surface = surface,
        .cell_x = line->cell[AXIS_X],
        .cell_y = line->cell[AXIS_Y],
        .point = {line_at(line, AXIS_X, before), line_at(line, AXIS_Y, before),
                  line_at(line, AXIS_Z, before)},
        .fraction = (fixed)(place / (WHOLE_LINE / FIXED_ONE)),
    };
    return true;
}

/* Settles which layer of the cell the line has come into. True if it ran into the side instead. */
static bool hits_side(struct line *line, const struct cell_kind *kind) {
    fixed z = line_at(line, AXIS_Z, line->entered);
    bool is_wall = kind->shape == CELL_WALL;
    if (!is_wall && z < kind->floor_z) {
        return true;
    }
    if (!is_wall && cell_kind_has_sky(kind)) {
        line->layer = UNDER_SKY;
        return false;
    }
    if (line->layer != INDOORS && z >= kind->roof_z) {
        line->layer = OVERHEAD;
        return false;
    }
    /* From indoors a wall reaches the ceiling, so nothing comes in over one either. */
    bool came_over = line->layer == OVERHEAD;
    line->layer = INDOORS;
    return is_wall || came_over || z > kind->top_z;
}

/* Where the line is first within the box and this cell, from `low_z` to `high_z`; or NEVER. */
static int64_t meets_box(const struct line *line, const struct box *box, fixed low_z,
                         fixed high_z) {
    const fixed low[] = {box->low[AXIS_X], box->low[AXIS_Y], low_z};
    const fixed high[] = {box->high[AXIS_X], box->high[AXIS_Y], high_z};
    int64_t first = line->entered;
    int64_t last = line->leaves;
    for (int axis = 0; axis <= AXIS_Z; axis++) {
        if (line->delta[axis] == 0) {
            if (line->start[axis] < low[axis] || line->start[axis] > high[axis]) {
                return NEVER;
            }
            continue;
        }
        bool is_rising = line->delta[axis] > 0;
        int64_t in = line_reaches(line, axis, is_rising ? low[axis] : high[axis]);
        int64_t out = line_reaches(line, axis, is_rising ? high[axis] : low[axis]);
        first = in > first ? in : first;
        last = out < last ? out : last;
    }
    return first <= last ? first : NEVER;
}

static int64_t meets_obstacle(const struct line *line, cell_code cell) {
    const struct cell_kind *kind = world_kind(line->world, cell);
    const struct mover *wall = world_mover(line->world, cell, MOVER_WALL);
    struct box box;
    if (line->layer == OVERHEAD) {
        return NEVER;
    }
    if (wall != NULL) {
        box = moving_wall_box(wall);
        fixed top = line->world->kinds[wall->kind].top_z;
        return meets_box(line, &box, -SKY_Z, line->layer == INDOORS ? SKY_Z : top);
    }
    if (kind->shape == CELL_DOOR &&
        leaf_box(line->world, line->cell[AXIS_X], line->cell[AXIS_Y], &box)) {
        return meets_box(line, &box, kind->floor_z, kind->top_z);
    }
    return NEVER;
}

static int64_t meets_floor_or_ceiling(const struct line *line, const struct cell_kind *kind) {
    fixed floor = line->layer == OVERHEAD ? kind->roof_z : kind->floor_z;
    fixed z = line_at(line, AXIS_Z, line->leaves);
    if (z < floor) {
        return line_reaches(line, AXIS_Z, floor);
    }
    return line->layer == INDOORS && z > kind->top_z ? line_reaches(line, AXIS_Z, kind->top_z)
                                                     : NEVER;
}

static bool hits_cell(struct line *line) {
    cell_code cell = world_cell(line->world, line->cell[AXIS_X], line->cell[AXIS_Y]);
    const struct cell_kind *kind = world_kind(line->world, cell);
    if (hits_side(line, kind)) {
        return record_hit(line, kind->shape == CELL_WALL ? SIGHT_HIT_WALL : SIGHT_HIT_RISER,
                          line->entered);
    }
    int64_t obstacle = meets_obstacle(line, cell);
    int64_t flat = meets_floor_or_ceiling(line, kind);
    if (obstacle < flat) {
        return record_hit(line, kind->shape == CELL_DOOR ? SIGHT_HIT_DOOR : SIGHT_HIT_WALL,
                          obstacle);
    }
    return flat != NEVER &&
           record_hit(line, line->delta[AXIS_Z] < 0 ? SIGHT_HIT_FLOOR : SIGHT_HIT_CEILING, flat);
}

static int64_t leaves_cell_along(const struct line *line, enum axis axis) {
    fixed edge = fixed_from_int(line->cell[axis] + (line->delta[axis] > 0));
    bool ends_first = abs(edge - line->start[axis]) >= abs(line->delta[axis]);
    return ends_first ? NEVER : line_reaches(line, axis, edge);
}

bool sight_find_hit(const struct world *world, struct point3 from, struct point3 to,
                    struct sight_hit *hit) {
    struct line line = {
        .world = world,
        .start = {from.x, from.y, from.z},
        .delta = {to.x - from.x, to.y - from.y, to.z - from.z},
        .cell = {fixed_floor(from.x), fixed_floor(from.y)},
        .layer = UNDER_SKY,
        .hit = hit,
    };
    int64_t crossings[] = {leaves_cell_along(&line, AXIS_X), leaves_cell_along(&line, AXIS_Y)};
    for (;;) {
        /* One axis at a time, even through a corner, so nothing leaks between diagonal walls. */
        enum axis axis = crossings[AXIS_X] <= crossings[AXIS_Y] ? AXIS_X : AXIS_Y;
        line.leaves = crossings[axis] < WHOLE_LINE ? crossings[axis] : WHOLE_LINE;
        if (hits_cell(&line)) {
            return true;
        }
        if (line.leaves == WHOLE_LINE) {
            return false;
        }
        line.entered = line.leaves;
        line.cell[axis] += line.delta[axis] > 0 ? 1 : -1;
        crossings[axis] = leaves_cell_along(&line, axis);
    }
}
