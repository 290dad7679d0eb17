#include "bot/autopilot.h"

#include "bot/pilot/demolition.h"
#include "bot/pilot/fight.h"
#include "bot/pilot/planner.h"
#include "bot/pilot/travel.h"
#include "game/combat/shot.h"
#include "world/mover.h"
#include "world/sector.h"

#include <stdio.h>

enum {
    REPLAN_TICKS = 45,
    GOAL_TICKS = 3 * TICKS_PER_SECOND,
    /* A search that took longer than this is not repeated just to look for something better. */
    CHEAP_SEARCH_CELLS = 20000,
};

struct autopilot {
    const struct game *game;
    struct planner *planner;
    struct pilot_plan plan;
    bool needs_plan;
    int plan_ticks, goal_ticks; /* since it was made, and since its route ended */
    struct travel travel;
    struct fight fight;
    struct steering steering;
};

struct autopilot *autopilot_create(const struct game *game, struct error *error) {
    struct autopilot *autopilot = calloc(1, sizeof *autopilot);
    if (!autopilot || !(autopilot->planner = planner_create(game))) {
        free(autopilot);
        error_set(error, "out of memory for the autopilot");
        return NULL;
    }
    autopilot->game = autopilot->steering.game = game;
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
    if (autopilot->plan_ticks < REPLAN_TICKS || plan->goal == GOAL_TOUR ||
        plan->route.cells_searched > CHEAP_SEARCH_CELLS) {
        return false;
    }
    return plan->goal == GOAL_NONE || plan->goal == GOAL_WAIT ||
           (autopilot->fight.target && !plan->is_hurried) ||
           (autopilot->goal_ticks == 0 &&
            travel_is_walking_freely(&autopilot->travel, autopilot->game));
}

static void keep_plan_fresh(struct autopilot *autopilot) {
    const struct game *game = autopilot->game;
    autopilot->plan_ticks++;
    if (game->player.air_ticks == 0 &&
        (autopilot->needs_plan || planner_is_outdated(autopilot->planner, &autopilot->plan) ||
         is_time_to_reconsider(autopilot))) {
        planner_plan(autopilot->planner, &autopilot->plan);
        autopilot->travel = (struct travel){.route = &autopilot->plan.route,
                                            .is_hurried = autopilot->plan.is_hurried};
        autopilot->needs_plan = false;
        autopilot->plan_ticks = autopilot->goal_ticks = 0;
    }
}

static void use_switch(struct autopilot *autopilot) {
    const struct placed_control *control =
        &autopilot->game->world.level->controls[autopilot->plan.control];
    struct point3 point = {cell_centre(control->x), cell_centre(control->y),
                           autopilot->game->player.pose.z};
    if (steering_look_at(&autopilot->steering, point) < ANGLE_DEGREES(8)) {
        steering_use(&autopilot->steering);
    }
}

/* At the route's end: dropped loot can lie off a cell's middle, a barrel needs shooting, and a
 * switch needs facing. */
static void act_at_goal(struct autopilot *autopilot, bool can_look) {
    const struct game *game = autopilot->game;
    const struct pilot_plan *plan = &autopilot->plan;
    struct point3 mark;
    if (plan->goal == GOAL_FETCH) {
        steering_move_to(&autopilot->steering, plan->thing->at, WALK_SPEED);
    } else if (!plan->thing) {
        steering_move_to(&autopilot->steering, travel_next_point(&autopilot->travel), WALK_SPEED);
        if (can_look && plan->goal == GOAL_SWITCH) {
            use_switch(autopilot);
        }
    } else if (can_look &&
               shot_find_aim_point(game, player_eye(&game->player), plan->thing, &mark)) {
        demolition_shoot(&autopilot->steering, plan->thing, mark);
    }
    if (++autopilot->goal_ticks > GOAL_TICKS) {
        planner_give_up(autopilot->planner, plan);
        autopilot->needs_plan = true;
    }
}

static void follow_plan(struct autopilot *autopilot, bool can_look) {
    const struct pilot_plan *plan = &autopilot->plan;
    if (plan->goal == GOAL_NONE) {
        return;
    }
    if (autopilot->goal_ticks > 0) {
        act_at_goal(autopilot, can_look);
        return;
    }
    enum travel_status status = travel_tick(&autopilot->travel, &autopilot->steering, can_look);
    const struct waypoint *next = &plan->route.points[autopilot->travel.next];
    bool has_task = plan->thing || plan->goal >= GOAL_SWITCH;
    if (status == TRAVEL_STUCK) {
        planner_note_failure(autopilot->planner, next);
    }
    if (status == TRAVEL_ARRIVED && has_task && next->x == plan->route.goal_x &&
        next->y == plan->route.goal_y) {
        act_at_goal(autopilot, can_look);
    } else if (status != TRAVEL_UNDER_WAY) {
        autopilot->needs_plan = true;
    }
}

static bool must_keep_going(const struct autopilot *autopilot) {
    const struct game *game = autopilot->game;
    const struct pose *pose = &game->player.pose;
    if (autopilot->plan.goal == GOAL_NONE || travel_needs_to_look(&autopilot->travel, game)) {
        return false;
    }
    const struct cell_kind *kind =
        world_kind_at(&game->world, fixed_floor(pose->x), fixed_floor(pose->y));
    return game->player.air_ticks > 0 || kind->damage > 0 ||
           world_is_crushing(&game->world, kind) || autopilot->plan.is_hurried ||
           (autopilot->plan.is_urgent &&
            fight_allows_going_to(game, travel_next_point(&autopilot->travel)));
}

struct command autopilot_command(struct autopilot *autopilot) {
    const struct game *game = autopilot->game;
    struct steering *steering = &autopilot->steering;
    steering->command = (struct command){0};
    if (game->outcome != OUTCOME_PLAYING) {
        return steering->command;
    }
    bool was_fighting = autopilot->fight.target != NULL;
    bool is_fighting = fight_find_target(&autopilot->fight, game);
    autopilot->needs_plan |= was_fighting && !is_fighting;
    keep_plan_fresh(autopilot);
    bool needs_eyes = autopilot->plan.is_hurried &&
                      (autopilot->goal_ticks > 0 || travel_needs_to_look(&autopilot->travel, game));
    if (is_fighting && !needs_eyes) {
        fight_shoot(&autopilot->fight, steering);
        if (must_keep_going(autopilot)) {
            follow_plan(autopilot, false);
        } else {
            fight_dodge(&autopilot->fight, steering);
        }
    } else if (world_has_moving_wall(&game->world)) {
        autopilot->needs_plan = true;
    } else {
        follow_plan(autopilot, true);
    }
    return steering->command;
}

struct intention autopilot_intention(const struct autopilot *autopilot) {
    static const char *const verbs[] = {
        "finding nowhere to go",
        "fetching ",
        "attacking ",
        "making for the exit",
        "touring, as it can reach no key, switch, boss or open exit,",
        "going to a switch",
        "going to a trigger",
        "waiting for the level to change"};
    const struct pilot_plan *plan = &autopilot->plan;
    const struct entity *target = autopilot->fight.target;
    const struct waypoint *next = &plan->route.points[autopilot->travel.next];
    struct intention intention;
    snprintf(intention.text, sizeof intention.text, "%s%s at %d,%d via %d,%d%s%s",
             verbs[plan->goal], plan->thing ? plan->thing->def->base.name : "", plan->route.goal_x,
             plan->route.goal_y, next->x, next->y, target ? ", fighting a " : "",
             target ? target->def->base.name : "");
    return intention;
}
