#include "world/light/brightness.h"

#include "world/light/ambient.h"
#include "world/light/source.h"
#include "world/light/sun.h"

#include <stdlib.h>

enum {
    OUTDOOR_REACH = 3 /* cells; a mere skylight does not put one outdoors */
};

static struct spot floor_spot(const struct world *world, fixed x, fixed y) {
    struct spot spot = {fixed_floor(x), fixed_floor(y), SIDE_FLOOR, {x, y, 0}};
    spot.at.z = world_kind_at(world, spot.x, spot.y)->floor_z;
    return spot;
}

static int weight_of(const struct world *world, const struct placed_light *light,
                     const struct spot *spot) {
    struct light_source source = light_source_of(world, light);
    if (abs(source.at.z - spot->at.z) >= source.radius) {
        return 0;
    }
    int dx = light_source_measure(&source, source.at.x - spot->at.x);
    int dy = light_source_measure(&source, source.at.y - spot->at.y);
    int height = light_source_measure(&source, spot_height_of(spot, source.at));
    int step = (dx * dx + dy * dy + height * height) / SQUARED_UNITS_PER_STEP;
    if (step >= FALLOFF_STEPS || height <= 0 || !spot_sees(world, spot, source.at)) {
        return 0;
    }
    return falloff_weight(falloff_at(step), height) * light_source_share_at(&source, spot->at) >> 8;
}

static void add_lights(struct colour *colour, const struct world *world, const struct spot *spot) {
    for (int i = 0; i < world->level->light_count; i++) {
        const struct placed_light *light = &world->level->lights[i];
        int reach = fixed_floor(light->glow.radius) + 1;
        if (abs(light->x - spot->x) <= reach && abs(light->y - spot->y) <= reach) {
            int weight = weight_of(world, light, spot) * world_light_percent(world, i) / 100;
            for (int channel = 0; channel < COLOUR_COUNT; channel++) {
                colour->channels[channel] += rgb_channel(light->glow.rgb, channel) * weight >> 8;
            }
        }
    }
}

int brightness_at(const struct world *world, fixed x, fixed y) {
    struct spot spot = floor_spot(world, x, y);
    struct ambient_cell cell;
    ambient_cell_survey(&cell, world, spot.x, spot.y);
    struct ambient ambient = ambient_at(&cell, &spot);
    struct skyline skyline = sun_survey(world, spot.x, spot.y);
    struct colour colour = sun_on_side(world->level, SIDE_FLOOR, ambient.sunlight,
                                       sun_count_rays(world, &skyline, &spot));
    add_lights(&colour, world, &spot);
    static const int eighths[COLOUR_COUNT] = {
        [CHANNEL_BLUE] = 1, [CHANNEL_GREEN] = 4, [CHANNEL_RED] = 3};
    int total = 0;
    for (int i = 0; i < COLOUR_COUNT; i++) {
        total += eighths[i] * (colour.channels[i] + ambient.colour.channels[i]);
    }
    return (total * LIGHT_FULL + 4 * SAMPLE_ONE) / (8 * SAMPLE_ONE);
}

/* Falls evenly from 256 in the middle of a cell to 0 at OUTDOOR_REACH. */
static int nearness_to(int cell, fixed position) {
    fixed distance = abs(fixed_from_int(cell) + FIXED_HALF - position);
    return int_max(256 - (distance >> 8) / OUTDOOR_REACH, 0);
}

fixed outdoor_share_at(const struct world *world, fixed x, fixed y) {
    struct spot spot = floor_spot(world, x, y);
    struct ambient_cell cell;
    ambient_cell_survey(&cell, world, spot.x, spot.y);
    int outdoors = 0, all = 1;
    for (int at_y = spot.y - OUTDOOR_REACH; at_y <= spot.y + OUTDOOR_REACH; at_y++) {
        for (int at_x = spot.x - OUTDOOR_REACH; at_x <= spot.x + OUTDOOR_REACH; at_x++) {
            const struct cell_kind *kind = world_kind_at(world, at_x, at_y);
            int weight = kind->shape == CELL_WALL ? 0 : nearness_to(at_x, x) * nearness_to(at_y, y);
            outdoors += cell_kind_has_sky(kind) ? weight : 0;
            all += weight;
        }
    }
    return (outdoors * 512 + all / 2) / all * ambient_at(&cell, &spot).sky;
}
