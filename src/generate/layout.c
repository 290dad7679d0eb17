#include "generate/layout.h"

#include "generate/budget.h"
#include "generate/link.h"
#include "generate/piece.h"
#include "level/dimensions.h"

#include <limits.h>
#include <stdlib.h>

enum {
    PIECE_TRIES = 4,
    PLACE_TRIES = 300,
    MAX_PIECE_CELLS = 44 * 44,
    MAX_WANDER = 3,   /* tiles above or below the start, past which stairs lead back */
    EXIT_SPACE = 8,   /* empty cells that a marked way out needs before it */
    NO_FIT = INT_MIN, /* a score */
};

struct join {
    enum link_kind kind;
    int gap; /* cells between the two rooms' walls */
    fixed rise;
};

/* The piece's port faces the parent's, across the gap. */
struct placement {
    struct port from, to;
    struct orientation orientation;
    int gap;
};

struct search {
    struct sketch *sketch;
    int room;
    int cells[MAX_PIECE_CELLS], cell_count; /* of the piece */
    struct bounds target;                   /* of the room that it is to loop back to */
    bool has_target;
};

static struct join choose_secret_join(struct sketch *sketch) {
    static const struct join joins[] = {
        {LINK_PUSH_WALL, 0, 0}, {LINK_CRACKED_WALL, 0, 0}, {LINK_DUCT, 2, 0}};
    int count = 0;
    for (int room = 0; room < sketch->graph.count; room++) {
        count += sketch_part(sketch, room) == PART_SECRET;
    }
    return joins[(count + sketch->rooms[0].seed % 3) % 3];
}

static struct join choose_join(struct sketch *sketch, int room) {
    const struct graph_node *node = &sketch->graph.rooms[room];
    struct random *random = &sketch->random;
    if (node->part == PART_SECRET) {
        return choose_secret_join(sketch);
    }
    if (node->lock == LOCK_CRACKED_WALL) {
        return (struct join){LINK_CRACKED_WALL, 1, 0};
    }
    bool is_shut = node->parent == 0 || chance(random, 40);
    struct join join = {.kind = node->lock != LOCK_NONE ? LINK_LOCK
                                : is_shut               ? LINK_DOOR
                                                        : LINK_ARCH};
    int way = random_between(random, 0, 99);
    if (way < 12 && join.kind == LINK_ARCH) {
        join = (struct join){LINK_LIFT, 2, random_between(random, 3, 5) * FIXED(1, 2)};
    } else if (way < 50) {
        join.gap = random_between(random, 1, 3);
        join.rise = (join.gap + 1) * STEP_WALKED;
    }
    /* A wing climbs, so that its end can look down on the hub. */
    fixed base = sketch->rooms[node->parent].base;
    bool goes_up = chance(random, node->part == PART_VAULT ? 80 : 50);
    goes_up = abs(base) >= FIXED(MAX_WANDER, 1) ? base < 0 : goes_up;
    join.rise = goes_up ? join.rise : -join.rise;
    return join;
}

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
            return is_clear_beyond(&sketch->drawing, port, EXIT_SPACE);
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

