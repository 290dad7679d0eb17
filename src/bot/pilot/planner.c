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
    MAX_MARKS = 32,
    DISTRICT_CELLS = 4, /* the tour remembers when it was last in each square of this side */
    TOUR_LEG_CELLS = 24,
    TOUR_SEARCH_CELLS = 70,
};

struct planner {
    const struct game *game;
    struct router *router;
    unsigned surveyed_state;
    uint16_t *wishes; /* for each cell, 0 or one more than the index of a pick-up */
    uint32_t *visits; /* for each district, the game's clock */
    const struct entity *marks[MAX_MARKS]; /* what might be worth shooting */
    int mark_count;
    bool is_given_up[MAX_THINGS];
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
    planner->surveyed_state = ~0U;
    planner->wishes = calloc(width * height, sizeof *planner->wishes);
    planner->visits = calloc((width / DISTRICT_CELLS + 1) * (height / DISTRICT_CELLS + 1),
                             sizeof *planner->visits);
    if (!planner->router || !planner->wishes || !planner->visits) {
        planner_destroy(planner);
        return NULL;
    }
    return planner;
}

void planner_destroy(struct planner *planner) {
    if (planner) {
        router_destroy(planner->router);
        free(planner->wishes);
        free(planner->visits);
        free(planner);
    }
}

void planner_note_failure(struct planner *planner, const struct waypoint *waypoint) {
    router_shun(planner->router, waypoint->x, waypoint->y);
}

void planner_give_up(struct planner *planner, const struct pilot_plan *plan) {
    if (plan->errand == ERRAND_FETCH) {
        planner->is_given_up[plan->thing - planner->game->entities] = true;
    } else {
        planner_note_failure(planner, &plan->route.points[plan->route.count - 1]);
    }
}

static int detour_for_ammo(const struct inventory *before, const struct inventory *after) {
    for (int weapon = WEAPON_SHOTGUN; weapon < WEAPON_COUNT; weapon++) {
        enum ammo ammo = weapon_ammo(weapon);
        if (after->ammo[ammo] > before->ammo[ammo]) {
            bool is_low = before->ammo[ammo] < ammo_capacity(ammo) / 3;
            return is_low && before->has_weapon[weapon] ? 20 : 7;
        }
    }
    return 0;
}

