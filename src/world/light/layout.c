#include "world/light/layout.h"

#include "world/light/plain_cells.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Past either, the samples are set further apart. Each takes 20 bytes, and a weight 1. */
    SAMPLE_BUDGET = 6 << 20,
    WEIGHT_BUDGET = 48 << 20,
};

#define LEAST_CHANGING_HEIGHT FIXED(3, 1) /* that a side which may change has rows for */

struct heights {
    fixed low, high;
};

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

/* Rows start at a multiple of half a tile, so that those of neighbouring sides line up. */
static fixed first_row_z(struct heights face) {
    return face.low & -FIXED_HALF;
}

static int count_rows(struct heights face, int log2_spacing) {
    return ((face.high - first_row_z(face) - 1) >> log2_spacing) + 2;
}

static int count_face_rows(const struct lightmap *map, const uint8_t *uses,
                           const struct world *world, int x, int y, enum direction side) {
    static const int most_rows[MAX_LOG2_COLUMNS + 1] = {3, 9, MAX_GRID_ROWS};
    int next_x = x + direction_dx(side), next_y = y + direction_dy(side);
    struct heights face = find_face(space_at(world, x, y), world_kind_at(world, next_x, next_y));
    if (lightmap_contains(map, next_x, next_y) &&
        ((uses[lightmap_index(map, x, y)] | uses[lightmap_index(map, next_x, next_y)]) &
         CELL_MAY_CHANGE) != 0) {
        face.high = int_max(face.high, face.low + LEAST_CHANGING_HEIGHT);
    }
    return face.low < face.high ? int_min(count_rows(face, FIXED_BITS - map->log2_columns),
                                          most_rows[map->log2_columns])
                                : 0;
}

static void add_grid(struct lightmap *map, struct sample_grid *grid, int rows, int log2_columns) {
    *grid = (struct sample_grid){map->sample_count, .rows = (uint8_t)rows,
                                 .log2_columns = (uint8_t)log2_columns, .glow = SAMPLE_ONE};
    map->sample_count += sample_grid_count(grid);
}

static void add_flats(struct lightmap *map, struct sample_grid *sides, bool has_ceiling,
                      int log2_columns) {
    int rows = (1 << log2_columns) + 1;
    add_grid(map, &sides[SIDE_FLOOR], rows, log2_columns);
    add_grid(map, &sides[SIDE_CEILING], has_ceiling ? rows : 0, log2_columns);
}

static void lay_out_cell(struct lightmap *map, const uint8_t *uses, const struct world *world,
                         int x, int y) {
    const struct cell_kind *space = space_at(world, x, y);
    struct sample_grid *sides = lightmap_sides(map, x, y);
    /* A door needs samples along its leaf, to keep the light of each room to its own half. */
    int log2_columns = int_max(map->log2_columns, space->shape == CELL_DOOR && map->splits_doors);
    for (int side = 0; side < SIDE_FLOOR; side++) {
        add_grid(map, &sides[side], count_face_rows(map, uses, world, x, y, side), log2_columns);
    }
    add_flats(map, sides, !cell_kind_has_sky(space), log2_columns);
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
    size_t total = 0;
    for (int i = 0; i < level->light_count + MAX_MOVING_LIGHTS; i++) {
        map->lights[i].weights = map->weights != NULL ? map->weights + total : NULL;
        if (i < level->light_count) {
            const struct placed_light *light = &level->lights[i];
            total += count_weights(map, firsts,
                                   lightmap_range_of(map, light->x, light->y, light->glow.radius));
        } else {
            total +=
                (size_t)MOVING_LIGHT_SIDE * MOVING_LIGHT_SIDE * (1 + SIDE_COUNT * MAX_GRID_SAMPLES);
        }
    }
    return total;
}

static void lay_out_cells(struct lightmap *map, const uint8_t *uses, const struct world *world,
                          uint32_t *firsts) {
    map->sample_count = 0;
    for (int y = -1; y <= world->grid.height; y++) {
        for (int x = -1; x <= world->grid.width; x++) {
            if (!lightmap_is_shared(map, lightmap_index(map, x, y))) {
                lay_out_cell(map, uses, world, x, y);
            }
            firsts[lightmap_index(map, x, y) + 1] = map->sample_count;
        }
    }
    for (int kind = 0; kind < map->level->kind_count; kind++) {
        if (world->kinds[kind].shape != CELL_WALL) {
            add_flats(map, map->grids[kind], !cell_kind_has_sky(&world->kinds[kind]),
                      map->log2_columns);
        }
    }
    for (int i = 0; i < MAX_LENT_GRIDS; i++) {
        add_flats(map, map->grids[map->grid_count + i], true, map->log2_columns);
    }
}