static bool find_placement(struct search *search, int gap, struct placement *best) {
    struct sketch *sketch = search->sketch;
    int parent = sketch->graph.rooms[search->room].parent;
    bool is_secret = sketch_part(sketch, search->room) == PART_SECRET;
    struct port from[MAX_PORTS], to[MAX_PORTS];
    int from_count =
        ports_list(&sketch->drawing, parent, is_secret ? GLYPH_ANY_OPENING : GLYPH_WAY_OUT, from);
    int to_count = ports_list(&sketch->piece, search->room, GLYPH_WAY_IN, to);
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
        int points = score(search, &placement);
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

static void copy_piece(const struct search *search, const struct placement *placement) {
    struct sketch *sketch = search->sketch;
    struct dressed_room *room = &sketch->rooms[search->room];
    for (int i = 0; i < search->cell_count; i++) {
        struct drawing_cell cell = sketch->piece.cells[search->cells[i]];
        cell.spec = move_spec(&sketch->pool, cell.spec, placement, room->base);
        if (cell.thing != SPEC_NONE) {
            cell.thing = move_spec(&sketch->pool, cell.thing, placement, room->base);
        }
        sketch->drawing.cells[destination(placement, search->cells[i])] = cell;
    }
    room->entrance = destination(placement, room->entrance);
}

static bool prepare_piece(struct search *search) {
    struct sketch *sketch = search->sketch;
    const struct embedded_file *piece = piece_choose(sketch, search->room);
    if (piece == NULL) {
        return false;
    }
    sketch_dress_room(sketch, search->room, piece);
    piece_lay_out(sketch, search->room);
    search->cell_count = 0;
    for (int at = 0; at < DRAWING_CELLS && search->cell_count < MAX_PIECE_CELLS; at++) {
        if (!drawing_is_empty(&sketch->piece, at)) {
            search->cells[search->cell_count++] = at;
        }
    }
    return !sketch->has_fault;
}

static bool join_to_parent(struct sketch *sketch, int room, struct port port, struct join join) {
    struct link link;
    if (!link_find(&sketch->drawing, port, join.gap + 2, &link)) {
        return false;
    }
    bool is_secret = sketch_part(sketch, room) == PART_SECRET;
    if (join.kind == LINK_ARCH && join.gap == 0) {
        link_widen(&sketch->drawing, &link, random_between(&sketch->random, 1, 3));
    } else if (join.kind == LINK_ARCH || join.kind == LINK_LIFT ||
               (join.kind == LINK_CRACKED_WALL && !is_secret)) {
        link_widen(&sketch->drawing, &link, 1);
    }
    link_cut(sketch, &link, join.kind);
    sketch->rooms[room].entrance = port.at + link.length * drawing_step(port.way, 0);
    if (join.kind == LINK_CRACKED_WALL && !(is_secret && budget_has_breacher(sketch->depth))) {
        struct spec barrel = sketch_spec(sketch, room, "x", 0);
        sketch->drawing.cells[port.at].thing = spec_store(&sketch->pool, &barrel);
    }
    if (sketch_part(sketch, room) == PART_EXIT) {
        struct spec sign = sketch_spec(sketch, room, "exit-sign", 0);
        spec_set_word(&sketch->pool, &sign, ATTRIBUTE_PICTURE_FACE,
                      direction_names[(port.way + 2) % DIRECTION_COUNT]);
        int inside = port.at - drawing_step(port.way, 0);
        if (drawing_top(&sketch->drawing, inside) >=
            drawing_top(&sketch->drawing, port.at) + FIXED(1, 2)) {
            drawing_amend(&sketch->drawing, port.at, &sign);
        }
    }
    return true;
}

static bool place_room(struct sketch *sketch, int room) {
    struct search search = {.sketch = sketch, .room = room};
    /* The room before a vault turns back towards the hub too. */
    int target = sketch->graph.rooms[room].loops_to;
    if (target == NO_ROOM && room + 1 < sketch->graph.count) {
        target = sketch->graph.rooms[room + 1].loops_to;
    }
    search.has_target = target != NO_ROOM && target < room;
    search.target = search.has_target ? drawing_bounds(&sketch->drawing, target) : search.target;
    for (int try = 0; try < PIECE_TRIES && prepare_piece(&search); try++) {
        struct join join = choose_join(sketch, room);
        struct placement placement = {0};
        if (find_placement(&search, join.gap, &placement)) {
            sketch->rooms[room].base =
                drawing_z(&sketch->drawing,
                          placement.from.at - drawing_step(placement.from.way, 0)) -
                drawing_z(&sketch->piece, placement.to.at - drawing_step(placement.to.way, 0)) +
                join.rise;
            copy_piece(&search, &placement);
            return join_to_parent(sketch, room, placement.from, join);
        }
    }
    return false;
}

static bool place_start(struct sketch *sketch) {
    struct search search = {.sketch = sketch};
    if (!prepare_piece(&search)) {
        return false;
    }
    struct placement placement = {.from.at = drawing_index(DRAWING_SIDE / 2, DRAWING_SIDE / 2),
                                  .to.at = sketch->rooms[0].entrance};
    placement.orientation.turns = random_between(&sketch->random, 0, DIRECTION_COUNT - 1);
    placement.orientation.is_mirrored = chance(&sketch->random, 50);
    copy_piece(&search, &placement);
    for (int at = 0; at < DRAWING_CELLS; at++) {
        if (spec_has(&sketch->pool.specs[sketch->drawing.cells[at].thing], ATTRIBUTE_START)) {
            sketch->drawing.cells[at].is_kept_clear = true;
            sketch->rooms[0].entrance = at;
        }
    }
    return true;
}

bool layout_place_rooms(struct sketch *sketch) {
    bool is_placed = place_start(sketch);
    for (int room = 1; room < sketch->graph.count && is_placed; room++) {
        is_placed = place_room(sketch, room);
    }
    return is_placed;
}

bool layout_add_secrets(struct sketch *sketch) {
    struct graph *graph = &sketch->graph;
    int first = graph->count, wanted = random_between(&sketch->random, 2, 3);
    unsigned tried = 0;
    for (int try = 0; try < 16 && graph->count < int_min(first + wanted, MAX_ROOMS); try++) {
        int host = random_between(&sketch->random, 0, first - 1);
        if (part_is_ordinary(sketch_part(sketch, host)) && (tried >> host & 1) == 0 &&
            !place_room(sketch, graph_add(graph, PART_SECRET, host, LOCK_NONE))) {
            graph->count--;
        }
        tried |= 1U << host;
    }
    struct spec secret = sketch_spec(sketch, 0, "secret", 0);
    for (int at = 0; at < DRAWING_CELLS; at++) {
        if (sketch->drawing.cells[at].room >= first && !drawing_is_wall(&sketch->drawing, at)) {
            drawing_amend(&sketch->drawing, at, &secret);
        }
    }
    return graph->count > first;
}
