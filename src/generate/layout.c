#include "generate/layout.h"

#include "generate/budget.h"
#include "generate/piece.h"
#include "generate/placement.h"
#include "level/dimensions.h"

#include <stdlib.h>

enum {
    PIECE_TRIES = 4,
    MAX_WANDER = 3, /* tiles above or below the start, past which stairs lead back */
};

struct join {
    enum link_kind kind;
    int gap; /* cells between the two rooms' walls */
    fixed rise;
};

/* The first is behind a cracked wall, so that every floor has one to breach. */
static struct join choose_secret_join(struct sketch *sketch, int room) {
    if (sketch_part(sketch, room - 1) != PART_SECRET) {
        return (struct join){LINK_CRACKED_WALL, 0, 0};
    }
    return room % 2 == 0 ? (struct join){LINK_PUSH_WALL, 0, 0} : (struct join){LINK_DUCT, 2, 0};
}

static struct join choose_join(struct sketch *sketch, int room) {
    const struct graph_node *node = &sketch->graph.rooms[room];
    struct random *random = &sketch->random;
    if (node->part == PART_SECRET) {
        return choose_secret_join(sketch, room);
    }
    if (node->lock == LOCK_CRACKED_WALL) {
        return (struct join){LINK_CRACKED_WALL, 1, 0};
    }
    bool is_shut = node->parent == 0 || chance(random, 30);
    struct join join = {.kind = node->lock != LOCK_NONE ? LINK_LOCK
                                : is_shut               ? LINK_DOOR
                                                        : LINK_ARCH};
    int way = random_between(random, 0, 99);
    if (way < 12 && join.kind == LINK_ARCH) {
        join = (struct join){LINK_LIFT, 2, random_between(random, 3, 5) * FIXED(1, 2)};
    } else if (way < (node->part == PART_VAULT ? 70 : 40)) {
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

static bool prepare_piece(struct sketch *sketch, int room) {
    const struct embedded_file *piece = piece_choose(sketch, room);
    if (piece != NULL) {
        sketch_dress_room(sketch, room, piece);
        piece_lay_out(sketch, room);
    }
    return piece != NULL && !sketch->has_fault;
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
    for (int try = 0; try < PIECE_TRIES && prepare_piece(sketch, room); try++) {
        struct join join = choose_join(sketch, room);
        struct placement placement = {0};
        if (placement_find(sketch, room, join.gap, &placement)) {
            sketch->rooms[room].base =
                drawing_z(&sketch->drawing,
                          placement.from.at - drawing_step(placement.from.way, 0)) -
                drawing_z(&sketch->piece, placement.to.at - drawing_step(placement.to.way, 0)) +
                join.rise;
            placement_copy(sketch, room, &placement);
            return join_to_parent(sketch, room, placement.from, join);
        }
    }
    return false;
}

static bool place_start(struct sketch *sketch) {
    if (!prepare_piece(sketch, 0)) {
        return false;
    }
    struct placement placement = {.from.at = drawing_index(DRAWING_SIDE / 2, DRAWING_SIDE / 2),
                                  .to.at = sketch->rooms[0].entrance};
    placement.orientation.turns = random_between(&sketch->random, 0, DIRECTION_COUNT - 1);
    placement.orientation.is_mirrored = chance(&sketch->random, 50);
    placement_copy(sketch, 0, &placement);
    for (int at = 0; at < DRAWING_CELLS; at++) {
        if (spec_has(&sketch->pool.specs[sketch->drawing.cells[at].thing], ATTRIBUTE_START)) {
            sketch->drawing.cells[at].is_kept_clear = true;
            sketch->rooms[0].entrance = at;
        }
    }
    return true;
}

/* A set piece or an arena has one way out, so the room after it follows at once. */
static bool place_run(struct sketch *sketch, int room) {
    bool is_placed = place_room(sketch, room);
    while (is_placed && (sketch_part(sketch, room) == PART_SET_PIECE ||
                         sketch_part(sketch, room) == PART_ARENA)) {
        is_placed = place_room(sketch, ++room);
    }
    return is_placed;
}

bool layout_place_rooms(struct sketch *sketch) {
    const struct graph *graph = &sketch->graph;
    bool is_placed = place_start(sketch);
    /* All of a hub's neighbours go in before any wing can wall it up. */
    for (int parent = 0; parent < graph->count; parent++) {
        for (int room = graph->count - 1; room > parent && is_placed; room--) {
            if (graph->rooms[room].parent == parent && sketch->rooms[room].piece == NULL) {
                is_placed = place_run(sketch, room);
            }
        }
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
