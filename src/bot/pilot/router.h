/* Cheapest routes by the moves that a player can make, which mind one-way drops. */
#pragma once

#include "bot/pilot/prospects.h"
#include "bot/pilot/terrain.h"

enum {
    CELL_COST = 10, /* of walking one cell */
    MAX_WAYPOINTS = 256,
    NOT_A_GOAL = INT32_MAX / 2,
    /* Of a move after which a key, the breacher, an errand, the boss or the exit is out of reach.
     */
    POINT_OF_NO_RETURN_COST = 2000 * CELL_COST,
};

struct waypoint {
    int x, y;
    struct point3 point; /* on the floor, to walk through */
    struct move_offset
        offset; /* of the move that leads here; 0 for the first, where the player is */
};

/* It is cut short if it is longer, or at a teleporter. */
struct route {
    struct waypoint points[MAX_WAYPOINTS];
    int count;
    int goal_x, goal_y;
    int cost;
    int cells_searched;
};

/* Looks for the cell with the least sum of the cost to get there and the appraisal. */
struct search {
    int (*appraise)(void *context, int x, int y, int cost); /* from 0, or NOT_A_GOAL */
    void *context;
    int max_cost;
    bool avoids_drops;
    bool allows_awkward_moves;
};

struct router;

/* NULL when out of memory. The caller keeps the prospects up to date. */
struct router *router_create(const struct game *game, const struct prospects *prospects);
void router_destroy(struct router *router);

/* Whether a key, the breacher, an errand, the boss or the exit can be reached from where the player
 * stands. */
bool router_has_prospects(const struct router *router);

/* From where the player stands. */
bool router_search(struct router *router, const struct search *search, struct route *route);

/* Makes a cell dearer, after the player has got stuck on the way to it. */
void router_avoid(struct router *router, int x, int y);
/* How much dearer that has made it. */
int router_avoidance(const struct router *router, int x, int y);
