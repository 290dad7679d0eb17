/* What the autopilot could go to each cell for, and how much it wants to. */
#pragma once

#include "bot/pilot/errands.h"
#include "bot/pilot/router.h"

enum goal {
    GOAL_NONE,
    GOAL_FETCH,  /* a pick-up */
    GOAL_ATTACK, /* from the route's end: the boss, an errand, or a barrel by a cracked wall */
    GOAL_LEAVE,
    GOAL_TOUR,
    GOAL_SWITCH,
    GOAL_TRIGGER,
    GOAL_WAIT, /* somewhere safe, for the level to change */
};

enum {
    MAX_TARGETS = 32
};

struct goals {
    const struct game *game;
    const struct errands *errands;
    const struct router *router;
    bool is_hurried;      /* so it goes out of its way only for what it cannot do without */
    bool retries_errands; /* that it has tried before */
    bool is_given_up[MAX_ENTITIES];

    /* What goals_list() finds. */
    uint16_t *wanted; /* for each cell, 0 or one more than the index of a pick-up */
    const struct entity *targets[MAX_TARGETS]; /* what might be worth shooting */
    int target_count;
    bool is_exit_open;
    int exit_reluctance;
};

struct goal_option {
    enum goal goal;
    const struct entity *thing;
    int appraisal; /* as a search takes it */
    int control;
};

/* False when out of memory. */
bool goals_create(struct goals *goals, const struct errands *errands, const struct router *router);
void goals_destroy(struct goals *goals);

/* Call these before and after a search, with no tick between. */
void goals_list(struct goals *goals);
void goals_unlist(struct goals *goals);

/* For a cell that it costs `cost` to get to. */
struct goal_option goals_best_at(const struct goals *goals, int x, int y, int cost);

/* How many cells it would go for a pick-up; 0 for anything else. */
int goals_detour_for(const struct goals *goals, const struct entity *entity);
