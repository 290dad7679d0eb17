#include "generate/placement.h"

#include <limits.h>
#include <stdlib.h>

enum {
    PLACE_TRIES = 300,
    MAX_PIECE_CELLS = 44 * 44,
    EXIT_SPACE = 11,  /* empty cells that a marked way out needs before it */
    EXIT_LANES = 5,   /* and on each side of those */
    NO_FIT = INT_MIN, /* a score */
};

struct search {
    struct sketch *sketch;
    int cells[MAX_PIECE_CELLS], cell_count; /* of the piece */
    struct bounds target;                   /* of the room that it is to loop back to */
    bool has_target;
};

/* Where a cell of the piece would go, or 0 if that is too near the edge. */
static int destination(const struct placement *placement, int at) {
    int x = at % DRAWING_SIDE - placement->to.at % DRAWING_SIDE;
    int y = at / DRAWING_SIDE - placement->to.at / DRAWING_SIDE;
    orientation_apply(placement->orientation, &x, &y);
    int origin = placement->from.at + (placement->gap + 1) * drawing_step(placement->from.way, 0);
    x += origin % DRAWING_SIDE;
    y += origin / DRAWING_SIDE;
    return drawing_has_space_at(x, y) ? drawing_index(x, y) : 0;
}

static bool is_clear_beyond(const struct drawing *drawing, struct port port, int cells) {
    for (int i = 1; i <= cells; i++) {
        if (!drawing_is_empty(drawing, port.at + i * drawing_step(port.way, 0))) {
            return false;
        }
    }
    return true;
}

/* How far the wall runs on to both sides, up to 3. A doorway looks best in the middle. */
static int centredness(const struct drawing *drawing, struct port port) {
    int side = drawing_step(port.way, 1), lanes = 1;
    char glyph = drawing->cells[port.at].glyph;
    while (lanes <= 3 &&
           port_suits_doorway(drawing, (struct port){port.at + lanes * side, port.way}, glyph) &&
           port_suits_doorway(drawing, (struct port){port.at - lanes * side, port.way}, glyph)) {
        lanes++;
    }
    return lanes - 1;
}

static int distance_to(struct bounds bounds, int at) {
    int x = at % DRAWING_SIDE, y = at / DRAWING_SIDE;
    return abs(x - int_clamp(x, bounds.left, bounds.right)) +
           abs(y - int_clamp(y, bounds.top, bounds.bottom));
}

static bool has_space_for_exit(const struct sketch *sketch, const struct placement *placement,
                               int at) {
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        if (port_can_be_cut(&sketch->piece, (struct port){at, way}, GLYPH_WAY_OUT)) {
            struct port port = {destination(placement, at),
                                orientation_turn(placement->orientation, way)};
            int side = EXIT_LANES * drawing_step(port.way, 1);
            int far = port.at + EXIT_SPACE * drawing_step(port.way, 0);
            return drawing_has_space_at(far % DRAWING_SIDE, far / DRAWING_SIDE) &&
                   is_clear_beyond(&sketch->drawing, port, EXIT_SPACE) &&
                   is_clear_beyond(&sketch->drawing, (struct port){port.at + side, port.way},
                                   EXIT_SPACE) &&
                   is_clear_beyond(&sketch->drawing, (struct port){port.at - side, port.way},
                                   EXIT_SPACE);
        }
    }
    return true;
}

/* Rooms that touch can have windows and loops between them, and a doorway that is far from the
 * others makes the player cross the room. */
