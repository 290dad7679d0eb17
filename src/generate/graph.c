#include "generate/graph.h"

#include "generate/depth.h"

const char *const part_names[PART_COUNT + 1] = {"start",  "room",      "hall",  "yard",
                                                "vault",  "set-piece", "arena", "exit",
                                                "secret", "passage",   NULL};

struct graph_maker {
    struct graph graph;
    struct random *random;
    unsigned used_locks;
    bool has_set_piece;
};

int graph_add(struct graph *graph, enum part part, int parent, enum lock lock) {
    bool is_new_zone =
        parent == NO_ROOM || lock != LOCK_NONE || !part_is_ordinary(graph->rooms[parent].part);
    graph->rooms[graph->count] =
        (struct graph_node){part, parent, lock, .loops_to = NO_ROOM,
                            .zone = is_new_zone ? graph->count : graph->rooms[parent].zone};
    return graph->count++;
}

bool graph_is_open_by(const struct graph *graph, int other, int room) {
    while (room != NO_ROOM && graph->rooms[room].zone != graph->rooms[other].zone) {
        room = graph->rooms[room].parent;
    }
    return room != NO_ROOM;
}

static enum lock take_lock(struct graph_maker *maker) {
    enum lock lock = random_between(maker->random, LOCK_RED, LOCK_GATE);
    while ((maker->used_locks >> lock & 1) != 0) {
        lock = lock == LOCK_GATE ? LOCK_RED : lock + 1;
    }
    maker->used_locks |= 1U << lock;
    return lock;
}

/* A chain of rooms out from a hub, which ends at a vault and a shortcut back. Returns the lock that
 * the vault opens. */
static enum lock add_wing(struct graph_maker *maker, int hub, enum lock way_in) {
    struct graph *graph = &maker->graph;
    bool has_set_piece = !maker->has_set_piece && chance(maker->random, 25);
    int room = graph_add(graph, PART_ROOM, hub, way_in);
    if (has_set_piece || chance(maker->random, 45)) {
        bool is_walled_up = !has_set_piece && chance(maker->random, 35);
        room = graph_add(graph, has_set_piece ? PART_SET_PIECE : PART_ROOM, room,
                         is_walled_up ? LOCK_CRACKED_WALL : LOCK_NONE);
    }
    maker->has_set_piece |= has_set_piece;
    struct graph_node *vault = &graph->rooms[graph_add(graph, PART_VAULT, room, LOCK_NONE)];
    vault->loops_to = hub;
    vault->opens = take_lock(maker);
    return vault->opens;
}

/* Returns the first hub. */
static int add_approach(struct graph_maker *maker) {
    struct graph *graph = &maker->graph;
    int start = graph_add(graph, PART_START, NO_ROOM, LOCK_NONE);
    int way = random_between(maker->random, 0, 3);
    int room = way == 0 ? start : graph_add(graph, PART_ROOM, start, LOCK_NONE);
    int hub = graph_add(graph, PART_HALL, room, LOCK_NONE);
    if (way <= 1) { /* a second way round */
        graph->rooms[graph_add(graph, PART_ROOM, hub, LOCK_NONE)].loops_to = room;
    }
    return hub;
}

static void put_a_room_outdoors(struct graph_maker *maker) {
    struct graph_node *room = NULL;
    do {
        room = &maker->graph.rooms[random_between(maker->random, 1, maker->graph.count - 1)];
    } while (room->part != PART_ROOM && room->part != PART_HALL);
    room->part = PART_YARD;
}

struct graph graph_make(struct random *random, int depth) {
    struct graph_maker maker = {.random = random};
    struct graph *graph = &maker.graph;
    bool has_boss = depth % GENERATE_BOSS_INTERVAL == 0;
    int wings = has_boss || depth == 1 ? 1 + chance(random, 40) : 2 + chance(random, 15);
    int hub = add_approach(&maker);
    enum lock next = add_wing(&maker, hub, LOCK_NONE), last = LOCK_NONE;
    for (int i = 1; i < wings; i++) {
        int way = random_between(random, 0, 9);
        if (way < 4) { /* the key leads on to a new hub */
            hub = graph_add(graph, PART_HALL, hub, next);
            next = LOCK_NONE;
        } else if (way < 6 && last == LOCK_NONE) { /* two wings, in either order */
            last = next;
            next = LOCK_NONE;
        }
        next = add_wing(&maker, hub, next);
    }
    int room = graph_add(graph, maker.has_set_piece ? PART_HALL : PART_SET_PIECE, hub, next);
    if (has_boss || last != LOCK_NONE || wings == 1) {
        room = graph_add(graph, has_boss ? PART_ARENA : PART_ROOM, room, last);
    }
    graph_add(graph, PART_EXIT, room, LOCK_NONE);
    put_a_room_outdoors(&maker);
    return *graph;
}
