/* Decides where the autopilot goes next. */
#pragma once

#include "bot/pilot/goals.h"

struct pilot_plan {
    enum goal goal;
    const struct entity *thing; /* to fetch or attack; otherwise NULL */
    bool is_urgent;             /* worth going on with under fire */
    bool is_hurried;            /* time is short, so even a fight must not hold it up */
    int control;                /* to use, for GOAL_SWITCH */
    uint32_t revision;          /* of the mechanisms, when it was made */
    struct route route;
};

struct planner;

struct planner *planner_create(const struct game *game); /* NULL when out of memory */
void planner_destroy(struct planner *planner);

void planner_plan(struct planner *planner, struct pilot_plan *plan);

/* The plan failed on the way to, or at, this waypoint; later ones will tend to avoid it. */
void planner_note_failure(struct planner *planner, const struct waypoint *waypoint);

/* It reached the end of the plan's route, but could not do what it came for. */
void planner_give_up(struct planner *planner, const struct pilot_plan *plan);

/* Whether there is no point in going on with a plan. */
bool planner_is_outdated(const struct planner *planner, const struct pilot_plan *plan);
