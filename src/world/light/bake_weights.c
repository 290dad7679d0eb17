#include "world/light/bake.h"
#include "world/light/shadow.h"

#include <stdlib.h>

enum {
    REACH_SIDE = 2 * MAX_GLOW_RADIUS + 1
};

/* What the rectangle of cells between a light and a cell holds. Every line from one to the other
 * stays inside it, so it often settles the matter with no line of sight drawn. */
struct between {
    fixed floor_z, ceiling_z; /* all the air between these is open */
    bool has_sky;
    bool is_walled_off; /* every way through meets a wall */
};

struct weighing {
    const struct lightmap *map;
    const struct world *world;
    const struct light_source *source;
    int x, y; /* the light's cell */
    struct between between[REACH_SIDE][REACH_SIDE];
};

static struct between *between_at(struct weighing *weighing, int dx, int dy) {
    return &weighing->between[MAX_GLOW_RADIUS + dy][MAX_GLOW_RADIUS + dx];
}

static struct between between_of_cell(const struct world *world, int x, int y) {
    cell_code cell = world_cell(world, x, y);
    const struct cell_kind *kind = world_kind(world, cell);
    bool is_wall = kind->shape == CELL_WALL;
    bool is_blocked = is_wall || kind->shape == CELL_DOOR || cell_mover_number(cell) != 0;
    return (struct between){is_blocked ? SKY_Z : kind->floor_z, cell_kind_ceiling_z(kind),
                            !is_wall && cell_kind_has_sky(kind), is_wall};
}

/* The two cells before it on the way from the light have been surveyed. */
static void survey_cell(struct weighing *weighing, int dx, int dy) {
    struct between own = between_of_cell(weighing->world, weighing->x + dx, weighing->y + dy);
    if (dx != 0 || dy != 0) {
        int back_x = dx - (dx > 0) + (dx < 0), back_y = dy - (dy > 0) + (dy < 0);
        const struct between *a = between_at(weighing, back_x, dx != 0 ? dy : back_y);
        const struct between *b = between_at(weighing, dy != 0 ? dx : back_x, back_y);
        own.floor_z = int_max(own.floor_z, int_max(a->floor_z, b->floor_z));
        own.ceiling_z = int_min(own.ceiling_z, int_min(a->ceiling_z, b->ceiling_z));
        own.has_sky |= a->has_sky || b->has_sky;
        own.is_walled_off |= a->is_walled_off && b->is_walled_off;
    }
    *between_at(weighing, dx, dy) = own;
}

/* 0, 1, -1, 2, -2... */
static int outwards(int step) {
    return step % 2 != 0 ? (step + 1) / 2 : -step / 2;
}

static void survey(struct weighing *weighing) {
    int side = 2 * fixed_floor(weighing->source->radius + FIXED_ONE - 1) + 1;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            survey_cell(weighing, outwards(column), outwards(row));
        }
    }
}

static int sees_light(const void *context, const struct spot *spot) {
    const struct weighing *weighing = context;
    return spot_sees(weighing->world, spot, weighing->source->at);
}

static bool is_in_plain_view(const struct weighing *weighing, const struct between *between,
                             const struct sample_plan *plan) {
    const struct cell_kind *kind = world_kind_at(weighing->world, plan->first.x, plan->first.y);
    fixed low = int_max(plan->first.at.z, kind->floor_z);
    fixed high =
        int_min(plan->first.at.z + (plan->rows - 1) * plan->row_step.z, cell_kind_ceiling_z(kind));
    fixed z = weighing->source->at.z;
    return between->floor_z <= int_min(low, z) && between->ceiling_z >= int_max(high, z);
}

static int squared(const struct light_source *source, fixed length) {
    int measured = light_source_measure(source, int_min(abs(length), source->radius + FIXED_ONE));
    return measured * measured;
}

