#include "generate/cells/tilemap.h"

#include "level/dimensions.h"

#include <stdlib.h>
#include <string.h>

const int tilemap_ring[8] = {-TILEMAP_SIDE, 1 - TILEMAP_SIDE, 1,  TILEMAP_SIDE + 1,
                             TILEMAP_SIDE,  TILEMAP_SIDE - 1, -1, -TILEMAP_SIDE - 1};

bool tilemap_is_bare(const struct tilemap *tilemap, int at) {
    const attribute_set busy = BIT(WALL) | BIT(DOOR) | BIT(GRATE) | BIT(DAMAGE) | BIT(TAG) |
                               BIT(LIFT) | BIT(TELEPORT) | BIT(EXIT) | BIT(SWITCH);
    return !tilemap_is_empty(tilemap, at) && (tilemap_spec(tilemap, at)->given & busy) == 0 &&
           tilemap->cells[at].thing == SPEC_NONE;
}

bool tilemap_has_thing(const struct tilemap *tilemap, int at, const char *name) {
    return strcmp(spec_word(tilemap->pool, tilemap_thing(tilemap, at), ATTRIBUTE_THING), name) == 0;
}

void tilemap_put_thing(struct tilemap *tilemap, int at, const struct spec *thing) {
    tilemap->cells[at].thing = spec_store(tilemap->pool, thing);
}

static spec_id store_cell(struct spec_pool *pool, const struct spec *spec) {
    bool has_sky = strcmp(spec_word(pool, spec, ATTRIBUTE_CEILING), "sky") == 0;
    bool is_floor = (spec->given & (BIT(WALL) | BIT(DOOR) | BIT(GRATE))) == 0;
    struct spec cell = spec_without(spec, has_sky && is_floor ? BIT(TOP) | BIT(ROOF) : 0);
    return spec_store(pool, &cell);
}

void tilemap_put(struct tilemap *tilemap, int at, int room, const struct spec *spec) {
    const attribute_set of_thing = BIT(THING) | BIT(START) | BIT(EVENT) | BIT(AMBUSH) |
                                   (spec_has(spec, ATTRIBUTE_THING) ? BIT(FACING) : 0);
    struct spec cell = spec_without(spec, of_thing), thing = spec_without(spec, ~of_thing);
    tilemap->cells[at] =
        (struct tilemap_cell){.spec = store_cell(tilemap->pool, &cell), .room = (uint8_t)room};
    if (thing.given != 0) {
        tilemap->cells[at].thing = spec_store(tilemap->pool, &thing);
    }
}

void tilemap_amend(struct tilemap *tilemap, int at, const struct spec *more) {
    struct spec spec = *tilemap_spec(tilemap, at);
    spec_overlay(&spec, more, more->given);
    tilemap->cells[at].spec = store_cell(tilemap->pool, &spec);
}

void tilemap_enclose(struct tilemap *tilemap, int at, int model) {
    for (int i = 0; i < 8; i++) {
        if (tilemap_is_empty(tilemap, at + tilemap_ring[i])) {
            struct spec wall = spec_without(tilemap_spec(tilemap, model), ~(BIT(WALL) | BIT(TOP)));
            tilemap_put(tilemap, at + tilemap_ring[i], tilemap->cells[model].room, &wall);
        }
    }
}

struct bounds tilemap_bounds(const struct tilemap *tilemap, int room) {
    struct bounds bounds = {TILEMAP_SIDE, TILEMAP_SIDE, 0, 0};
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (!tilemap_is_empty(tilemap, at) && (room < 0 || tilemap->cells[at].room == room)) {
            bounds = bounds_including(bounds, at);
        }
    }
    return bounds;
}

static bool can_step(const struct tilemap *tilemap, int from, int to) {
    const struct spec *spec = tilemap_spec(tilemap, to);
    bool is_lift = ((spec->given | tilemap_spec(tilemap, from)->given) & BIT(LIFT)) != 0;
    return (spec->given & (BIT(WALL) | BIT(GRATE) | BIT(DAMAGE))) == 0 &&
           tilemap_top(tilemap, to) - tilemap_z(tilemap, to) >= PLAYER_HEIGHT &&
           (is_lift || abs(tilemap_z(tilemap, to) - tilemap_z(tilemap, from)) <= STEP_WALKED);
}

void tilemap_measure_walks(const struct tilemap *tilemap, int room, int *queue, int count,
                           int16_t steps[TILEMAP_CELLS]) {
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        steps[at] = NOT_REACHED;
    }
    for (int i = 0; i < count; i++) {
        steps[queue[i]] = 0;
    }
    for (int head = 0; head < count; head++) {
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
            int from = queue[head], to = from + tilemap_step(way, 0);
            if (steps[to] == NOT_REACHED && !tilemap_is_empty(tilemap, to) &&
                tilemap->cells[to].room == room && can_step(tilemap, from, to)) {
                steps[to] = (int16_t)(steps[from] + 1);
                queue[count++] = to;
            }
        }
    }
}
