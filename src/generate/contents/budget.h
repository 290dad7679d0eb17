/* How much fighting a floor has, and what the player is given for it. A point is about 20 of a
 * robot's health, more for one that is dangerous. */
#pragma once

#include <stdbool.h>

enum post {
    POST_FLOOR = 1, /* it may stand about, or arrive in a wave */
    POST_PERCH = 2, /* it may hold a place that a piece marks for a sentry */
};

struct robot_budget {
    const char *name;
    int points;
    int first_depth;
    int share; /* how often it is chosen, against the others */
    unsigned posts;
};

struct supply_budget {
    const char *name;
    int points; /* of fighting, for each one that is given */
    int first_depth;
};

struct weapon_budget {
    const char *name;
    int first_depth;
    int room; /* in the order of the graph */
};

/* Each ends with a NULL name. */
extern const struct robot_budget robot_budgets[];
extern const struct supply_budget supply_budgets[];
extern const struct weapon_budget weapon_budgets[];

/* The robots of a whole floor on normal, without its boss. */
int budget_fight_points(int depth);
/* What a fight counts for towards supplies, which grow scarcer with depth. */
int budget_supply_points(int fight_points, int depth);
/* What a boss counts for as a fight. */
int budget_boss_points(void);
const char *budget_boss(int depth);

/* The share of a fight's points, in percent, that is there on each difficulty. */
int budget_difficulty_percent(int difficulty);

bool budget_has_breacher(int depth);
