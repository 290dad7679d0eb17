#include "bot/pilot/goals.h"

#include "bot/pilot/supplies.h"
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

bool goals_create(struct goals *goals, const struct errands *errands, const struct router *router) {
    const struct grid *grid = &errands->game->world.grid;
    *goals =
        (struct goals){errands->game, errands, router,
                       .wanted = calloc((size_t)grid->width * grid->height, sizeof *goals->wanted)};
    return goals->wanted != NULL;
}

void goals_destroy(struct goals *goals) {
    free(goals->wanted);
}

int goals_detour_for(const struct goals *goals, const struct entity *entity) {
    bool is_errand = entity_is_pickup(entity) && errands_want(goals->errands, entity);
    int detour = is_errand ? ANY_DISTANCE : supplies_detour(goals->game, entity);
    return goals->is_hurried && detour < ANY_DISTANCE ? 0 : detour;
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

static uint16_t *wanted_at(const struct goals *goals, int x, int y) {
    return &goals->wanted[y * goals->game->world.grid.width + x];
}

static uint16_t *wanted_under(const struct goals *goals, const struct entity *entity) {
    return wanted_at(goals, fixed_floor(entity->at.x), fixed_floor(entity->at.y));
}

/* Where there are too many, it keeps the nearest. */
static void add_target(struct goals *goals, const struct entity *entity) {
    struct point3 eye = player_eye(&goals->game->player);
    if (goals->target_count < MAX_TARGETS) {
        goals->targets[goals->target_count++] = entity;
        return;
    }
    for (int i = 0; i < MAX_TARGETS; i++) {
        const struct entity *other = goals->targets[i];
        if (point_distance_squared(eye, entity->at) < point_distance_squared(eye, other->at)) {
            goals->targets[i] = entity;
            entity = other;
        }
    }
}

void goals_list(struct goals *goals) {
    const struct game *game = goals->game;
    unsigned abilities = abilities_of(game);
    goals->target_count = 0;
    goals->exit_reluctance = EXIT_RELUCTANCE;
    goals->is_exit_open = !entities_include_live_boss(game);
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        goals->is_given_up[i] &= entity->state != ENTITY_ABSENT; /* Its slot may be used again. */
        int detour = goals->is_given_up[i] ? 0 : goals_detour_for(goals, entity);
        uint16_t *wanted = wanted_under(goals, entity);
        if (detour > 0 &&
            (*wanted == 0 || detour > goals_detour_for(goals, &game->entities[*wanted - 1]))) {
            *wanted = (uint16_t)(i + 1);
        }
        if (detour == ANY_DISTANCE) {
            goals->exit_reluctance = EXIT_RELUCTANCE_WITHOUT_KEYS;
        }
        bool is_target = entity->def->is_boss || errands_want(goals->errands, entity) ||
                         (entity_is_explosive(entity) && !(abilities & ABILITY_BREACH) &&
                          is_by_cracked_wall(game, entity));
        if (is_target && entity_can_be_hurt(entity)) {
            add_target(goals, entity);
        }
    }
}

void goals_unlist(struct goals *goals) {
    for (int i = 0; i < goals->game->entity_count; i++) {
        *wanted_under(goals, &goals->game->entities[i]) = 0;
    }
}

static int appraise_vantage(const struct goals *goals, int x, int y, const struct entity *mark) {
    const struct game *game = goals->game;
    bool is_errand = errands_want(goals->errands, mark) && !mark->def->is_boss;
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
    return (reluctance + fixed_mul(20, misfit)) * CELL_COST + router_avoidance(goals->router, x, y);
}

static struct goal_option errand_at(const struct goals *goals, int x, int y) {
    int control = -1, tries = errands_find(goals->errands, x, y, &control);
    if (tries == NO_ERRAND || (tries > 0 && !goals->retries_errands)) {
        return (struct goal_option){GOAL_NONE, .appraisal = NOT_A_GOAL};
    }
    /* From right beside a switch, where it has the choice. */
    const struct placed_control *controls = goals->game->world.level->controls;
    int gap = control >= 0 ? abs(controls[control].x - x) + abs(controls[control].y - y) : 0;
    return (struct goal_option){
        control >= 0 ? GOAL_SWITCH : GOAL_TRIGGER, NULL,
        (ERRAND_RELUCTANCE + tries * RETRY_RELUCTANCE + 4 * gap) * CELL_COST, control};
}

struct goal_option goals_best_at(const struct goals *goals, int x, int y, int cost) {
    const struct game *game = goals->game;
    int wanted = *wanted_at(goals, x, y);
    if (wanted > 0 && cost <= goals_detour_for(goals, &game->entities[wanted - 1]) * CELL_COST) {
        return (struct goal_option){GOAL_FETCH, &game->entities[wanted - 1], .appraisal = 0};
    }
    if (goals->is_exit_open && exit_is_wanted(game, world_kind_at(&game->world, x, y))) {
        return (struct goal_option){
            GOAL_LEAVE, .appraisal = goals->is_hurried ? 0 : goals->exit_reluctance * CELL_COST};
    }
    struct goal_option best = errand_at(goals, x, y);
    for (int i = 0; i < goals->target_count; i++) {
        int appraisal = appraise_vantage(goals, x, y, goals->targets[i]);
        if (appraisal < best.appraisal) {
            best = (struct goal_option){GOAL_ATTACK, goals->targets[i], .appraisal = appraisal};
        }
    }
    return best;
}
