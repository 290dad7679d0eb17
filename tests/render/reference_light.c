#include "reference.h"

#include <math.h>

/* Red, green, blue and glow; 1 shows a texel as it was painted. */
struct channels {
    double values[4];
};

static struct channels unpack(uint32_t sample) {
    return (struct channels){{(sample >> 8 & 0xff) / 128.0, (sample >> 16 & 0xff) / 128.0,
                              (sample & 0xff) / 128.0, (sample >> 24) / 128.0}};
}

/* `column` and `row` count samples. */
static struct channels blend(const struct lightmap *map, const struct sample_grid *grid,
                             double column, double row) {
    int columns = sample_grid_columns(grid);
    struct channels total = {{0}};
    row = fmin(fmax(row, 0), grid->rows - 1);
    for (int i = 0; i < columns * grid->rows; i++) {
        int sample_row = i / columns;
        double weight =
            fmax(0, 1 - fabs(i % columns - column)) * fmax(0, 1 - fabs(sample_row - row));
        for (int channel = 0; channel < 4 && weight > 0; channel++) {
            static const int shifts[] = {32, 16, 0, 48};
            total.values[channel] +=
                weight * (double)(map->samples[grid->first + i] >> shifts[channel] & 0xff) / 128;
        }
    }
    return total;
}

static struct channels read_side(const struct lightmap *map, int side, double x, double y, double z,
                                 uint32_t otherwise) {
    if (x < -1 || y < -1 || x >= map->level->grid.width + 1 || y >= map->level->grid.height + 1) {
        return unpack(otherwise);
    }
    const struct sample_grid *grid = &lightmap_sides(map, (int)floor(x), (int)floor(y))[side];
    if (grid->rows == 0) {
        return unpack(otherwise);
    }
    double gaps = sample_grid_columns(grid) - 1;
    double along = side == EAST || side == WEST ? y : x;
    double row = side >= SIDE_FLOOR ? (y - floor(y)) * gaps
                                    : ldexp(z * 65536 - grid->z, -grid->log2_spacing);
    return blend(map, grid, (along - floor(along)) * gaps, row);
}

static struct channels read_floor(const struct lightmap *map, double x, double y) {
    struct channels light = read_side(map, SIDE_FLOOR, x, y, 0, map->rooftop[SIDE_FLOOR]);
    light.values[3] = 1;
    return light;
}

static struct channels read_light(const struct scene *scene, const struct reference_point *point) {
    const struct lightmap *map = scene->lightmap;
    if (point->lit == LIT_AS_SPRITE) {
        return read_floor(map, point->at[0], point->at[1]);
    }
    if (point->lit == LIT_AS_ROOFTOP) {
        return unpack(map->rooftop[point->side]);
    }
    uint32_t mean = map->means[point->kind][point->side];
    if (scene->is_simply_lit || point->lit == LIT_AS_KIND) {
        return unpack(mean);
    }
    double before = point->side < SIDE_FLOOR ? 15.0 / 32 : 0;
    double x = point->at[0] - before * direction_dx(point->side);
    double y = point->at[1] - before * direction_dy(point->side);
    return point->lit == LIT_AS_PANE ? read_floor(map, x, y)
                                     : read_side(map, point->side, x, y, point->at[2], mean);
}

struct reference_light reference_light_at(const struct scene *scene, struct reference_point point) {
    if (point.lit == LIT_FULLY) {
        return (struct reference_light){.gain = {1, 1, 1}, .glow = 1};
    }
    const struct level *level = scene->world->level;
    double fog = level->fog_distance == 0 ? 0 : fmin(point.depth * 65536 / level->fog_distance, 1);
    struct channels channels = read_light(scene, &point);
    struct reference_light light = {.glow = channels.values[3] * (1 - fog)};
    for (int i = 0; i < 3; i++) {
        light.gain[i] = channels.values[i] * (1 - fog);
        light.haze[i] = (level->fog_rgb >> (16 - 8 * i) & 0xff) * fog;
    }
    return light;
}

double reference_shade(uint16_t texel, const struct reference_light *light, int channel) {
    double gain =
        texel >= TEXEL_GLOWS ? fmax(light->gain[channel], light->glow) : light->gain[channel];
    return fmin((texel >> (10 - 5 * channel) & 31) * 255.0 / 31 * gain + light->haze[channel], 255);
}
