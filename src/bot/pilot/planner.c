#include "bot/pilot/planner.h"

#include "game/combat/shot.h"

#define NEAREST_VANTAGE FIXED(5, 2)
#define FURTHEST_VANTAGE FIXED(9, 1)

/* In cells: how much further it would rather go for anything else. */
enum {
    EXIT_RELUCTANCE = 15,
    EXIT_RELUCTANCE_WITHOUT_KEYS = 400,
    BARREL_RELUCTANCE = 1000,
    ANY_DISTANCE = NOT_A_GOAL / CELL_COST / 2,
};

enum {
    LOW_HEALTH = 45,
    WITHIN_REACH_CELLS = 6,
    MAX_TARGETS = 32,
    DISTRICT_CELLS = 4, /* the tour remembers when it was last in each square of this side */
    TOUR_LEG_CELLS = 24,
    TOUR_SEARCH_CELLS = 70,
};

struct planner {
    const struct game *game;
    struct router *router;
    unsigned prospects_state;
    uint16_t *wanted; /* for each cell, 0 or one more than the index of a pick-up */
    uint32_t *visits; /* for each district, the game's clock */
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
    planner->router = router_create(game);
    planner->prospects_state = ~0U;
    planner->wanted = calloc(width * height, sizeof *planner->wanted);
    planner->visits = calloc((width / DISTRICT_CELLS + 1) * (height / DISTRICT_CELLS + 1),
                             sizeof *planner->visits);
    if (!planner->router || !planner->wanted || !planner->visits) {
        planner_destroy(planner);
        return NULL;
    }
    return planner;
}

void planner_destroy(struct planner *planner) {
    if (planner) {
        router_destroy(planner->router);
        free(planner->wanted);
        free(planner->visits);
        free(planner);
    }
}

void planner_note_failure(struct planner *planner, const struct waypoint *waypoint) {
    router_avoid(planner->router, waypoint->x, waypoint->y);
}

void planner_give_up(struct planner *planner, const struct pilot_plan *plan) {
    if (plan->goal == GOAL_FETCH) {
        planner->is_given_up[plan->thing - planner->game->entities] = true;
    } else {
        planner_note_failure(planner, &plan->route.points[plan->route.count - 1]);
    }
}

static bool has_weapon_for(const struct game *game, const struct ammo_def *ammo) {
    for (int i = 0; i < game_defs(game)->counts[DEF_WEAPON]; i++) {
        if (game->player.inventory.has_weapon[i] && game_defs(game)->weapons[i].ammo == ammo) {
            return true;
        }
    }
    return false;
}

/* How many cells it is worth going for an entity. */
static int detour_for(const struct game *game, const struct entity *entity) {
    const struct inventory *before = &game->player.inventory;
    const struct contents *contents = &entity->def->contents;
    struct inventory after = *before;
    if (!entity_is_pickup(entity) || !inventory_take(&after, contents, entity->is_dropped)) {
        return 0;
    }
    if (inventory_lacks(before, contents)) {
        return abilities_given_by(entity) != 0 ? ANY_DISTANCE : 90;
    }
    int healing = after.health - before->health;
    if (healing > 0) {
        bool is_wasteful = healing < (contents->health >= 40 ? 28 : 8);
        return is_wasteful                   ? 0
               : before->health < LOW_HEALTH ? 70
                                             : (MAX_HEALTH - before->health) / 2 + 4;
    }
    if (after.armour > before->armour) {
        return (after.armour - before->armour) / 2;
    }
    bool is_low = before->ammo[contents->ammo->base.index] < contents->ammo->capacity / 3;
    return is_low && has_weapon_for(game, contents->ammo) ? 20 : 7;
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

static void list_candidates(struct planner *planner) {
    const struct game *game = planner->game;
    unsigned abilities = abilities_of(game);
    planner->target_count = 0;
    planner->exit_reluctance = EXIT_RELUCTANCE;
    planner->is_exit_open = !entities_include_live_boss(game);
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        planner->is_given_up[i] &= entity->state != ENTITY_ABSENT; /* Its slot may be used again. */
        int detour = planner->is_given_up[i] ? 0 : detour_for(game, entity);
        uint16_t *wanted = wanted_under(planner, entity);
        if (detour > 0 &&
            (*wanted == 0 || detour > detour_for(game, &game->entities[*wanted - 1]))) {
            *wanted = (uint16_t)(i + 1);
        }
        if (detour == ANY_DISTANCE) {
            planner->exit_reluctance = EXIT_RELUCTANCE_WITHOUT_KEYS;
        }
        bool is_target =
            entity->def->is_boss || (entity_is_explosive(entity) && !(abilities & ABILITY_BREACH) &&
                                     is_by_cracked_wall(game, entity));
        if (is_target && entity_can_be_hurt(entity) && planner->target_count < MAX_TARGETS) {
            planner->targets[planner->target_count++] = entity;
        }
    }
    unsigned state = (unsigned)planner->target_count << 8 | abilities;
    if (state != planner->prospects_state) {
        planner->prospects_state = state;
        router_find_prospects(planner->router);
    }
}

