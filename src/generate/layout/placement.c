#include "generate/layout/placement.h"

#include "generate/pieces/values.h"

#include <limits.h>
#include <stdlib.h>

enum {
    PLACE_TRIES = 300,
    MAX_PIECE_CELLS = 44 * 44,
    EXIT_SPACE = 11,      /* empty cells that a marked way out needs before it */
    EXIT_LANES = 5,       /* and on each side of those */
    CELLS_PER_POINT = 16, /* that it adds to a compact floor's footprint */
    NO_FIT = INT_MIN,     /* a score */
};

struct search {
    struct floor_plan *plan;
    int cells[MAX_PIECE_CELLS], cell_count; /* of the piece */
    struct bounds target;                   /* of the room that it is to loop back to */
    bool has_target;
    bool is_compact;
    struct bounds footprint; /* of the floor so far */
};

/* Where a cell of the piece would go, or 0 if that is too near the edge. */
static int destination(const struct placement *placement, int at) {
    int x = tilemap_x(at) - tilemap_x(placement->to.at);
    int y = tilemap_y(at) - tilemap_y(placement->to.at);
    orientation_apply(placement->orientation, &x, &y);
    int origin = placement->from.at + (placement->gap + 1) * tilemap_step(placement->from.way, 0);
    x += tilemap_x(origin);
    y += tilemap_y(origin);
    return tilemap_has_space_at(x, y) ? tilemap_index(x, y) : 0;
}

static bool is_clear_beyond(const struct tilemap *tilemap, struct port port, int cells) {
    for (int i = 1; i <= cells; i++) {
        if (!tilemap_is_empty(tilemap, port.at + i * tilemap_step(port.way, 0))) {
            return false;
        }
    }
    return true;
}

/* How far the wall runs on to both sides, up to 3. A doorway looks best in the middle. */
static int centredness(const struct tilemap *tilemap, struct port port) {
    int side = tilemap_step(port.way, 1), lanes = 1;
    char glyph = tilemap->cells[port.at].glyph;
    while (lanes <= 3 &&
           port_suits_doorway(tilemap, (struct port){port.at + lanes * side, port.way}, glyph) &&
           port_suits_doorway(tilemap, (struct port){port.at - lanes * side, port.way}, glyph)) {
        lanes++;
    }
    return lanes - 1;
}

static int distance_to(struct bounds bounds, int at) {
    int x = tilemap_x(at), y = tilemap_y(at);
    return abs(x - int_clamp(x, bounds.left, bounds.right)) +
           abs(y - int_clamp(y, bounds.top, bounds.bottom));
}

static bool has_space_for_exit(const struct floor_plan *plan, const struct placement *placement,
                               int at) {
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        if (port_can_be_cut(&plan->piece, (struct port){at, way}, GLYPH_WAY_OUT)) {
            struct port port = {destination(placement, at),
                                orientation_turn(placement->orientation, way)};
            int side = EXIT_LANES * tilemap_step(port.way, 1);
            int far = port.at + EXIT_SPACE * tilemap_step(port.way, 0);
            return tilemap_is_clear_of_edge(far) &&
                   is_clear_beyond(&plan->tilemap, port, EXIT_SPACE) &&
                   is_clear_beyond(&plan->tilemap, (struct port){port.at + side, port.way},
                                   EXIT_SPACE) &&
                   is_clear_beyond(&plan->tilemap, (struct port){port.at - side, port.way},
                                   EXIT_SPACE);
        }
    }
    return true;
}

/* Rooms that touch can have windows and loops between them, and a doorway that is far from the
 * others makes the player cross the room. */
