#include "generate/drawing.h"

#include "level/dimensions.h"

#include <stdlib.h>
#include <string.h>

const int drawing_ring[8] = {-DRAWING_SIDE, 1 - DRAWING_SIDE, 1,  DRAWING_SIDE + 1,
                             DRAWING_SIDE,  DRAWING_SIDE - 1, -1, -DRAWING_SIDE - 1};

bool drawing_is_bare(const struct drawing *drawing, int at) {
    const attribute_set busy = BIT(WALL) | BIT(DOOR) | BIT(GRATE) | BIT(DAMAGE) | BIT(TAG) |
                               BIT(LIFT) | BIT(TELEPORT) | BIT(EXIT) | BIT(SWITCH);
    return !drawing_is_empty(drawing, at) && (drawing_spec(drawing, at)->given & busy) == 0 &&
           drawing->cells[at].thing == SPEC_NONE;
}

static spec_id store_cell(struct spec_pool *pool, const struct spec *spec) {
    bool has_sky = strcmp(spec_word(pool, spec, ATTRIBUTE_CEILING), "sky") == 0;
    bool is_floor = (spec->given & (BIT(WALL) | BIT(DOOR) | BIT(GRATE))) == 0;
    struct spec cell = spec_without(spec, has_sky && is_floor ? BIT(TOP) | BIT(ROOF) : 0);
    return spec_store(pool, &cell);
}

void drawing_put(struct drawing *drawing, int at, int room, const struct spec *spec) {
    const attribute_set of_thing = BIT(THING) | BIT(START) | BIT(EVENT) | BIT(AMBUSH) |
                                   (spec_has(spec, ATTRIBUTE_THING) ? BIT(FACING) : 0);
    struct spec cell = spec_without(spec, of_thing), thing = spec_without(spec, ~of_thing);
    drawing->cells[at] =
        (struct drawing_cell){.spec = store_cell(drawing->pool, &cell), .room = (uint8_t)room};
    if (thing.given != 0) {
        drawing->cells[at].thing = spec_store(drawing->pool, &thing);
    }
}

void drawing_amend(struct drawing *drawing, int at, const struct spec *more) {
    struct spec spec = *drawing_spec(drawing, at);
    spec_overlay(&spec, more, more->given);
    drawing->cells[at].spec = store_cell(drawing->pool, &spec);
}

void drawing_enclose(struct drawing *drawing, int at, int model) {
    for (int i = 0; i < 8; i++) {
        if (drawing_is_empty(drawing, at + drawing_ring[i])) {
            struct spec wall = spec_without(drawing_spec(drawing, model), ~(BIT(WALL) | BIT(TOP)));
            drawing_put(drawing, at + drawing_ring[i], drawing->cells[model].room, &wall);
        }
    }
}

struct bounds drawing_bounds(const struct drawing *drawing, int room) {
    struct bounds bounds = {DRAWING_SIDE, DRAWING_SIDE, 0, 0};
    for (int at = 0; at < DRAWING_CELLS; at++) {
        if (!drawing_is_empty(drawing, at) && (room < 0 || drawing->cells[at].room == room)) {
            int x = at % DRAWING_SIDE, y = at / DRAWING_SIDE;
            bounds = (struct bounds){int_min(bounds.left, x), int_min(bounds.top, y),
                                     int_max(bounds.right, x), int_max(bounds.bottom, y)};
        }
    }
    return bounds;
}

static bool can_step(const struct drawing *drawing, int from, int to) {
    const struct spec *spec = drawing_spec(drawing, to);
    bool is_lift = ((spec->given | drawing_spec(drawing, from)->given) & BIT(LIFT)) != 0;
    return (spec->given & (BIT(WALL) | BIT(GRATE) | BIT(DAMAGE))) == 0 &&
           drawing_top(drawing, to) - drawing_z(drawing, to) >= PLAYER_HEIGHT &&
           (is_lift || abs(drawing_z(drawing, to) - drawing_z(drawing, from)) <= STEP_WALKED);
}

void drawing_measure_walks(const struct drawing *drawing, int room, int *queue, int count,
                           int16_t steps[DRAWING_CELLS]) {
    for (int at = 0; at < DRAWING_CELLS; at++) {
        steps[at] = NOT_REACHED;
    }
    for (int i = 0; i < count; i++) {
        steps[queue[i]] = 0;
    }
    for (int head = 0; head < count; head++) {
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
            int from = queue[head], to = from + drawing_step(way, 0);
            if (steps[to] == NOT_REACHED && !drawing_is_empty(drawing, to) &&
                drawing->cells[to].room == room && can_step(drawing, from, to)) {
                steps[to] = (int16_t)(steps[from] + 1);
                queue[count++] = to;
            }
        }
    }
}
