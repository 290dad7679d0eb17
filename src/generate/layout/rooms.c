#include "generate/layout/rooms.h"

#include "generate/contents/budget.h"
#include "generate/layout/placement.h"
#include "generate/pieces/choice.h"
#include "generate/pieces/piece.h"
#include "level/dimensions.h"

#include <stdlib.h>

enum {
    PIECE_TRIES = 4,
    MAX_WANDER = 4, /* tiles above or below the start, past which stairs lead back */
};

struct join {
    enum link_kind kind;
    int gap; /* cells between the two rooms' walls */
    fixed rise;
};

/* The first is behind a cracked wall, so that every floor has one to breach. */
static struct join choose_secret_join(struct floor_plan *plan, int room) {
    if (floor_plan_part(plan, room - 1) != PART_SECRET) {
        return (struct join){LINK_CRACKED_WALL, 0, 0};
    }
    return room % 2 == 0 ? (struct join){LINK_PUSH_WALL, 0, 0} : (struct join){LINK_DUCT, 2, 0};
}

static struct join choose_join(struct floor_plan *plan, int room) {
    const struct graph_node *node = &plan->graph.rooms[room];
    struct random *random = &plan->random;
    if (node->part == PART_SECRET) {
        return choose_secret_join(plan, room);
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
    fixed base = plan->rooms[node->parent].base;
    bool goes_up = chance(random, node->part == PART_VAULT ? 80 : plan->graph.climb_percent);
    goes_up = abs(base) >= FIXED(MAX_WANDER, 1) ? base < 0 : goes_up;
    join.rise = goes_up ? join.rise : -join.rise;
    return join;
}

static bool prepare_piece(struct floor_plan *plan, int room) {
    const struct embedded_file *piece = piece_choose(plan, room);
    if (piece != NULL) {
        floor_plan_dress_room(plan, room, piece);
        piece_lay_out(plan, room);
    }
    return piece != NULL && !plan->has_fault;
}

static bool join_to_parent(struct floor_plan *plan, int room, struct port port, struct join join) {
    struct link link;
    if (!link_find(&plan->tilemap, port, join.gap + 2, &link)) {
        return false;
    }
    bool is_secret = floor_plan_part(plan, room) == PART_SECRET;
    if (join.kind == LINK_ARCH && join.gap == 0) {
        link_widen(&plan->tilemap, &link, random_between(&plan->random, 1, 3));
    } else if (join.kind == LINK_ARCH || join.kind == LINK_LIFT ||
               (join.kind == LINK_CRACKED_WALL && !is_secret)) {
        link_widen(&plan->tilemap, &link, 1);
    }
    link_cut(plan, &link, join.kind);
    plan->rooms[room].entrance = port.at + link.length * tilemap_step(port.way, 0);
    if (join.kind == LINK_CRACKED_WALL && !(is_secret && budget_has_breacher(plan->depth))) {
        struct spec barrel = floor_plan_spec(plan, room, "x", 0);
        tilemap_put_thing(&plan->tilemap, port.at, &barrel);
    }
    if (floor_plan_part(plan, room) == PART_EXIT) {
        struct spec sign = floor_plan_spec(plan, room, "exit-sign", 0);
        spec_set_word(&plan->pool, &sign, ATTRIBUTE_PICTURE_FACE,
                      direction_names[port_way_in(port)]);
        int inside = port_inside(port);
        if (tilemap_top(&plan->tilemap, inside) >=
            tilemap_top(&plan->tilemap, port.at) + FIXED(1, 2)) {
            tilemap_amend(&plan->tilemap, port.at, &sign);
        }
    }
    return true;
}

static bool place_room(struct floor_plan *plan, int room) {
    for (int try = 0; try < PIECE_TRIES && prepare_piece(plan, room); try++) {
        struct join join = choose_join(plan, room);
        struct placement placement = {0};
        if (placement_find(plan, room, join.gap, &placement)) {
            plan->rooms[room].base = port_floor_z(&plan->tilemap, placement.from) -
                                     port_floor_z(&plan->piece, placement.to) + join.rise;
            placement_copy(plan, room, &placement);
            return join_to_parent(plan, room, placement.from, join);
        }
    }
    return false;
}

static bool place_start(struct floor_plan *plan) {
    if (!prepare_piece(plan, 0)) {
        return false;
    }
    struct placement placement = {.from.at = tilemap_index(TILEMAP_SIDE / 2, TILEMAP_SIDE / 2),
                                  .to.at = plan->rooms[0].entrance};
    placement.orientation.turns = random_between(&plan->random, 0, DIRECTION_COUNT - 1);
    placement.orientation.is_mirrored = chance(&plan->random, 50);
    placement_copy(plan, 0, &placement);
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (spec_has(tilemap_thing(&plan->tilemap, at), ATTRIBUTE_START)) {
            plan->tilemap.cells[at].is_kept_clear = true;
            plan->rooms[0].entrance = at;
        }
    }
    return true;
}

/* Where a room has one way out, the next is placed before anything else can block it. */
static bool place_with_followers(struct floor_plan *plan, int room) {
    bool is_placed = place_room(plan, room);
    while (is_placed && part_leads_on(floor_plan_part(plan, room))) {
        is_placed = place_room(plan, ++room);
    }
    return is_placed;
}

bool rooms_place(struct floor_plan *plan) {
    const struct graph *graph = &plan->graph;
    bool is_placed = place_start(plan);
    /* All of a hub's neighbours go in before any wing can wall it up. */
    for (int parent = 0; parent < graph->count; parent++) {
        for (int room = graph->count - 1; room > parent && is_placed; room--) {
            if (graph->rooms[room].parent == parent && plan->rooms[room].piece == NULL) {
                is_placed = place_with_followers(plan, room);
            }
        }
    }
    return is_placed;
}

bool rooms_add_secrets(struct floor_plan *plan) {
    struct graph *graph = &plan->graph;
    int first = graph->count, wanted = random_between(&plan->random, 2, 3);
    unsigned tried = 0;
    for (int try = 0; try < 16 && graph->count < int_min(first + wanted, MAX_ROOMS); try++) {
        int host = random_between(&plan->random, 0, first - 1);
        if (part_is_ordinary(floor_plan_part(plan, host)) && (tried >> host & 1) == 0 &&
            !place_room(plan, graph_add(graph, PART_SECRET, host, LOCK_NONE))) {
            graph->count--;
        }
        tried |= 1U << host;
    }
    struct spec secret = floor_plan_spec(plan, 0, "secret", 0);
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (plan->tilemap.cells[at].room >= first && !tilemap_is_wall(&plan->tilemap, at)) {
            tilemap_amend(&plan->tilemap, at, &secret);
        }
    }
    return graph->count > first;
}