static int appraise_vantage(const struct game *game, int x, int y, const struct entity *mark) {
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    struct point3 eye = {cell_centre(x), cell_centre(y), kind->floor_z + PLAYER_EYE_HEIGHT}, aim;
    if (kind->shape != CELL_OPEN || kind->damage > 0 ||
        !point_is_within(eye, mark->at, FURTHEST_VANTAGE) ||
        !shot_find_mark(game, eye, mark, &aim)) {
        return NOT_A_GOAL;
    }
    int closeness = int_max(NEAREST_VANTAGE - point_distance(eye, mark->at), 0);
    int reluctance = mark->def->is_boss ? EXIT_RELUCTANCE_WITHOUT_KEYS : BARREL_RELUCTANCE;
    return (reluctance + fixed_mul(20, closeness)) * CELL_COST;
}

struct option {
    enum goal goal;
    const struct entity *thing;
    int appraisal;
};

static struct option best_option_at(const struct planner *planner, int x, int y, int cost) {
    const struct game *game = planner->game;
    int wanted = *wanted_at(planner, x, y);
    if (wanted > 0 && cost <= detour_for(game, &game->entities[wanted - 1]) * CELL_COST) {
        return (struct option){GOAL_FETCH, &game->entities[wanted - 1], 0};
    }
    if (planner->is_exit_open && world_kind_at(&game->world, x, y)->is_exit) {
        return (struct option){GOAL_LEAVE, NULL, planner->exit_reluctance * CELL_COST};
    }
    struct option best = {GOAL_NONE, NULL, NOT_A_GOAL};
    for (int i = 0; i < planner->target_count; i++) {
        int appraisal = appraise_vantage(game, x, y, planner->targets[i]);
        if (appraisal < best.appraisal) {
            best = (struct option){GOAL_ATTACK, planner->targets[i], appraisal};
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
    bool has_far_goal = router_has_prospects(planner->router) || planner->target_count > 0;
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
    return true;
}

static uint32_t *visit_at(const struct planner *planner, int x, int y) {
    int districts_across = planner->game->world.grid.width / DISTRICT_CELLS + 1;
    return &planner->visits[y / DISTRICT_CELLS * districts_across + x / DISTRICT_CELLS];
}

/* Somewhere a good walk away that it has not been for long. */
static int appraise_for_tour(void *context, int x, int y, int cost) {
    const struct planner *planner = context;
    const struct cell_kind *kind = world_kind_at(&planner->game->world, x, y);
    if (cost == 0 || kind->shape != CELL_OPEN || kind->damage > 0) {
        return NOT_A_GOAL;
    }
    uint32_t visit = *visit_at(planner, x, y);
    uint32_t seconds = (planner->game->clock - visit) / TICKS_PER_SECOND;
    int familiarity = visit == 0 ? 0 : 200 - (int)(seconds < 180 ? seconds : 180);
    return familiarity * CELL_COST + 2 * int_max(TOUR_LEG_CELLS * CELL_COST - cost, 0);
}

static void plan_tour(struct planner *planner, struct pilot_plan *plan) {
    struct search search = {appraise_for_tour, planner, TOUR_SEARCH_CELLS * CELL_COST,
                            .avoids_drops = true};
    plan->thing = NULL;
    plan->goal = router_search(planner->router, &search, &plan->route) ? GOAL_TOUR : GOAL_NONE;
    for (int i = 0; i < plan->route.count; i++) {
        const struct waypoint *point = &plan->route.points[i];
        *visit_at(planner, point->x, point->y) = planner->game->clock + 1;
    }
}

void planner_plan(struct planner *planner, struct pilot_plan *plan) {
    const struct game *game = planner->game;
    list_candidates(planner);
    if (!plan_goal(planner, plan)) {
        plan_tour(planner, plan);
    }
    plan->is_urgent = is_urgent(plan, &game->player.inventory);
    for (int i = 0; i < game->entity_count; i++) {
        *wanted_under(planner, &game->entities[i]) = 0;
    }
}

bool plan_is_spent(const struct pilot_plan *plan, const struct game *game) {
    return (plan->goal == GOAL_FETCH && detour_for(game, plan->thing) == 0) ||
           (plan->goal == GOAL_ATTACK && !entity_can_be_hurt(plan->thing));
}
