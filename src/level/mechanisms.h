/* What makes a level react: events, the switches that fire them, and the sectors that they move.
 * docs/mechanisms.md describes each. */
#pragma once

#include "base/report.h"
#include "level/cell.h"

enum verb {
    VERB_OPEN,
    VERB_CLOSE,
    VERB_FLOOR,
    VERB_CEILING,
    VERB_CRUSH,
    VERB_STOP,
    VERB_HURT,
    VERB_LIGHT,
    VERB_BREACH,
    VERB_SPAWN,
    VERB_WAKE,
    VERB_SAY,
    VERB_OVERSEER,
    VERB_SOUND,
    VERB_SHAKE,
    VERB_MUSIC,
    VERB_WAIT,
    VERB_TIMER, /* with no event, it turns the timer off */
    VERB_KILL,
    VERB_FIRE,
};

static inline bool verb_takes_tag(enum verb verb) {
    return verb <= VERB_WAKE;
}

/* Whether it sets floors or ceilings going. */
static inline bool verb_moves_cells(enum verb verb) {
    return verb == VERB_FLOOR || verb == VERB_CEILING || verb == VERB_CRUSH;
}

/* Tiles a second. */
enum {
    MAX_SECTOR_SPEED = 8
};

struct event_action {
    enum verb type;
    tag_id tag;
    event_id event;
    int value;   /* a height, a percentage, ticks, a sound, a track, or a level_string() */
    fixed speed; /* tiles a tick */
    struct file_position position;
};

struct event {
    char name[32];
    struct file_position position;    /* of its line in [events]; line 0 until that is read */
    struct file_position first_firer; /* line 0 if nothing fires it */
    int first_action, action_count;
};

/* A switch or a terminal, or both in one. A cell has at most one. */
struct placed_control {
    int x, y;
    int thing;      /* an index into the level's things; -1 for one on a wall or riser */
    unsigned faces; /* a bit for each side of its cell on which it works */
    event_id event;
    enum key key;
    bool repeats;
    int text; /* a level_string(); 0 for none */
    struct file_position position;
};

/* For qsort() and bsearch(): by cell, row by row. */
static inline int placed_control_compare(const void *one, const void *other) {
    const struct placed_control *a = one, *b = other;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

struct cell_position {
    int16_t x, y;
};

struct cell_list {
    struct cell_position *at;
    int count;
};

/* The cells that have one tag, or that make one lift. */
struct sector {
    struct cell_list cells;
    int left, top, right, bottom; /* round those, with the last ones included */
    kind_id *kinds;
    int kind_count;
    struct cell_list pads;        /* that teleport to it */
    struct cell_position arrival; /* where they lead */
    bool is_spawned;              /* things with its tag are absent until an event brings them */
};
