#include "generate/layout/rooms.h"

#include "generate/layout/join.h"
#include "generate/layout/placement.h"
#include "generate/pieces/choice.h"
#include "generate/pieces/piece.h"
#include "generate/pieces/theme.h"
#include "generate/pieces/values.h"

enum {
    PIECE_TRIES = 4,
};

static bool prepare_piece(struct floor_plan *plan, int room) {
    const struct embedded_file *piece = piece_choose(plan, room);
    if (piece != NULL) {
        theme_style_room(plan, room, piece);
        piece_lay_out(plan, room);
    }
    return piece != NULL && !plan->has_fault;
}

static bool place_room(struct floor_plan *plan, int room) {
    for (int try = 0; try < PIECE_TRIES && prepare_piece(plan, room); try++) {
        struct join join = join_choose(plan, room);
        struct placement placement = {0};
        if (placement_find(plan, room, join.gap, &placement)) {
            plan->rooms[room].base = port_floor_z(&plan->tilemap, placement.from) -
                                     port_floor_z(&plan->piece, placement.to) + join.rise;
            placement_copy(plan, room, &placement);
            return join_cut(plan, room, placement.from, join);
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
    struct spec secret = room_spec(plan, 0, "secret", 0);
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (plan->tilemap.cells[at].room >= first && !tilemap_is_wall(&plan->tilemap, at)) {
            tilemap_amend(&plan->tilemap, at, &secret);
        }
    }
    return graph->count > first;
}
