/* A floor as a graph, before it has any shape: a tree of rooms with locks on some of its edges,
 * the rooms that hold their keys, and the loops that lead back. */
#pragma once

#include "base/random.h"
#include "level/cell.h"

/* What a piece is for. */
enum part {
    PART_START,
    PART_ROOM,
    PART_HALL,
    PART_YARD,
    PART_LANDMARK,  /* a hub that is far larger than any other room */
    PART_CORRIDOR,  /* narrow, with a marked way in and way out */
    PART_VAULT,     /* holds a key or a gate's switch */
    PART_SET_PIECE, /* can be crossed only by working its mechanisms */
    PART_ARENA,
    PART_EXIT,
    PART_SECRET,
    PART_PASSAGE, /* dug for a loop, and made from no map */
    PART_COUNT,
};

extern const char *const part_names[PART_COUNT + 1]; /* then NULL */

/* What stands between a room and its parent. */
enum lock {
    LOCK_NONE,
    LOCK_RED = KEY_COLOUR_RED,
    LOCK_BLUE = KEY_COLOUR_BLUE,
    LOCK_YELLOW = KEY_COLOUR_YELLOW,
    LOCK_GATE,         /* opened by a switch; a floor has one at most */
    LOCK_CRACKED_WALL, /* with a barrel beside it */
};

enum {
    MAX_ROOMS = 32,
    NO_ROOM = -1,
};

struct graph_node {
    enum part part;
    int parent;
    enum lock lock;
    enum lock opens; /* for a vault */
    int loops_to;    /* an earlier room that it should lead back to */
    int zone;        /* the first of the rooms that no lock or set piece parts it from */
};

/* Parents come before their children, and a vault before the lock that it opens. */
struct graph {
    struct graph_node rooms[MAX_ROOMS];
    int count;
    int climb_percent; /* how often stairs to a new room lead up */
};

/* It has no secrets or passages yet: those go where there turns out to be space. */
struct graph graph_make(struct random *random, int depth);

/* Returns the room's number. There is space for it. */
int graph_add(struct graph *graph, enum part part, int parent, enum lock lock);

/* Whether `other` is open to every player who has come as far as `room`. */
bool graph_is_open_by(const struct graph *graph, int other, int room);

/* Whether any number of doorways may be cut into it. */
static inline bool part_is_ordinary(enum part part) {
    return part <= PART_CORRIDOR;
}

/* Whether it has one way out, which leads to the next room by number. */
static inline bool part_leads_on(enum part part) {
    return part == PART_CORRIDOR || part == PART_SET_PIECE || part == PART_ARENA;
}

static inline bool chance(struct random *random, int percent) {
    return random_between(random, 0, 99) < percent;
}