/* As if nothing were in the way. False if they are all 0. */
static bool weigh_by_distance(const struct weighing *weighing, const struct sample_plan *plan,
                              int height, uint8_t *weights) {
    const struct light_source *source = weighing->source;
    struct point3 from = {plan->first.at.x - source->at.x, plan->first.at.y - source->at.y,
                          plan->first.at.z - source->at.z};
    fixed across = plan->column_step.x != 0 ? from.x : from.y;
    fixed down = plan->row_step.y != 0 ? from.y : from.z;
    int columns[MAX_GRID_COLUMNS];
    for (int i = 0; i < plan->columns; i++) {
        columns[i] = squared(source, across + i * (plan->column_step.x + plan->column_step.y));
    }
    const struct falloff *falloffs = weighing->map->falloffs;
    const int column_count = plan->columns, least_weight = source->least_weight;
    int any = 0;
    for (int row = 0; row < plan->rows; row++) {
        int rest =
            height * height + squared(source, down + row * (plan->row_step.y + plan->row_step.z));
        for (int column = 0; column < column_count; column++) {
            int step = int_min((int)((unsigned)(rest + columns[column]) / SQUARED_UNITS_PER_STEP),
                               FALLOFF_STEPS - 1);
            int weight = falloff_weight(falloffs[step], height);
            any |= *weights++ = weight >= least_weight ? (uint8_t)weight : 0;
        }
    }
    return any != 0;
}

static bool weigh_side(const struct weighing *weighing, const struct between *between,
                       const struct sample_plan *plan, uint8_t *weights) {
    const struct light_source *source = weighing->source;
    fixed height = spot_height_of(&plan->first, source->at);
    if (height <= 0 || height >= source->radius ||
        !weigh_by_distance(weighing, plan, light_source_measure(source, height), weights)) {
        return false;
    }
    bool is_clear = is_in_plain_view(weighing, between, plan);
    if (is_clear && !source->is_opening) {
        return true;
    }
    struct shadow shadow;
    shadow_begin(&shadow, plan, sees_light, weighing);
    int any = 0;
    for (int row = 0; row < plan->rows; row++) {
        for (int column = 0; column < plan->columns; column++, weights++) {
            if (source->is_opening) {
                *weights =
                    (uint8_t)(*weights * light_source_share_at(
                                             source, sample_plan_spot(plan, column, row).at) >>
                              8);
            }
            if (*weights != 0 && !is_clear && !shadow_at(&shadow, column, row)) {
                *weights = 0;
            }
            any |= *weights;
        }
    }
    return any != 0;
}

static bool may_reach(struct weighing *weighing, int x, int y) {
    const struct light_source *source = weighing->source;
    const struct between *between = between_at(weighing, x - weighing->x, y - weighing->y);
    fixed dx = int_clamp(source->at.x, fixed_from_int(x), fixed_from_int(x + 1)) - source->at.x;
    fixed dy = int_clamp(source->at.y, fixed_from_int(y), fixed_from_int(y + 1)) - source->at.y;
    return squared(source, dx) + squared(source, dy) < RADIUS_UNITS * RADIUS_UNITS &&
           (!between->is_walled_off || between->has_sky) &&
           world_kind_at(weighing->world, x, y)->shape != CELL_WALL;
}

/* Writes the cell's part of a light's weights, and returns where that ends. */
static uint8_t *weigh_cell(struct weighing *weighing, int x, int y, uint8_t *weights) {
    uint8_t *lit_sides = weights++;
    *lit_sides = 0;
    if (!may_reach(weighing, x, y)) {
        return weights;
    }
    const struct between *between = between_at(weighing, x - weighing->x, y - weighing->y);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct sample_grid *grid = &lightmap_sides(weighing->map, x, y)[side];
        if (grid->rows == 0) {
            continue;
        }
        struct sample_plan plan = sample_plan_make(grid, x, y, side);
        if (weigh_side(weighing, between, &plan, weights)) {
            *lit_sides |= 1 << side;
            weights += sample_grid_count(grid);
        }
    }
    return weights;
}

void bake_weights(struct lightmap *map, const struct world *world, struct light_weights *light,
                  struct light_source source) {
    light->source = source;
    struct weighing weighing; /* An initialiser would clear the whole table for each light. */
    weighing.map = map;
    weighing.world = world;
    weighing.source = &light->source;
    weighing.x = fixed_floor(source.at.x);
    weighing.y = fixed_floor(source.at.y);
    survey(&weighing);
    struct cell_range range = lightmap_range_of(map, weighing.x, weighing.y, source.radius);
    uint8_t *weights = light->weights;
    for (int y = range.top; y <= range.bottom; y++) {
        for (int x = range.left; x <= range.right; x++) {
            weights = weigh_cell(&weighing, x, y, weights);
        }
    }
}