/* How many cells it is worth going for what an entity offers. */
static int detour_for(const struct game *game, const struct entity *entity) {
    const struct inventory *before = &game->player.inventory;
    struct inventory after = *before;
    enum thing_kind kind;
    if (!entity_offers(entity, &kind) || !inventory_take(&after, kind, entity->has_loot)) {
        return 0;
    }
    if (entity_is_new_to(entity, before)) {
        return kind == THING_SHOTGUN || kind == THING_RIFLE ? 90 : ANY_DISTANCE;
    }
    int healing = after.health - before->health;
    if (healing > 0) {
        bool is_wasteful = healing < (kind == THING_HEALTH_LARGE ? 28 : 8);
        return is_wasteful                   ? 0
               : before->health < LOW_HEALTH ? 70
                                             : (MAX_HEALTH - before->health) / 2 + 4;
    }
    return kind == THING_ARMOUR ? (after.armour - before->armour) / 2
                                : detour_for_ammo(before, &after);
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

static uint16_t *wish_at(const struct planner *planner, int x, int y) {
    return &planner->wishes[y * planner->game->world.grid.width + x];
}

static uint16_t *wish_under(const struct planner *planner, const struct entity *entity) {
    return wish_at(planner, fixed_floor(entity->at.x), fixed_floor(entity->at.y));
}

static void take_stock(struct planner *planner) {
    const struct game *game = planner->game;
    struct abilities abilities = abilities_of(&game->player.inventory);
    planner->mark_count = 0;
    planner->exit_reluctance = EXIT_RELUCTANCE;
    planner->is_exit_open = !entities_include_live_boss(game);
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        int detour = planner->is_given_up[i] ? 0 : detour_for(game, entity);
        uint16_t *wish = wish_under(planner, entity);
        if (detour > 0 && (*wish == 0 || detour > detour_for(game, &game->entities[*wish - 1]))) {
            *wish = (uint16_t)(i + 1);
        }
        if (detour == ANY_DISTANCE) {
            planner->exit_reluctance = EXIT_RELUCTANCE_WITHOUT_KEYS;
        }
        bool is_mark =
            entity->kind == THING_BOSS || (entity->kind == THING_BARREL && !abilities.can_breach &&
                                           is_by_cracked_wall(game, entity));
        if (is_mark && entity_can_be_hurt(entity) && planner->mark_count < MAX_MARKS) {
            planner->marks[planner->mark_count++] = entity;
        }
    }
    unsigned state = (unsigned)planner->mark_count << 8 | abilities.keys | abilities.can_breach;
    if (state != planner->surveyed_state) {
        planner->surveyed_state = state;
        router_survey(planner->router);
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
    int reluctance = mark->kind == THING_BOSS ? EXIT_RELUCTANCE_WITHOUT_KEYS : BARREL_RELUCTANCE;
    return (reluctance + fixed_mul(20, closeness)) * CELL_COST;
}

struct option {
    enum errand errand;
    const struct entity *thing;
    int appraisal;
};

static struct option best_option_at(const struct planner *planner, int x, int y, int cost) {
    const struct game *game = planner->game;
    int wish = *wish_at(planner, x, y);
    if (wish > 0 && cost <= detour_for(game, &game->entities[wish - 1]) * CELL_COST) {
        return (struct option){ERRAND_FETCH, &game->entities[wish - 1], 0};
    }
    if (planner->is_exit_open && world_kind_at(&game->world, x, y)->is_exit) {
        return (struct option){ERRAND_LEAVE, NULL, planner->exit_reluctance * CELL_COST};
    }
    struct option best = {ERRAND_NONE, NULL, NOT_A_GOAL};
    for (int i = 0; i < planner->mark_count; i++) {
        int appraisal = appraise_vantage(game, x, y, planner->marks[i]);
        if (appraisal < best.appraisal) {
            best = (struct option){ERRAND_ATTACK, planner->marks[i], appraisal};
        }
    }
    return best;
}

static int appraise_for_errand(void *planner, int x, int y, int cost) {
    return best_option_at(planner, x, y, cost).appraisal;
}

static bool is_urgent(const struct pilot_plan *plan, const struct inventory *inventory) {
    if (plan->errand != ERRAND_FETCH) {
        return false;
    }
    enum thing_kind kind = plan->thing->kind;
    bool heals = kind == THING_HEALTH_SMALL || kind == THING_HEALTH_LARGE;
    return plan->route.count <= WITHIN_REACH_CELLS || (heals && inventory->health < LOW_HEALTH);
}

static bool plan_errand(struct planner *planner, struct pilot_plan *plan) {
    /* With nothing far off to look for, searching the whole map would be wasted. */
    bool has_far_goal = router_has_prospects(planner->router) || planner->mark_count > 0;
    struct search search = {appraise_for_errand, planner,
                            has_far_goal ? NOT_A_GOAL : TOUR_SEARCH_CELLS * CELL_COST, false};
    const struct route *route = &plan->route;
    if (!router_search(planner->router, &search, &plan->route)) {
        return false;
    }
    struct option option = best_option_at(planner, route->goal_x, route->goal_y, route->cost);
    plan->errand = option.errand;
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
    struct search search = {appraise_for_tour, planner, TOUR_SEARCH_CELLS * CELL_COST, true};
    plan->thing = NULL;
    plan->errand =
        router_search(planner->router, &search, &plan->route) ? ERRAND_TOUR : ERRAND_NONE;
    for (int i = 0; i < plan->route.count; i++) {
        const struct waypoint *point = &plan->route.points[i];
        *visit_at(planner, point->x, point->y) = planner->game->clock + 1;
    }
}

void planner_plan(struct planner *planner, struct pilot_plan *plan) {
    const struct game *game = planner->game;
    take_stock(planner);
    if (!plan_errand(planner, plan)) {
        plan_tour(planner, plan);
    }
    plan->is_urgent = is_urgent(plan, &game->player.inventory);
    for (int i = 0; i < game->entity_count; i++) {
        *wish_under(planner, &game->entities[i]) = 0;
    }
}

bool plan_is_spent(const struct pilot_plan *plan, const struct game *game) {
    return (plan->errand == ERRAND_FETCH && detour_for(game, plan->thing) == 0) ||
           (plan->errand == ERRAND_ATTACK && !entity_can_be_hurt(plan->thing));
}
