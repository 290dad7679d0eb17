#include "bot/pilot/planner.h"

#include "bot/pilot/errands.h"
#include "bot/pilot/supplies.h"
#include "bot/pilot/tour.h"
#include "game/combat/shot.h"

#define NEAREST_VANTAGE FIXED(5, 2)
#define FURTHEST_VANTAGE FIXED(9, 1)
#define FURTHEST_ERRAND_VANTAGE FIXED(16, 1)

/* In cells: how much further it would rather go for anything else. */
enum {
    EXIT_RELUCTANCE = 15,
    EXIT_RELUCTANCE_WITHOUT_KEYS = 400,
    BARREL_RELUCTANCE = 1000,
    ERRAND_RELUCTANCE = 600,
    RETRY_RELUCTANCE = 300, /* for each earlier try */
};

enum {
    PATIENCE_TICKS = 15 * TICKS_PER_SECOND, /* with nothing to do but wait */
    WITHIN_REACH_CELLS = 6,
    MAX_TARGETS = 32,
};

struct planner {
    const struct game *game;
    struct router *router;
    struct prospects prospects;
    uint64_t prospects_state;
    struct errands errands;
    bool is_hurried, retries_errands;
    uint32_t busy_at; /* the game's clock when it last had something to do */
    uint16_t *wanted; /* for each cell, 0 or one more than the index of a pick-up */
    struct tour tour;
    const struct entity *targets[MAX_TARGETS]; /* what might be worth shooting */
    int target_count;
    bool is_given_up[MAX_ENTITIES];
    bool is_exit_open;
    int exit_reluctance;
};

struct planner *planner_create(const struct game *game) {
    struct planner *planner = calloc(1, sizeof *planner);
    if (!planner) {
        return NULL;
    }
    size_t width = game->world.grid.width, height = game->world.grid.height;
    planner->game = game;
    planner->router = router_create(game, &planner->prospects);
    planner->prospects_state = UINT64_MAX;
    planner->busy_at = game->clock;
    errands_start(&planner->errands, game);
    planner->wanted = calloc(width * height, sizeof *planner->wanted);
    if (!prospects_create(&planner->prospects, game) || !planner->router || !planner->wanted ||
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
        free(planner->wanted);
        free(planner->tour.visits);
        free(planner);
    }
}

void planner_note_failure(struct planner *planner, const struct waypoint *waypoint) {
    router_avoid(planner->router, waypoint->x, waypoint->y);
}

void planner_give_up(struct planner *planner, const struct pilot_plan *plan) {
    if (plan->goal == GOAL_FETCH) {
        planner->is_given_up[plan->thing - planner->game->entities] = true;
    } else if (plan->goal == GOAL_SWITCH || plan->goal == GOAL_TRIGGER) {
        errands_note_try(&planner->errands, plan->control, plan->route.goal_x, plan->route.goal_y);
    } else {
        planner_note_failure(planner, &plan->route.points[plan->route.count - 1]);
    }
}

/* In a hurry it goes out of its way only for what it cannot do without. */
static int detour_for(const struct planner *planner, const struct entity *entity) {
    bool is_errand = entity_is_pickup(entity) && errands_want(&planner->errands, entity);
    int detour = is_errand ? ANY_DISTANCE : supplies_detour(planner->game, entity);
    return planner->is_hurried && detour < ANY_DISTANCE ? 0 : detour;
}

static bool is_by_cracked_wall(const struct game *game, const struct entity *entity) {
    for (int course = 0; course < COURSE_COUNT; course++) {
        int x = entity->cell_x + course_dx(course), y = entity->cell_y + course_dy(course);
        if (world_kind_at(&game->world, x, y)->is_cracked) {
            return true;
        }
    }
    return false;
}

static uint16_t *wanted_at(const struct planner *planner, int x, int y) {
    return &planner->wanted[y * planner->game->world.grid.width + x];
}

static uint16_t *wanted_under(const struct planner *planner, const struct entity *entity) {
    return wanted_at(planner, fixed_floor(entity->at.x), fixed_floor(entity->at.y));
}

/* Where there are too many, it keeps the nearest. */
static void add_target(struct planner *planner, const struct entity *entity) {
    struct point3 eye = player_eye(&planner->game->player);
    if (planner->target_count < MAX_TARGETS) {
        planner->targets[planner->target_count++] = entity;
        return;
    }
    for (int i = 0; i < MAX_TARGETS; i++) {
        const struct entity *other = planner->targets[i];
        if (point_distance_squared(eye, entity->at) < point_distance_squared(eye, other->at)) {
            planner->targets[i] = entity;
            entity = other;
        }
    }
}

static void list_candidates(struct planner *planner) {
    const struct game *game = planner->game;
    unsigned abilities = abilities_of(game);
    planner->target_count = 0;
    planner->exit_reluctance = EXIT_RELUCTANCE;
    planner->is_exit_open = !entities_include_live_boss(game);
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        planner->is_given_up[i] &= entity->state != ENTITY_ABSENT; /* Its slot may be used again. */
        int detour = planner->is_given_up[i] ? 0 : detour_for(planner, entity);
        uint16_t *wanted = wanted_under(planner, entity);
        if (detour > 0 &&
            (*wanted == 0 || detour > detour_for(planner, &game->entities[*wanted - 1]))) {
            *wanted = (uint16_t)(i + 1);
        }
        if (detour == ANY_DISTANCE) {
            planner->exit_reluctance = EXIT_RELUCTANCE_WITHOUT_KEYS;
        }
        bool is_target = entity->def->is_boss || errands_want(&planner->errands, entity) ||
                         (entity_is_explosive(entity) && !(abilities & ABILITY_BREACH) &&
                          is_by_cracked_wall(game, entity));
        if (is_target && entity_can_be_hurt(entity)) {
            add_target(planner, entity);
        }
    }
    uint64_t state = (uint64_t)game->mechanisms.revision << 16 |
                     (unsigned)planner->target_count << 8 | abilities;
    if (state != planner->prospects_state) {
        planner->prospects_state = state;
        prospects_begin(&planner->prospects);
        errands_add_prospects(&planner->errands, &planner->prospects);
        prospects_spread(&planner->prospects);
    }
}

