#include "bot/pilot/planner.h"

#include "bot/pilot/supplies.h"
#include "bot/pilot/tour.h"

enum {
    PATIENCE_TICKS = 15 * TICKS_PER_SECOND, /* with nothing to do but wait */
    WITHIN_REACH_CELLS = 6,
};

struct planner {
    const struct game *game;
    struct router *router;
    struct prospects prospects;
    uint64_t prospects_state;
    struct errands errands;
    struct goals goals;
    struct tour tour;
    uint32_t busy_at; /* the game's clock when it last had something to do */
};

struct planner *planner_create(const struct game *game) {
    struct planner *planner = calloc(1, sizeof *planner);
    if (!planner) {
        return NULL;
    }
    planner->game = game;
    planner->router = router_create(game, &planner->prospects);
    planner->prospects_state = UINT64_MAX;
    planner->busy_at = game->clock;
    errands_start(&planner->errands, game);
    if (!prospects_create(&planner->prospects, game) || !planner->router ||
        !goals_create(&planner->goals, &planner->errands, planner->router) ||
        !tour_create(&planner->tour, game)) {
        planner_destroy(planner);
        return NULL;
    }
    return planner;
}

void planner_destroy(struct planner *planner) {
    if (planner) {
        router_destroy(planner->router);
        prospects_destroy(&planner->prospects);
        goals_destroy(&planner->goals);
        tour_destroy(&planner->tour);
        free(planner);
    }
}

void planner_note_failure(struct planner *planner, const struct waypoint *waypoint) {
    router_avoid(planner->router, waypoint->x, waypoint->y);
}

void planner_give_up(struct planner *planner, const struct pilot_plan *plan) {
    if (plan->goal == GOAL_FETCH) {
        planner->goals.is_given_up[plan->thing - planner->game->entities] = true;
    } else if (plan->goal == GOAL_SWITCH || plan->goal == GOAL_TRIGGER) {
        errands_note_try(&planner->errands, plan->control, plan->route.goal_x, plan->route.goal_y);
    } else {
        planner_note_failure(planner, &plan->route.points[plan->route.count - 1]);
    }
}

static void refresh_prospects(struct planner *planner) {
    const struct game *game = planner->game;
    uint64_t state = (uint64_t)game->mechanisms.revision << 16 |
                     (unsigned)planner->goals.target_count << 8 | abilities_of(game);
    if (state != planner->prospects_state) {
        planner->prospects_state = state;
        prospects_begin(&planner->prospects);
        errands_add_prospects(&planner->errands, &planner->prospects);
        prospects_spread(&planner->prospects);
    }
}

static int appraise_for_goal(void *goals, int x, int y, int cost) {
    return goals_best_at(goals, x, y, cost).appraisal;
}

static bool is_urgent(const struct pilot_plan *plan, const struct inventory *inventory) {
    if (plan->goal != GOAL_FETCH) {
        return false;
    }
    bool heals = plan->thing->def->contents.health > 0;
    return plan->route.count <= WITHIN_REACH_CELLS || (heals && inventory->health < LOW_HEALTH);
}

static bool plan_goal(struct planner *planner, struct pilot_plan *plan) {
    /* With nothing far off to look for, searching the whole map would be wasted. */
    bool has_far_goal = router_has_prospects(planner->router) || planner->goals.target_count > 0 ||
                        planner->game->world.level->action_count > 0;
    struct search search = {appraise_for_goal, &planner->goals,
                            has_far_goal ? NOT_A_GOAL : TOUR_SEARCH_CELLS * CELL_COST,
                            .avoids_drops = false};
    const struct route *route = &plan->route;
    bool is_found = router_search(planner->router, &search, &plan->route);
    /* It may well fail at an awkward move, so it looks for any other way first. */
    if (has_far_goal && (!is_found || route->cost >= POINT_OF_NO_RETURN_COST)) {
        search.allows_awkward_moves = true;
        is_found = router_search(planner->router, &search, &plan->route);
    }
    if (!is_found) {
        return false;
    }
    struct goal_option option =
        goals_best_at(&planner->goals, route->goal_x, route->goal_y, route->cost);
    plan->goal = option.goal;
    plan->thing = option.thing;
    plan->control = option.control;
    return true;
}

static int appraise_for_waiting(void *context, int x, int y, int cost) {
    const struct world *world = &((const struct planner *)context)->game->world;
    (void)cost;
    return terrain_is_safe(world, world_kind_at(world, x, y)) ? 0 : NOT_A_GOAL;
}

static bool plan_wait(struct planner *planner, struct pilot_plan *plan) {
    struct search search = {appraise_for_waiting, planner, .max_cost = NOT_A_GOAL};
    plan->thing = NULL;
    plan->goal = GOAL_WAIT;
    return router_search(planner->router, &search, &plan->route);
}

/* Something new if it can; or else it waits, tries an errand again, or looks round. */
static void choose_plan(struct planner *planner, struct pilot_plan *plan) {
    const struct game *game = planner->game;
    planner->goals.retries_errands = false;
    if ((errands_have_begun_ride(&planner->errands) && plan_wait(planner, plan)) ||
        plan_goal(planner, plan)) {
        planner->busy_at = game->clock;
        return;
    }
    if (game->clock - planner->busy_at < PATIENCE_TICKS && errands_are_working(&planner->errands) &&
        plan_wait(planner, plan)) {
        return;
    }
    planner->goals.retries_errands = true;
    if (game->world.level->action_count == 0 || !plan_goal(planner, plan)) {
        plan->thing = NULL;
        plan->goal =
            tour_find_route(&planner->tour, planner->router, &plan->route) ? GOAL_TOUR : GOAL_NONE;
    }
}

static bool has_done_errand(const struct planner *planner, const struct pilot_plan *plan) {
    const struct game *game = planner->game;
    switch (plan->goal) {
    case GOAL_SWITCH:
        return game->world.switches[plan->control].is_on;
    case GOAL_TRIGGER:
        return game->mechanisms.trigger_underfoot ==
               cleared_kind_at(game, plan->route.goal_x, plan->route.goal_y)->trigger;
    default:
        return false;
    }
}

void planner_plan(struct planner *planner, struct pilot_plan *plan) {
    const struct game *game = planner->game;
    if (has_done_errand(planner, plan)) {
        errands_note_try(&planner->errands, plan->control, plan->route.goal_x, plan->route.goal_y);
        planner->busy_at = game->clock;
        planner->prospects_state = UINT64_MAX;
    }
    planner->goals.is_hurried = errands_call_for_haste(&planner->errands);
    goals_list(&planner->goals);
    refresh_prospects(planner);
    choose_plan(planner, plan);
    plan->revision = game->mechanisms.revision;
    plan->is_hurried = planner->goals.is_hurried && plan->goal != GOAL_ATTACK &&
                       plan->goal != GOAL_TOUR && plan->goal != GOAL_WAIT &&
                       plan->goal != GOAL_NONE;
    plan->is_urgent = is_urgent(plan, &game->player.inventory);
    goals_unlist(&planner->goals);
}

bool planner_is_outdated(const struct planner *planner, const struct pilot_plan *plan) {
    return plan->revision != planner->game->mechanisms.revision || has_done_errand(planner, plan) ||
           (plan->goal == GOAL_FETCH && goals_detour_for(&planner->goals, plan->thing) == 0) ||
           (plan->goal == GOAL_ATTACK && !entity_can_be_hurt(plan->thing));
}
