#include "world/light/ambient.h"
#include "world/light/bake.h"
#include "world/light/sun.h"

#include <string.h>

enum {
    SUM_MASK = (1 << SUM_BITS) - 1,
    HEADROOM = MAX_SAMPLE - SAMPLE_ONE, /* by which lights can outshine a texture's colours */
};

void bake_tones(struct lightmap *map, int brightness) {
    map->brightness = brightness;
    for (int sum = 0; sum < TONE_STEPS; sum++) {
        int level = sum * brightness / 100;
        int excess = int_max(level - SAMPLE_ONE, 0);
        map->tones[sum] = (uint8_t)(level - excess + excess * HEADROOM / (excess + HEADROOM));
    }
}

static uint32_t tone_of(const uint8_t *tones, uint32_t daylight, uint64_t sum, int channel) {
    return tones[int_min(rgb_channel(daylight, channel) +
                             (int)(sum >> channel * SUM_BITS & SUM_MASK),
                         TONE_STEPS - 1)];
}

static inline uint32_t make_sample(const uint8_t *tones, uint32_t daylight, uint64_t sum,
                                   uint32_t glow) {
    return SAMPLE(tone_of(tones, daylight, sum, CHANNEL_BLUE),
                  tone_of(tones, daylight, sum, CHANNEL_GREEN),
                  tone_of(tones, daylight, sum, CHANNEL_RED), glow);
}

void bake_refresh(struct lightmap *map, const struct sample_grid *grid) {
    for (uint32_t i = grid->first, end = i + sample_grid_count(grid); i < end; i++) {
        map->samples[i] =
            sample_spread(make_sample(map->tones, map->daylight[i], map->sums[i], grid->glow));
    }
}

static uint64_t spread_for_sum(uint32_t rgb) {
    return (uint64_t)rgb_channel(rgb, CHANNEL_RED) << 2 * SUM_BITS |
           (uint64_t)rgb_channel(rgb, CHANNEL_GREEN) << SUM_BITS |
           (uint64_t)rgb_channel(rgb, CHANNEL_BLUE);
}

static void recolour_side(struct lightmap *map, const struct sample_grid *grid,
                          const uint8_t *weights, uint64_t from, uint64_t to) {
    const uint64_t bytes = spread_for_sum(0xffffff);
    const uint32_t *daylight = map->daylight + grid->first;
    uint64_t *samples = map->samples + grid->first;
    uint64_t *sums = map->sums + grid->first;
    uint32_t glow = grid->glow;
    for (int i = 0, count = sample_grid_count(grid); i < count; i++) {
        if (weights[i] == 0) {
            continue;
        }
        sums[i] += (to * weights[i] >> 8 & bytes) - (from * weights[i] >> 8 & bytes);
        samples[i] = sample_spread(make_sample(map->tones, daylight[i], sums[i], glow));
    }
}

void bake_colour(struct lightmap *map, struct light_weights *light, uint32_t rgb) {
    if (rgb == light->rgb) {
        return;
    }
    const struct light_source *source = &light->source;
    struct cell_range range = lightmap_range_of(map, fixed_floor(source->at.x),
                                                fixed_floor(source->at.y), source->radius);
    const uint8_t *weights = light->weights;
    for (int y = range.top; y <= range.bottom; y++) {
        for (int x = range.left; x <= range.right; x++) {
            for (unsigned sides = *weights++; sides != 0; sides &= sides - 1) {
                const struct sample_grid *grid = &lightmap_sides(map, x, y)[__builtin_ctz(sides)];
                recolour_side(map, grid, weights, spread_for_sum(light->rgb), spread_for_sum(rgb));
                weights += sample_grid_count(grid);
            }
        }
    }
    light->rgb = rgb;
}

/* With nothing near to shade it or to light it. */
static uint32_t sample_in_the_open(const struct lightmap *map, const struct cell_kind *kind,
                                   int side) {
    struct ambient ambient = ambient_of_kind(map->level, kind);
    struct colour sun =
        sun_on_side(map->level, side, ambient.sunlight, cell_kind_has_sky(kind) ? SUN_RAYS : 0);
    uint32_t daylight = 0;
    for (int i = 0; i < COLOUR_COUNT; i++) {
        int sum = ambient_on_side(ambient.colour.channels[i], side) + sun.channels[i];
        daylight |= (uint32_t)sum << 8 * i;
    }
    return make_sample(map->tones, daylight, 0, SAMPLE_ONE);
}

/* The middle sample stands for the side, as those on its edges lie in dark corners. */
static void add_to_totals(struct lightmap *map, const struct world *world, int x, int y) {
    cell_code cell = world_cell(world, x, y);
    enum cell_shape shape = world_kind(world, cell)->shape;
    for (int side = 0; side < SIDE_COUNT && shape != CELL_WALL && shape != CELL_OUTSIDE; side++) {
        const struct sample_grid *grid = &lightmap_sides(map, x, y)[side];
        if (grid->rows > 0) {
            struct mean_total *total = &map->totals[map->groups[cell_kind_id(cell)]][side];
            int columns = sample_grid_columns(grid);
            struct light middle = {
                .all = map->samples[grid->first + grid->rows / 2 * columns + columns / 2]};
            for (int i = 0; i < COLOUR_COUNT; i++) {
                total->channels[i] += middle.channels[i];
            }
            total->count++;
        }
    }
}

static uint32_t mean_of(const struct mean_total *total) {
    const uint32_t *sums = total->channels;
    return SAMPLE(sums[CHANNEL_BLUE] / total->count, sums[CHANNEL_GREEN] / total->count,
                  sums[CHANNEL_RED] / total->count, SAMPLE_ONE);
}

/* Or the cell under a lamp, which is a kind of its own, would be a bright square. */
static bool are_lit_alike(const struct cell_kind *a, const struct cell_kind *b) {
    return a->light == b->light && a->tag == b->tag &&
           cell_kind_has_sky(a) == cell_kind_has_sky(b) &&
           (a->shape == CELL_OUTSIDE) == (b->shape == CELL_OUTSIDE);
}

void bake_groups(struct lightmap *map) {
    const struct cell_kind *kinds = map->level->kinds;
    for (int kind = 0; kind < map->level->kind_count; kind++) {
        while (!are_lit_alike(&kinds[map->groups[kind]], &kinds[kind])) {
            map->groups[kind]++;
        }
    }
}

void bake_means(struct lightmap *map, const struct world *world) {
    const struct level *level = map->level;
    memset(map->totals, 0, level->kind_count * sizeof *map->totals);
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            add_to_totals(map, world, x, y);
        }
    }
    const struct cell_kind rooftop = {.ceiling = TEXTURE_SKY,
                                      .light = (uint8_t)level->outdoor_light};
    for (int side = 0; side < SIDE_COUNT; side++) {
        map->rooftop[side] = sample_in_the_open(map, &rooftop, side);
        for (int kind = 0; kind < level->kind_count; kind++) {
            const struct mean_total *total = &map->totals[map->groups[kind]][side];
            map->means[kind][side] = total->count > 0
                                         ? mean_of(total)
                                         : sample_in_the_open(map, &level->kinds[kind], side);
        }
    }
    map->are_means_stale = false;
}