/* A wall that stays has its kind's grids, which are empty. */
static bool number_grids(struct lightmap *map, const uint8_t *uses, const struct world *world) {
    map->grid_count = (uint32_t)map->level->kind_count;
    for (int y = -1; y <= world->grid.height; y++) {
        for (int x = -1; x <= world->grid.width; x++) {
            int index = lightmap_index(map, x, y);
            bool has_own =
                uses[index] != CELL_IS_PLAIN && space_at(world, x, y)->shape != CELL_WALL;
            map->grid_numbers[index] =
                has_own ? map->grid_count++ : cell_kind_id(world_cell(world, x, y));
        }
    }
    map->grids = calloc(map->grid_count + MAX_LENT_GRIDS, sizeof *map->grids);
    return map->grids != NULL;
}

static void choose_spacing(struct lightmap *map, const uint8_t *uses, const struct world *world,
                           uint32_t *firsts) {
    size_t weight_count = 0;
    map->log2_columns = MAX_LOG2_COLUMNS + 1;
    map->splits_doors = true;
    do {
        map->log2_columns--;
        lay_out_cells(map, uses, world, firsts);
        weight_count = share_out_weights(map, firsts);
    } while (map->log2_columns > 0 &&
             (map->sample_count > SAMPLE_BUDGET || weight_count > WEIGHT_BUDGET));
    if (map->sample_count > 2 * SAMPLE_BUDGET) {
        map->splits_doors = false;
        lay_out_cells(map, uses, world, firsts);
    }
    map->weights = calloc(weight_count + 1, 1); /* never of size zero */
    share_out_weights(map, firsts);
}

bool lightmap_lay_out(struct lightmap *map, const struct world *world) {
    uint8_t *uses = plain_cells_find(map, world);
    uint32_t *firsts = calloc((size_t)map->stride * map->rows + 1, sizeof *firsts);
    if (uses != NULL && firsts != NULL && number_grids(map, uses, world)) {
        choose_spacing(map, uses, world, firsts);
        map->samples = calloc(map->sample_count, sizeof *map->samples);
        map->daylight = calloc(map->sample_count, sizeof *map->daylight);
        map->sums = calloc(map->sample_count, sizeof *map->sums);
    }
    free(uses);
    free(firsts);
    return map->weights != NULL && map->samples != NULL && map->daylight != NULL &&
           map->sums != NULL;
}

static void lend_grids(struct lightmap *map, int index) {
    const struct sample_grid *shared = map->grids[map->grid_numbers[index]];
    map->grid_numbers[index] = map->grid_count + map->lent_count;
    map->lent_cells[map->lent_count++] = index;
    for (int side = SIDE_FLOOR; side <= SIDE_CEILING; side++) {
        struct sample_grid *own = &map->grids[map->grid_numbers[index]][side];
        size_t count = sample_grid_count(&shared[side]);
        own->z = shared[side].z;
        own->rows = shared[side].rows;
        memcpy(map->samples + own->first, map->samples + shared[side].first,
               count * sizeof *map->samples);
        memcpy(map->daylight + own->first, map->daylight + shared[side].first,
               count * sizeof *map->daylight);
    }
}

void lightmap_lend_grids(struct lightmap *map, struct cell_range range) {
    for (int y = range.top; y <= range.bottom; y++) {
        for (int x = range.left; x <= range.right; x++) {
            if (lightmap_is_shared(map, lightmap_index(map, x, y)) &&
                lightmap_sides(map, x, y)[SIDE_FLOOR].rows > 0) {
                lend_grids(map, lightmap_index(map, x, y));
            }
        }
    }
}

void lightmap_take_back_grids(struct lightmap *map) {
    for (; map->lent_count > 0; map->lent_count--) {
        int index = map->lent_cells[map->lent_count - 1];
        map->grid_numbers[index] = map->cells[index].kind;
    }
}

void lightmap_fit_cell(struct lightmap *map, const struct world *world, int x, int y) {
    const struct cell_kind *space = space_at(world, x, y);
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct sample_grid *grid = &lightmap_sides(map, x, y)[side];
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
    if (side >= SIDE_FLOOR) {
        plan.column_step.x = plan.row_step.y = gap;
    } else {
        plan.column_step.x = direction_axis(side) == AXIS_Y ? gap : 0;
        plan.column_step.y = direction_axis(side) == AXIS_X ? gap : 0;
        plan.row_step.z = 1 << grid->log2_spacing;
    }
    return plan;
}