static int score(const struct search *search, const struct placement *placement) {
    const struct sketch *sketch = search->sketch;
    if (!is_clear_beyond(&sketch->drawing, placement->from, placement->gap) ||
        !is_clear_beyond(&sketch->piece, placement->to, placement->gap)) {
        return NO_FIT;
    }
    int touches = 0, distance = search->has_target ? DRAWING_SIDE : 0;
    for (int i = 0; i < search->cell_count; i++) {
        int at = destination(placement, search->cells[i]);
        char glyph = sketch->piece.cells[search->cells[i]].glyph;
        if (at == 0 || !drawing_is_empty(&sketch->drawing, at) ||
            (glyph == GLYPH_WAY_OUT && !has_space_for_exit(sketch, placement, search->cells[i]))) {
            return NO_FIT;
        }
        for (enum direction way = NORTH; way < DIRECTION_COUNT && glyph == GLYPH_ANY_OPENING;
             way++) {
            touches += !drawing_is_empty(&sketch->drawing, at + drawing_step(way, 0)) ||
                       !drawing_is_empty(&sketch->drawing, at + 2 * drawing_step(way, 0));
            distance = int_min(distance, distance_to(search->target, at));
        }
    }
    int walk = sketch->steps[placement->from.at - drawing_step(placement->from.way, 0)];
    return touches - 3 * distance + 2 * int_min(walk, 14) +
           4 * (centredness(&sketch->drawing, placement->from) +
                centredness(&sketch->piece, placement->to));
}

static struct search begin_search(struct sketch *sketch, int room) {
    struct search search = {.sketch = sketch};
    /* The room before a vault turns back towards the hub too. */
    int target = sketch->graph.rooms[room].loops_to;
    if (target == NO_ROOM && room + 1 < sketch->graph.count) {
        target = sketch->graph.rooms[room + 1].loops_to;
    }
    search.has_target = target != NO_ROOM && target < room;
    search.target = search.has_target ? drawing_bounds(&sketch->drawing, target) : search.target;
    for (int at = 0; at < DRAWING_CELLS && search.cell_count < MAX_PIECE_CELLS; at++) {
        if (!drawing_is_empty(&sketch->piece, at)) {
            search.cells[search.cell_count++] = at;
        }
    }
    return search;
}

bool placement_find(struct sketch *sketch, int room, int gap, struct placement *best) {
    struct search search = begin_search(sketch, room);
    int parent = sketch->graph.rooms[room].parent;
    bool is_secret = sketch_part(sketch, room) == PART_SECRET;
    struct port from[MAX_PORTS], to[MAX_PORTS];
    int from_count =
        ports_list(&sketch->drawing, parent, is_secret ? GLYPH_ANY_OPENING : GLYPH_WAY_OUT, from);
    int to_count = ports_list(&sketch->piece, room, GLYPH_WAY_IN, to);
    sketch_measure_from_doorways(sketch, parent);
    int best_score = NO_FIT;
    for (int i = 0; i < int_min(PLACE_TRIES, 6 * from_count * to_count); i++) {
        struct placement placement = {.gap = gap};
        placement.from = from[random_between(&sketch->random, 0, from_count - 1)];
        placement.to = to[random_between(&sketch->random, 0, to_count - 1)];
        placement.orientation.is_mirrored = chance(&sketch->random, 50);
        while (orientation_turn(placement.orientation, placement.to.way) !=
               (placement.from.way + 2) % DIRECTION_COUNT) {
            placement.orientation.turns++;
        }
        int points = score(&search, &placement);
        if (points > best_score) {
            best_score = points;
            *best = placement;
        }
    }
    return best_score != NO_FIT;
}

static spec_id move_spec(struct spec_pool *pool, spec_id id, const struct placement *placement,
                         fixed base) {
    struct spec spec = pool->specs[id];
    spec_raise(&spec, base);
    spec_turn(pool, &spec, placement->orientation);
    return spec_store(pool, &spec);
}

void placement_copy(struct sketch *sketch, int room, const struct placement *placement) {
    struct dressed_room *placed = &sketch->rooms[room];
    for (int at = 0; at < DRAWING_CELLS; at++) {
        struct drawing_cell cell = sketch->piece.cells[at];
        if (cell.spec == SPEC_NONE) {
            continue;
        }
        cell.spec = move_spec(&sketch->pool, cell.spec, placement, placed->base);
        if (cell.thing != SPEC_NONE) {
            cell.thing = move_spec(&sketch->pool, cell.thing, placement, placed->base);
        }
        sketch->drawing.cells[destination(placement, at)] = cell;
    }
    placed->entrance = destination(placement, placed->entrance);
}
