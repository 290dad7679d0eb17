/* A floor while it is being made. Each stage adds to it, and the writer turns it into text. */
#pragma once

#include "generate/cells/tilemap.h"
#include "generate/graph.h"
#include "generate/pieces/table.h"

/* The files of data/pieces. */
extern const struct embedded_file piece_files[], theme_files[], common_piece_files[];
extern const int piece_file_count, theme_file_count;

struct planned_room {
    const struct embedded_file *piece; /* NULL for a passage */
    struct table settings, legend;     /* the piece's */
    struct table style;                /* one of the theme's */
    int style_number;                  /* among those that the floor uses */
    uint32_t seed;                     /* for every choice in those */
    bool is_outdoors;
    fixed base;              /* what its piece's heights are raised by */
    int entrance;            /* its first floor cell */
    bool has_shortcut;       /* a door out of it, which opens from this side only */
    bool has_trap;           /* an event of its piece, which taking its prize fires */
    bool has_reinforcements; /* which that brings to the room that it loops back to */
};

struct floor_plan {
    uint32_t seed;
    int depth;
    struct random random;
    const struct embedded_file *theme_file;
    struct table theme, sky, common_settings, common_legend;
    int first_style; /* of the few indoor ones that the floor uses */
    struct graph graph;
    struct planned_room rooms[MAX_ROOMS];
    struct spec_pool pool;
    struct tilemap tilemap;
    struct tilemap piece; /* the one that is being placed */
    int queue[TILEMAP_CELLS];
    int16_t steps[TILEMAP_CELLS]; /* from the latest search */
    bool has_fault;               /* in a piece or theme */
    struct error fault;
};

/* Empties the plan. Each attempt has its own random numbers. */
void floor_plan_begin(struct floor_plan *plan, uint32_t seed, int depth, int attempt);

/* Keeps the first one. */
void floor_plan_note_fault(struct floor_plan *plan, int room, const char *what, struct span text);

/* Fills `steps` for a room: from its entrance, or from all its doorways. */
void floor_plan_measure_from_entrance(struct floor_plan *plan, int room);
void floor_plan_measure_from_doorways(struct floor_plan *plan, int room);

/* Fills `queue` with a room's cells in a random order, and returns how many there are. */
int floor_plan_shuffle_cells(struct floor_plan *plan, int room);

/* Whether anything happens when a room's key is taken, or its gate's console is used. */
static inline bool floor_plan_has_prize_event(const struct floor_plan *plan, int room) {
    return plan->graph.rooms[room].opens == LOCK_GATE || plan->rooms[room].has_trap ||
           plan->rooms[room].has_reinforcements;
}

static inline enum part floor_plan_part(const struct floor_plan *plan, int room) {
    return plan->graph.rooms[room].part;
}
