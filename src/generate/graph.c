#include "generate/graph.h"

#include "generate/depth.h"

const char *const part_names[PART_COUNT + 1] = {
    "start",     "room",  "hall", "yard",   "landmark", "corridor", "vault",
    "set-piece", "arena", "exit", "secret", "passage",  NULL};

enum {
    SECOND_SET_PIECE_DEPTH = 3 /* the first that may have two */
};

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

static enum part room_or_corridor(struct graph_maker *maker) {
    return chance(maker->random, 55) ? PART_CORRIDOR : PART_ROOM;
}

/* A chain of rooms out from a hub, which ends at a vault and a shortcut to `back_to`. Returns the
 * lock that the vault opens. */
static enum lock add_wing(struct graph_maker *maker, int hub, enum lock way_in, int back_to) {
    struct graph *graph = &maker->graph;
    bool has_set_piece = !maker->has_set_piece && chance(maker->random, 25);
    enum part first = room_or_corridor(maker);
    int room = graph_add(graph, first, hub, way_in);
    if (has_set_piece || chance(maker->random, first == PART_CORRIDOR ? 75 : 30)) {
        bool is_walled_up = !has_set_piece && chance(maker->random, 25);
        room = graph_add(graph, has_set_piece ? PART_SET_PIECE : PART_ROOM, room,
                         is_walled_up ? LOCK_CRACKED_WALL : LOCK_NONE);
    }
    maker->has_set_piece |= has_set_piece;
    struct graph_node *vault = &graph->rooms[graph_add(graph, PART_VAULT, room, LOCK_NONE)];
    vault->loops_to = back_to;
    vault->opens = take_lock(maker);
    return vault->opens;
}

/* The first hub is next to the start, or beyond a room, a corridor or a set piece. Returns it. */
static int add_approach(struct graph_maker *maker) {
    struct graph *graph = &maker->graph;
    int room = graph_add(graph, PART_START, NO_ROOM, LOCK_NONE);
    int way = random_between(maker->random, 0, 5);
    maker->has_set_piece = way == 5;
    if (way > 0) {
        room = graph_add(graph, maker->has_set_piece ? PART_SET_PIECE : room_or_corridor(maker),
                         room, LOCK_NONE);
    }
    int hub =
        graph_add(graph, chance(maker->random, 75) ? PART_LANDMARK : PART_HALL, room, LOCK_NONE);
    if (way <= 1) { /* a second way round */
        graph->rooms[graph_add(graph, PART_ROOM, hub, LOCK_NONE)].loops_to = room;
    }
    return hub;
}

/* `lock` is the way from the hub, and `last_lock` any other that a key has been given for. */
static void add_ending(struct graph_maker *maker, int hub, enum lock lock, enum lock last_lock,
                       int depth) {
    struct graph *graph = &maker->graph;
    bool has_boss = depth % GENERATE_BOSS_INTERVAL == 0;
    bool has_set_piece = !maker->has_set_piece || (!has_boss && depth >= SECOND_SET_PIECE_DEPTH &&
                                                   chance(maker->random, 35));
    enum part part = has_set_piece ? PART_SET_PIECE : has_boss ? PART_CORRIDOR : PART_HALL;
    int room = graph_add(graph, part, hub, lock);
    if (has_boss || last_lock != LOCK_NONE || chance(maker->random, 30)) {
        room = graph_add(graph, has_boss ? PART_ARENA : room_or_corridor(maker), room, last_lock);
    }
    graph_add(graph, PART_EXIT, room, LOCK_NONE);
}

/* Every wing begins with a room that will do. */
static void put_a_room_outdoors(struct graph_maker *maker) {
    struct graph_node *room = NULL;
    do {
        room = &maker->graph.rooms[random_between(maker->random, 1, maker->graph.count - 1)];
    } while (!part_is_ordinary(room->part) || room->part == PART_LANDMARK);
    room->part = PART_YARD;
}

struct graph graph_make(struct random *random, int depth) {
    struct graph_maker maker = {.random = random};
    struct graph *graph = &maker.graph;
    graph->climb_percent = 15 + 35 * random_between(random, 0, 2);
    bool is_short = depth % GENERATE_BOSS_INTERVAL == 0 || depth == 1;
    int wings = is_short ? 1 + chance(random, 40) : 2 + chance(random, 15);
    bool ends_at_first_hub = chance(random, 50);
    int first_hub = add_approach(&maker), hub = first_hub;
    enum lock next = add_wing(&maker, hub, LOCK_NONE, hub), last = LOCK_NONE;
    for (int i = 1; i < wings; i++) {
        int way = random_between(random, 0, 9);
        if (way < 3) { /* the key leads on to a new hub */
            hub = graph_add(graph, PART_HALL, hub, next);
            next = LOCK_NONE;
        } else if (way < 6 && last == LOCK_NONE) { /* two wings, in either order */
            last = next;
            next = LOCK_NONE;
        }
        next = add_wing(&maker, hub, next, ends_at_first_hub && i == wings - 1 ? first_hub : hub);
    }
    add_ending(&maker, ends_at_first_hub ? first_hub : hub, next, last, depth);
    put_a_room_outdoors(&maker);
    return *graph;
}