static int appraise_vantage(const struct planner *planner, int x, int y,
                            const struct entity *mark) {
    const struct game *game = planner->game;
    bool is_errand = errands_want(&planner->errands, mark) && !mark->def->is_boss;
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    struct point3 eye = {cell_centre(x), cell_centre(y), kind->floor_z + PLAYER_EYE_HEIGHT}, aim;
    if (!terrain_is_safe(&game->world, kind) ||
        !point_is_within(eye, mark->at, is_errand ? FURTHEST_ERRAND_VANTAGE : FURTHEST_VANTAGE) ||
        !shot_find_aim_point(game, eye, mark, &aim) ||
        (entity_is_explosive(mark) && terrain_scenery_stops_shot(game, eye, aim))) {
        return NOT_A_GOAL;
    }
    fixed distance = point_distance(eye, mark->at);
    fixed misfit = abs(distance - int_clamp(distance, NEAREST_VANTAGE, FURTHEST_VANTAGE));
    int reluctance = mark->def->is_boss ? EXIT_RELUCTANCE_WITHOUT_KEYS
                     : is_errand        ? ERRAND_RELUCTANCE
                                        : BARREL_RELUCTANCE;
    /* No route enters the cell that it stands in, so a failure from there has to count here. */
    return (reluctance + fixed_mul(20, misfit)) * CELL_COST +
           router_avoidance(planner->router, x, y);
}

struct option {
    enum goal goal;
    const struct entity *thing;
    int appraisal;
    int control;
};

static struct option errand_at(const struct planner *planner, int x, int y) {
    int control = -1, tries = errands_find(&planner->errands, x, y, &control);
    if (tries == NO_ERRAND || (tries > 0 && !planner->retries_errands)) {
        return (struct option){GOAL_NONE, .appraisal = NOT_A_GOAL};
    }
    /* From right beside a switch, where it has the choice. */
    const struct placed_control *controls = planner->game->world.level->controls;
    int gap = control >= 0 ? abs(controls[control].x - x) + abs(controls[control].y - y) : 0;
    return (struct option){control >= 0 ? GOAL_SWITCH : GOAL_TRIGGER, NULL,
                           (ERRAND_RELUCTANCE + tries * RETRY_RELUCTANCE + 4 * gap) * CELL_COST,
                           control};
}

static struct option best_option_at(const struct planner *planner, int x, int y, int cost) {
    const struct game *game = planner->game;
    int wanted = *wanted_at(planner, x, y);
    if (wanted > 0 && cost <= detour_for(planner, &game->entities[wanted - 1]) * CELL_COST) {
        return (struct option){GOAL_FETCH, &game->entities[wanted - 1], .appraisal = 0};
    }
    if (planner->is_exit_open && exit_is_wanted(game, world_kind_at(&game->world, x, y))) {
        return (struct option){GOAL_LEAVE, .appraisal = planner->is_hurried
                                                            ? 0
                                                            : planner->exit_reluctance * CELL_COST};
    }
    struct option best = errand_at(planner, x, y);
    for (int i = 0; i < planner->target_count; i++) {
        int appraisal = appraise_vantage(planner, x, y, planner->targets[i]);
        if (appraisal < best.appraisal) {
            best = (struct option){GOAL_ATTACK, planner->targets[i], .appraisal = appraisal};
        }
    }
    return best;
}

static int appraise_for_goal(void *planner, int x, int y, int cost) {
    return best_option_at(planner, x, y, cost).appraisal;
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
    bool has_far_goal = router_has_prospects(planner->router) || planner->target_count > 0 ||
                        planner->game->world.level->action_count > 0;
    struct search search = {appraise_for_goal, planner,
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
    struct option option = best_option_at(planner, route->goal_x, route->goal_y, route->cost);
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
    planner->retries_errands = false;
    if ((errands_have_begun_ride(&planner->errands) && plan_wait(planner, plan)) ||
        plan_goal(planner, plan)) {
        planner->busy_at = game->clock;
        return;
    }
    if (game->clock - planner->busy_at < PATIENCE_TICKS && errands_are_working(&planner->errands) &&
        plan_wait(planner, plan)) {
        return;
    }
    planner->retries_errands = true;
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
    planner->is_hurried = errands_call_for_haste(&planner->errands);
    list_candidates(planner);
    choose_plan(planner, plan);
    plan->revision = game->mechanisms.revision;
    plan->is_hurried = planner->is_hurried && plan->goal != GOAL_ATTACK &&
                       plan->goal != GOAL_TOUR && plan->goal != GOAL_WAIT &&
                       plan->goal != GOAL_NONE;
    plan->is_urgent = is_urgent(plan, &game->player.inventory);
    for (int i = 0; i < game->entity_count; i++) {
        *wanted_under(planner, &game->entities[i]) = 0;
    }
}

bool planner_is_spent(const struct planner *planner, const struct pilot_plan *plan) {
    return plan->revision != planner->game->mechanisms.revision || has_done_errand(planner, plan) ||
           (plan->goal == GOAL_FETCH && detour_for(planner, plan->thing) == 0) ||
           (plan->goal == GOAL_ATTACK && !entity_can_be_hurt(plan->thing));
}
