#include "bot/autopilot.h"

#include "bot/pilot/fight.h"
#include "bot/pilot/planner.h"
#include "bot/pilot/travel.h"
#include "game/combat/shot.h"
#include "world/mover.h"

#include <stdio.h>

enum {
    REPLAN_TICKS = 45,
    ERRAND_TICKS = 3 * TICKS_PER_SECOND,
    /* A search that took longer than this is not repeated just to look for something better. */
    CHEAP_SEARCH_CELLS = 20000,
    DESCRIPTION_BYTES = 160,
};

struct autopilot {
    const struct game *game;
    struct planner *planner;
    struct pilot_plan plan;
    bool needs_plan;
    int plan_ticks, errand_ticks; /* since it was made, and since its route ended */
    struct travel travel;
    struct fight fight;
    struct hands hands;
    char description[DESCRIPTION_BYTES];
};

struct autopilot *autopilot_create(const struct game *game, struct error *error) {
    struct autopilot *autopilot = calloc(1, sizeof *autopilot);
    if (!autopilot || !(autopilot->planner = planner_create(game))) {
        free(autopilot);
        error_set(error, "out of memory for the autopilot");
        return NULL;
    }
    autopilot->game = autopilot->hands.game = game;
    autopilot->needs_plan = true;
    return autopilot;
}

void autopilot_destroy(struct autopilot *autopilot) {
    if (autopilot) {
        planner_destroy(autopilot->planner);
        free(autopilot);
    }
}

/* Only while it is simply walking, and getting somewhere. */
static bool is_time_to_reconsider(const struct autopilot *autopilot) {
    const struct pilot_plan *plan = &autopilot->plan;
    if (autopilot->plan_ticks < REPLAN_TICKS || plan->errand == ERRAND_TOUR ||
        plan->route.cells_searched > CHEAP_SEARCH_CELLS) {
        return false;
    }
    return plan->errand == ERRAND_NONE || autopilot->fight.target ||
           (autopilot->errand_ticks == 0 &&
            travel_is_strolling(&autopilot->travel, autopilot->game));
}

static void keep_plan_fresh(struct autopilot *autopilot) {
    const struct game *game = autopilot->game;
    autopilot->plan_ticks++;
    if (game->player.air_ticks == 0 &&
        (autopilot->needs_plan || plan_is_spent(&autopilot->plan, game) ||
         is_time_to_reconsider(autopilot))) {
        planner_plan(autopilot->planner, &autopilot->plan);
        autopilot->travel = (struct travel){.route = &autopilot->plan.route};
        autopilot->needs_plan = false;
        autopilot->plan_ticks = autopilot->errand_ticks = 0;
    }
}

/* At the route's end: a wreck's loot can lie off a cell's middle, and a barrel needs shooting. */
static void do_errand(struct autopilot *autopilot, bool has_eyes) {
    const struct game *game = autopilot->game;
    const struct pilot_plan *plan = &autopilot->plan;
    struct point3 mark;
    if (plan->errand == ERRAND_FETCH) {
        hands_move_to(&autopilot->hands, plan->thing->at, WALK_SPEED);
    } else if (has_eyes && shot_find_mark(game, player_eye(&game->player), plan->thing, &mark)) {
        travel_demolish(&autopilot->hands, plan->thing, mark);
    }
    if (++autopilot->errand_ticks > ERRAND_TICKS) {
        planner_give_up(autopilot->planner, plan);
        autopilot->needs_plan = true;
    }
}

static void follow_plan(struct autopilot *autopilot, bool has_eyes) {
    const struct pilot_plan *plan = &autopilot->plan;
    if (plan->errand == ERRAND_NONE) {
        return;
    }
    if (autopilot->errand_ticks > 0) {
        do_errand(autopilot, has_eyes);
        return;
    }
    enum travel_status status = travel_tick(&autopilot->travel, &autopilot->hands, has_eyes);
    const struct waypoint *next = &plan->route.points[autopilot->travel.next];
    if (status == TRAVEL_STUCK) {
        planner_note_failure(autopilot->planner, next);
    }
    if (status == TRAVEL_ARRIVED && plan->thing && next->x == plan->route.goal_x &&
        next->y == plan->route.goal_y) {
        do_errand(autopilot, has_eyes);
    } else if (status != TRAVEL_UNDER_WAY) {
        autopilot->needs_plan = true;
    }
}

static bool must_keep_going(const struct autopilot *autopilot) {
    const struct game *game = autopilot->game;
    const struct pose *pose = &game->player.pose;
    if (autopilot->plan.errand == ERRAND_NONE || travel_needs_eyes(&autopilot->travel, game)) {
        return false;
    }
    return game->player.air_ticks > 0 ||
           world_kind_at(&game->world, fixed_floor(pose->x), fixed_floor(pose->y))->damage > 0 ||
           (autopilot->plan.is_urgent &&
            fight_allows_going_to(game, travel_next_point(&autopilot->travel, game)));
}

struct command autopilot_command(struct autopilot *autopilot) {
    const struct game *game = autopilot->game;
    struct hands *hands = &autopilot->hands;
    hands->command = (struct command){0};
    if (game->outcome != OUTCOME_PLAYING) {
        return hands->command;
    }
    bool was_fighting = autopilot->fight.target != NULL;
    bool is_fighting = fight_find_target(&autopilot->fight, game);
    autopilot->needs_plan |= was_fighting && !is_fighting;
    keep_plan_fresh(autopilot);
    if (is_fighting) {
        fight_shoot(&autopilot->fight, hands);
        if (must_keep_going(autopilot)) {
            follow_plan(autopilot, false);
        } else {
            fight_dodge(&autopilot->fight, hands);
        }
    } else if (world_has_moving_wall(&game->world)) {
        autopilot->needs_plan = true;
    } else {
        follow_plan(autopilot, true);
    }
    return hands->command;
}

const char *autopilot_describe(struct autopilot *autopilot) {
    static const char *const verbs[] = {"finding nowhere to go", "fetching ", "attacking ",
                                        "making for the exit",
                                        "touring, as it can reach no key, boss or open exit,"};
    const struct pilot_plan *plan = &autopilot->plan;
    const struct entity *target = autopilot->fight.target;
    const struct waypoint *next = &plan->route.points[autopilot->travel.next];
    enum thing_kind kind = THING_BOSS;
    if (plan->thing) {
        entity_offers(plan->thing, &kind);
    }
    snprintf(autopilot->description, sizeof autopilot->description, "%s%s at %d,%d via %d,%d%s%s",
             verbs[plan->errand], plan->thing ? thing_name(kind) : "", plan->route.goal_x,
             plan->route.goal_y, next->x, next->y, target ? ", fighting a " : "",
             target ? thing_name(target->kind) : "");
    return autopilot->description;
}
