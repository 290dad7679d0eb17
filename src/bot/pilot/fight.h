/* The autopilot in a fight: fight.c picks a target and shoots, and dodge.c moves. */
#pragma once

#include "bot/pilot/steering.h"

/* A zeroed one is ready for use. */
struct fight {
    const struct entity *target; /* NULL when there is nobody to shoot */
    struct point3 mark;
    const struct weapon_def *weapon; /* chosen for the target */
    int reaction_ticks;              /* it is no quicker on the trigger than a person */
    int target_health;
    int fruitless_ticks;
    const struct entity *ignored; /* for a while, having proved impossible to hit */
    int ignored_ticks;
    int missing_ticks; /* that it has fought for without hitting anything */
    int retreat_ticks; /* left of ignoring them all, after too many of those */
    int course;        /* of the current dodge; COURSE_COUNT stands still */
    int course_ticks;
};

/* Call it every tick. True if there is a target. */
bool fight_find_target(struct fight *fight, const struct game *game);

/* Whether setting off towards a point would keep clear of the shots in the air. */
bool fight_allows_going_to(const struct game *game, struct point3 point);

void fight_shoot(const struct fight *fight, struct steering *steering);
void fight_dodge(struct fight *fight, struct steering *steering);
