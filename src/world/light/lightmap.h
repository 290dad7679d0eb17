/* The light on every floor, ceiling and wall of a level, as grids of samples. Each side of each
 * cell has a grid of its own, edges included, so that blending between samples never reaches
 * through a wall. It is all in integers, and no more than a cache: what it holds follows from the
 * latest request alone, whatever came before, once the world has been at rest for a moment.
 *
 * upkeep.h makes and updates a map, layout.h places its samples, bake.h works them out, and
 * lookup.h reads them. */
#pragma once

#include "world/light/moving_light.h"
#include "world/light/source.h"

enum {
    MAX_LOG2_COLUMNS = 2, /* so samples are a quarter of a tile apart at best */
    MAX_GRID_COLUMNS = (1 << MAX_LOG2_COLUMNS) + 1,
    MAX_GRID_ROWS = 33,
    MAX_GRID_SAMPLES = MAX_GRID_COLUMNS * MAX_GRID_ROWS,
    MOVING_LIGHT_SIDE = 2 * (MAX_MOVING_LIGHT_RADIUS / FIXED_ONE) + 1, /* cells */
    MAX_LENT_GRIDS = MAX_MOVING_LIGHTS * MOVING_LIGHT_SIDE * MOVING_LIGHT_SIDE,
    TONE_STEPS = 8 * SAMPLE_ONE,
    SUM_BITS = 21,
};

/* Columns run east, or south along a side that faces east or west. Rows run south, or upwards. */
struct sample_grid {
    uint32_t first;       /* its place in the map's arrays of samples */
    fixed z;              /* of its first row */
    uint8_t rows;         /* 0 where the cell has no such side */
    uint8_t log2_columns; /* gaps between them, that is */
    uint8_t log2_spacing; /* of the rows, as a `fixed` */
    uint8_t glow;         /* of SAMPLE_ONE: less on the face of a light that is dimmed */
};

/* The share of one light that each sample within its radius gets. */
struct light_weights {
    struct light_source source;
    uint32_t rgb; /* as it now counts in the sums */
    int strength; /* of a level's light: likewise */
    bool is_stale;
    /* For each cell in turn: a bit for each side that is lit, then a weight for their samples. */
    uint8_t *weights;
};

/* What a cell was when it was last baked. */
struct baked_cell {
    kind_id kind;
    uint8_t motion; /* changes as a door or wall in it moves */
    bool is_stale;
};

struct mean_total {
    uint32_t channels[COLOUR_COUNT], count;
};

/* Cells, with the last ones included. */
struct cell_range {
    int left, top, right, bottom;
};

struct lightmap {
    const struct level *level;
    int rows, stride; /* the map has one cell of margin all round */
    /* By cell: which of `grids` it has. Plain cells, which nothing lights or shades, share one for
     * each kind, so that only the lit area of a map costs time and memory. */
    uint32_t *grid_numbers;
    struct sample_grid (*grids)[SIDE_COUNT];
    uint64_t *samples; /* ready to show; see sample_spread() */
    /* For simple lighting: by kind and side, the mean over all cells of that ambient level. */
    uint32_t (*means)[SIDE_COUNT];
    uint32_t rooftop[SIDE_COUNT]; /* for what is seen from above walls and roofs */

    /* The rest is for baking. */
    int log2_columns;
    bool splits_doors; /* unless the map is so full of them that there is no room to */
    uint32_t sample_count;
    uint32_t grid_count; /* after which come MAX_LENT_GRIDS spare ones */
    int lent_count;
    int lent_cells[MAX_LENT_GRIDS]; /* plain cells that have their own while a light passes */
    uint32_t *daylight;             /* by sample: ambient light and the sun, as 0xRRGGBB */
    uint64_t *sums;                 /* by sample: all the lights, SUM_BITS a colour */
    struct light_weights *lights;   /* the level's, then MAX_MOVING_LIGHTS more */
    uint8_t *weights;
    struct baked_cell *cells;
    struct cell_kind *kinds; /* as they were last baked */
    kind_id *groups;         /* by kind: the first that shares its means */
    struct mean_total (*totals)[SIDE_COUNT];
    bool are_means_stale;
    struct cell_range stale_range; /* holds every stale cell */
    int latest_light;              /* that had its turn to be baked */
    uint32_t ticks;                /* of the latest request */
    int brightness;
    uint8_t tones[TONE_STEPS];
    struct falloff falloffs[FALLOFF_STEPS];
};

static inline bool lightmap_contains(const struct lightmap *map, int x, int y) {
    return (unsigned)(x + 1) < (unsigned)map->stride && (unsigned)(y + 1) < (unsigned)map->rows;
}

static inline int lightmap_index(const struct lightmap *map, int x, int y) {
    return (y + 1) * map->stride + x + 1;
}

static inline struct sample_grid *lightmap_sides(const struct lightmap *map, int x, int y) {
    return map->grids[map->grid_numbers[lightmap_index(map, x, y)]];
}

static inline int sample_grid_columns(const struct sample_grid *grid) {
    return (1 << grid->log2_columns) + 1;
}

/* Those on the map that are up to `reach` cells from (x, y) along both axes. */
static inline struct cell_range lightmap_range_round(const struct lightmap *map, int x, int y,
                                                     int reach) {
    const struct grid *grid = &map->level->grid;
    return (struct cell_range){int_max(x - reach, -1), int_max(y - reach, -1),
                               int_min(x + reach, grid->width), int_min(y + reach, grid->height)};
}

/* Those that a light may reach. */
static inline struct cell_range lightmap_range_of(const struct lightmap *map, int x, int y,
                                                  fixed radius) {
    return lightmap_range_round(map, x, y, fixed_floor(radius + FIXED_ONE - 1));
}

/* Sets `bits` in an array that has a byte for each cell. The range may run off the map. */
static inline void lightmap_mark(const struct lightmap *map, uint8_t *marks,
                                 struct cell_range range, uint8_t bits) {
    for (int y = int_max(range.top, -1); y <= int_min(range.bottom, map->rows - 2); y++) {
        for (int x = int_max(range.left, -1); x <= int_min(range.right, map->stride - 2); x++) {
            marks[lightmap_index(map, x, y)] |= bits;
        }
    }
}
