#include "world/light/layout.h"

#include "level/dimensions.h"

#include <stdlib.h>

enum {
    /* Past either, the samples are set further apart. Each takes 20 bytes, and a weight 1. */
    SAMPLE_BUDGET = 6 << 20,
    WEIGHT_BUDGET = 48 << 20,
};

#define LEAST_CHANGING_HEIGHT FIXED(3, 1) /* that a side which may change has rows for */

struct heights {
    fixed low, high;
};

struct cell_range lightmap_range_round(const struct lightmap *map, int x, int y, int reach) {
    const struct grid *grid = &map->level->grid;
    return (struct cell_range){int_max(x - reach, -1), int_max(y - reach, -1),
                               int_min(x + reach, grid->width), int_min(y + reach, grid->height)};
}

struct cell_range lightmap_range_of(const struct lightmap *map, int x, int y, fixed radius) {
    return lightmap_range_round(map, x, y, fixed_floor(radius + FIXED_ONE - 1));
}

/* The space in a cell, or the one that it will have once its wall has gone. */
static const struct cell_kind *space_at(const struct world *world, int x, int y) {
    const struct cell_kind *kind = level_kind_at(world->level, x, y);
    return &world->kinds[cell_kind_can_open(kind) ? kind->opened : kind - world->level->kinds];
}

/* The part of the next cell's side that can be seen from a space; empty if there is none. */
static struct heights find_face(const struct cell_kind *space, const struct cell_kind *next) {
    bool is_wall = next->shape == CELL_WALL;
    fixed top = cell_kind_has_sky(space) ? next->roof_z : space->top_z;
    bool has_riser = is_wall || next->floor_z > space->floor_z;
    bool has_lintel = is_wall || cell_kind_ceiling_z(next) < cell_kind_ceiling_z(space);
    return (struct heights){has_riser ? space->floor_z : int_max(next->top_z, space->floor_z),
                            has_lintel  ? top
                            : has_riser ? int_min(next->floor_z, cell_kind_ceiling_z(space))
                                        : -SKY_Z};
}

static bool can_change(const struct world *world, int x, int y) {
    const struct cell_kind *kind = world_kind_at(world, x, y);
    bool can = cell_kind_can_open(kind) || (kind->tag != TAG_NONE && kind->shape != CELL_WALL);
    for (int i = 0; i < DIRECTION_COUNT * PUSH_WALL_CELLS && world->mover_capacity > 0; i++) {
        int distance = i / DIRECTION_COUNT + 1;
        can |= world_kind_at(world, x + distance * direction_dx(i % DIRECTION_COUNT),
                             y + distance * direction_dy(i % DIRECTION_COUNT))
                   ->is_push_wall;
    }
    return can;
}

/* Rows start at a multiple of half a tile, so that those of neighbouring sides line up. */
static fixed first_row_z(struct heights face) {
    return face.low & -FIXED_HALF;
}

static int count_rows(struct heights face, int log2_spacing) {
    return ((face.high - first_row_z(face) - 1) >> log2_spacing) + 2;
}

static int count_face_rows(const struct lightmap *map, const struct world *world, int x, int y,
                           enum direction side) {
    static const int most_rows[MAX_LOG2_COLUMNS + 1] = {3, 9, MAX_GRID_ROWS};
    int next_x = x + direction_dx(side), next_y = y + direction_dy(side);
    struct heights face = find_face(space_at(world, x, y), world_kind_at(world, next_x, next_y));
    if (lightmap_contains(map, next_x, next_y) &&
        (map->cells[lightmap_index(map, x, y)].is_stale ||
         map->cells[lightmap_index(map, next_x, next_y)].is_stale)) {
        face.high = int_max(face.high, face.low + LEAST_CHANGING_HEIGHT);
    }
    return face.low < face.high ? int_min(count_rows(face, FIXED_BITS - map->log2_columns),
                                          most_rows[map->log2_columns])
                                : 0;
}

static void lay_out_cell(struct lightmap *map, const struct world *world, int x, int y) {
    const struct cell_kind *space = space_at(world, x, y);
    /* A door needs samples along its leaf, to keep the light of each room to its own half. */
    int log2_columns = int_max(map->log2_columns, space->shape == CELL_DOOR);
    for (int side = 0; side < SIDE_COUNT && space->shape != CELL_WALL; side++) {
        int rows = side < SIDE_FLOOR ? count_face_rows(map, world, x, y, side)
                   : side == SIDE_CEILING && cell_kind_has_sky(space) ? 0
                                                                      : (1 << log2_columns) + 1;
        if (rows > 0) { /* which leaves most pages of a large map untouched */
            struct sample_grid *grid = &map->grids[side][lightmap_index(map, x, y)];
            *grid = (struct sample_grid){map->sample_count, .rows = (uint8_t)rows,
                                         .log2_columns = (uint8_t)log2_columns, .glow = SAMPLE_ONE};
            map->sample_count += sample_grid_count(grid);
        }
    }
}