static int score(const struct search *search, const struct placement *placement) {
    const struct floor_plan *plan = search->plan;
    if (!is_clear_beyond(&plan->tilemap, placement->from, placement->gap) ||
        !is_clear_beyond(&plan->piece, placement->to, placement->gap)) {
        return NO_FIT;
    }
    int touches = 0, distance = search->has_target ? TILEMAP_SIDE : 0;
    struct bounds footprint = search->footprint;
    for (int i = 0; i < search->cell_count; i++) {
        int at = destination(placement, search->cells[i]);
        char glyph = plan->piece.cells[search->cells[i]].glyph;
        if (at == 0 || !tilemap_is_empty(&plan->tilemap, at) ||
            (glyph == GLYPH_WAY_OUT && !has_space_for_exit(plan, placement, search->cells[i]))) {
            return NO_FIT;
        }
        footprint = bounds_including(footprint, at);
        for (enum direction way = NORTH; way < DIRECTION_COUNT && glyph == GLYPH_ANY_OPENING;
             way++) {
            touches += !tilemap_is_empty(&plan->tilemap, at + tilemap_step(way, 0)) ||
                       !tilemap_is_empty(&plan->tilemap, at + 2 * tilemap_step(way, 0));
            distance = int_min(distance, distance_to(search->target, at));
        }
    }
    int walk = plan->steps[port_inside(placement->from)];
    int growth = search->is_compact ? bounds_area(footprint) - bounds_area(search->footprint) : 0;
    return touches - growth / CELLS_PER_POINT - 3 * distance + 2 * int_min(walk, 14) +
           4 * (centredness(&plan->tilemap, placement->from) +
                centredness(&plan->piece, placement->to));
}

static struct search begin_search(struct floor_plan *plan, int room) {
    struct search search = {.plan = plan,
                            .is_compact = room_value_is(plan, 0, "$footprint", "compact"),
                            .footprint = tilemap_bounds(&plan->tilemap, NO_ROOM)};
    /* The room before a vault turns back towards the hub too. */
    int target = plan->graph.rooms[room].loops_to;
    if (target == NO_ROOM && room + 1 < plan->graph.count) {
        target = plan->graph.rooms[room + 1].loops_to;
    }
    search.has_target = target != NO_ROOM && target < room;
    search.target = search.has_target ? tilemap_bounds(&plan->tilemap, target) : search.target;
    for (int at = 0; at < TILEMAP_CELLS && search.cell_count < MAX_PIECE_CELLS; at++) {
        if (!tilemap_is_empty(&plan->piece, at)) {
            search.cells[search.cell_count++] = at;
        }
    }
    return search;
}

bool placement_find(struct floor_plan *plan, int room, int gap, struct placement *best) {
    struct search search = begin_search(plan, room);
    int parent = plan->graph.rooms[room].parent;
    bool is_secret = floor_plan_part(plan, room) == PART_SECRET;
    struct port from[MAX_PORTS], to[MAX_PORTS];
    int from_count =
        ports_list(&plan->tilemap, parent, is_secret ? GLYPH_ANY_OPENING : GLYPH_WAY_OUT, from);
    int to_count = ports_list(&plan->piece, room, GLYPH_WAY_IN, to);
    floor_plan_measure_from_doorways(plan, parent);
    int best_score = NO_FIT;
    for (int i = 0; i < int_min(PLACE_TRIES, 6 * from_count * to_count); i++) {
        struct placement placement = {.gap = gap};
        placement.from = from[random_between(&plan->random, 0, from_count - 1)];
        placement.to = to[random_between(&plan->random, 0, to_count - 1)];
        placement.orientation.is_mirrored = chance(&plan->random, 50);
        while (orientation_turn(placement.orientation, placement.to.way) !=
               port_way_in(placement.from)) {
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

void placement_copy(struct floor_plan *plan, int room, const struct placement *placement) {
    struct planned_room *placed = &plan->rooms[room];
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        struct tilemap_cell cell = plan->piece.cells[at];
        if (cell.spec == SPEC_NONE) {
            continue;
        }
        cell.spec = move_spec(&plan->pool, cell.spec, placement, placed->base);
        if (cell.thing != SPEC_NONE) {
            cell.thing = move_spec(&plan->pool, cell.thing, placement, placed->base);
        }
        plan->tilemap.cells[destination(placement, at)] = cell;
    }
    placed->entrance = destination(placement, placed->entrance);
}