/* A cell's samples lie together, in the order of the cells. */
static size_t count_weights(const struct lightmap *map, const uint32_t *firsts,
                            struct cell_range range) {
    size_t count = 0;
    for (int y = range.top; y <= range.bottom; y++) {
        count += firsts[lightmap_index(map, range.right, y) + 1] -
                 firsts[lightmap_index(map, range.left, y)] + range.right - range.left + 1;
    }
    return count;
}

/* Also points each light at its share, once there are any. */
static size_t share_out_weights(struct lightmap *map, const uint32_t *firsts) {
    const struct level *level = map->level;
    const int moving_side = 2 * fixed_floor(MAX_MOVING_LIGHT_RADIUS) + 1;
    size_t total = 0;
    for (int i = 0; i < level->light_count + MAX_MOVING_LIGHTS; i++) {
        map->lights[i].weights = map->weights != NULL ? map->weights + total : NULL;
        if (i < level->light_count) {
            const struct placed_light *light = &level->lights[i];
            total += count_weights(map, firsts,
                                   lightmap_range_of(map, light->x, light->y, light->glow.radius));
        } else {
            total += (size_t)moving_side * moving_side * (1 + SIDE_COUNT * MAX_GRID_SAMPLES);
        }
    }
    return total;
}

static void lay_out_cells(struct lightmap *map, const struct world *world, uint32_t *firsts) {
    map->sample_count = 0;
    for (int y = -1; y <= world->grid.height; y++) {
        for (int x = -1; x <= world->grid.width; x++) {
            lay_out_cell(map, world, x, y);
            firsts[lightmap_index(map, x, y) + 1] = map->sample_count;
        }
    }
}

bool lightmap_lay_out(struct lightmap *map, const struct world *world) {
    size_t cell_count = (size_t)map->stride * map->rows;
    uint32_t *firsts = calloc(cell_count + 1, sizeof *firsts);
    if (firsts == NULL) {
        return false;
    }
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            map->cells[lightmap_index(map, x, y)].is_stale = can_change(world, x, y);
        }
    }
    size_t weight_count = 0;
    map->log2_columns = MAX_LOG2_COLUMNS + 1;
    do {
        map->log2_columns--;
        lay_out_cells(map, world, firsts);
        weight_count = share_out_weights(map, firsts);
    } while (map->log2_columns > 0 &&
             (map->sample_count > SAMPLE_BUDGET || weight_count > WEIGHT_BUDGET));
    map->weights = calloc(weight_count, 1);
    share_out_weights(map, firsts);
    free(firsts);
    map->samples = calloc(map->sample_count, sizeof *map->samples);
    map->daylight = calloc(map->sample_count, sizeof *map->daylight);
    map->sums = calloc(map->sample_count, sizeof *map->sums);
    return map->weights != NULL && map->samples != NULL && map->daylight != NULL &&
           map->sums != NULL;
}

void lightmap_fit_cell(struct lightmap *map, const struct world *world, int x, int y) {
    const struct cell_kind *space = space_at(world, x, y);
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct sample_grid *grid = &map->grids[side][lightmap_index(map, x, y)];
        if (grid->rows == 0) {
            continue;
        }
        if (side >= SIDE_FLOOR) {
            bool is_filled = world_kind_at(world, x, y)->shape == CELL_WALL;
            grid->z = is_filled ? SKY_Z : side == SIDE_FLOOR ? space->floor_z : space->top_z;
            continue;
        }
        struct heights face =
            find_face(space, world_kind_at(world, x + direction_dx(side), y + direction_dy(side)));
        int log2_spacing = FIXED_BITS - map->log2_columns;
        while (face.low < face.high && count_rows(face, log2_spacing) > grid->rows) {
            log2_spacing++;
        }
        grid->log2_spacing = (uint8_t)log2_spacing;
        grid->z = first_row_z(face);
    }
}

struct sample_plan sample_plan_make(const struct sample_grid *grid, int x, int y, int side) {
    fixed gap = FIXED_ONE >> grid->log2_columns;
    struct sample_plan plan = {
        .first = {x,
                  y,
                  side,
                  {fixed_from_int(x + (side == EAST)), fixed_from_int(y + (side == SOUTH)),
                   grid->z}},
        .columns = sample_grid_columns(grid),
        .rows = grid->rows,
    };
    *(side == EAST || side == WEST ? &plan.column_step.y : &plan.column_step.x) = gap;
    plan.row_step.y = side >= SIDE_FLOOR ? gap : 0;
    plan.row_step.z = side >= SIDE_FLOOR ? 0 : 1 << grid->log2_spacing;
    return plan;
}
