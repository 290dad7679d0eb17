#include "generate/contents/fights.h"

#include "generate/contents/budget.h"
#include "generate/contents/decor.h"
#include "generate/pieces/values.h"

#include <stdlib.h>
#include <string.h>

enum {
    SAFE_STEPS = 5, /* from a room's entrance, within which no robot stands */
    MAX_SPOTS = 64,
    MAX_WAVES = 8, /* in one room */
    WAVE_WEIGHT = 70,
    AMBUSH_PERCENT = 50,
    REINFORCED_PERCENT = 65, /* of vaults */
    REINFORCEMENT_SPOTS = 10,
    FAVOURED_TIMES = 3, /* as often as usual, for the theme's own robot */
};

/* Robots that are met together. Most are of two kinds, so that fights differ. */
struct fight {
    int spots[MAX_SPOTS], spot_count;
    int tag; /* of a wave, as a word of the pool */
    int wanted, spent;
    const struct robot_budget *kinds[2];
};

static const struct robot_budget *choose_robot(struct floor_plan *plan, enum post post,
                                               int most_points) {
    const struct robot_budget *chosen = robot_budgets;
    int total = 0;
    for (const struct robot_budget *robot = robot_budgets; robot->name != NULL; robot++) {
        if (robot->first_depth <= plan->depth && (robot->posts & post) != 0 &&
            robot->points <= most_points) {
            bool is_favoured = room_value_is(plan, 0, "$robot", robot->name);
            int share = robot->share * (is_favoured ? FAVOURED_TIMES : 1);
            total += share;
            chosen = random_between(&plan->random, 1, total) <= share ? robot : chosen;
        }
    }
    return chosen;
}

/* The lowest that has the next robot, or DIFFICULTY_COUNT if the fight is full. */
static int next_difficulty(const struct fight *fight) {
    int difficulty = DIFFICULTY_EASY;
    while (fight->spent > 0 && difficulty < DIFFICULTY_COUNT &&
           100 * (fight->spent + 1) > fight->wanted * budget_difficulty_percent(difficulty)) {
        difficulty++;
    }
    return difficulty;
}

static enum direction way_to(int from, int to) {
    int x = tilemap_x(to) - tilemap_x(from), y = tilemap_y(to) - tilemap_y(from);
    return abs(x) > abs(y) ? (x > 0 ? EAST : WEST) : y > 0 ? SOUTH : NORTH;
}

static void put_robot(struct floor_plan *plan, int at, const char *name, int difficulty) {
    struct tilemap_cell *cell = &plan->tilemap.cells[at];
    struct spec_pool *pool = &plan->pool;
    struct spec spec = pool->specs[cell->thing];
    spec_set_word(pool, &spec, ATTRIBUTE_THING, name);
    if (!spec_has(&spec, ATTRIBUTE_TAG)) {
        spec_set_word(pool, &spec, ATTRIBUTE_FACING,
                      direction_names[way_to(at, plan->rooms[cell->room].entrance)]);
        if (chance(&plan->random, AMBUSH_PERCENT)) {
            spec_set_word(pool, &spec, ATTRIBUTE_AMBUSH, "yes");
        }
    }
    if (difficulty > DIFFICULTY_EASY) {
        spec_set_word(pool, &spec, ATTRIBUTE_DIFFICULTY, difficulty_names[difficulty]);
    }
    cell->thing = spec_store(pool, &spec);
}

/* Fills its spots in order until the points run out. Returns those spent on normal. */
static int fill(struct floor_plan *plan, struct fight *fight) {
    int on_normal = 0, sentry_points = 0;
    for (int i = 0; i < 2; i++) {
        fight->kinds[i] = choose_robot(plan, POST_FLOOR, fight->wanted * 2 / 3);
    }
    for (int i = 0; i < fight->spot_count; i++) {
        int at = fight->spots[i], difficulty = next_difficulty(fight);
        bool is_perch = tilemap_has_thing(&plan->tilemap, at, "sentry");
        if (difficulty == DIFFICULTY_COUNT || (is_perch && 3 * sentry_points >= fight->wanted)) {
            plan->tilemap.cells[at].thing = SPEC_NONE;
            continue;
        }
        int left = fight->wanted - fight->spent;
        const struct robot_budget *robot = fight->kinds[i % 2];
        if (is_perch || i % 5 == 4 || robot->points > left + 1) {
            robot = choose_robot(plan, is_perch ? POST_PERCH : POST_FLOOR, left + 1);
        }
        if (i > 0) { /* One robot of a wave carries its event. */
            struct spec spec = spec_without(tilemap_thing(&plan->tilemap, at), BIT(EVENT));
            tilemap_put_thing(&plan->tilemap, at, &spec);
        }
        put_robot(plan, at, robot->name, difficulty);
        fight->spent += robot->points;
        sentry_points += is_perch ? robot->points : 0;
        on_normal += difficulty <= DIFFICULTY_NORMAL ? robot->points : 0;
    }
    return on_normal;
}

static void add_spot(struct fight *fight, int at) {
    if (fight->spot_count < MAX_SPOTS) {
        fight->spots[fight->spot_count++] = at;
    }
}

/* The first fight is the robots that stand in the room. Returns how many there are. */
static int list_fights(struct floor_plan *plan, int room, struct fight fights[1 + MAX_WAVES]) {
    floor_plan_measure_from_entrance(plan, room);
    int cell_count = floor_plan_shuffle_cells(plan, room), count = 1;
    memset(fights, 0, (1 + MAX_WAVES) * sizeof *fights);
    for (int i = 0; i < cell_count; i++) {
        int at = plan->queue[i];
        if (tilemap_has_thing(&plan->tilemap, at, "sentry")) {
            add_spot(&fights[0], at);
        } else if (tilemap_has_thing(&plan->tilemap, at, "robot")) {
            int tag = tilemap_thing(&plan->tilemap, at)->values[ATTRIBUTE_TAG];
            int wave = 1;
            while (wave < int_min(count, MAX_WAVES) && fights[wave].tag != tag) {
                wave++;
            }
            count = int_max(count, wave + 1);
            fights[wave].tag = tag;
            add_spot(&fights[wave], at);
        }
    }
    for (int i = 0; i < cell_count; i++) {
        int at = plan->queue[i];
        if (plan->steps[at] >= SAFE_STEPS && decor_is_free(&plan->tilemap, at)) {
            add_spot(&fights[0], at);
        }
    }
    return count;
}

static int weigh(const struct floor_plan *plan, int room, const struct fight *fights, int index) {
    static const int percents[PART_COUNT] = {
        [PART_ROOM] = 120,    [PART_HALL] = 190,     [PART_YARD] = 170,
        [PART_VAULT] = 60,    [PART_SET_PIECE] = 30, [PART_EXIT] = 100,
        [PART_PASSAGE] = 100, [PART_LANDMARK] = 240, [PART_CORRIDOR] = 120};
    return index > 0 ? WAVE_WEIGHT
                     : fights[0].spot_count * percents[floor_plan_part(plan, room)] / 100;
}

/* A wave in the hub, so that it is not empty when the player comes back with the vault's prize. */
static void mark_reinforcements(struct floor_plan *plan, int vault) {
    int hub = plan->graph.rooms[vault].loops_to;
    struct spec robot = room_spec(plan, vault, "reinforcement", 0);
    floor_plan_measure_from_doorways(plan, hub);
    int count = floor_plan_shuffle_cells(plan, hub);
    for (int i = 0, left = REINFORCEMENT_SPOTS; i < count && left > 0; i++) {
        int at = plan->queue[i];
        if (plan->steps[at] >= SAFE_STEPS && decor_is_free(&plan->tilemap, at)) {
            tilemap_put_thing(&plan->tilemap, at, &robot);
            plan->rooms[vault].has_reinforcements = true;
            left--;
        }
    }
}

void fights_place(struct floor_plan *plan, int points[MAX_ROOMS]) {
    for (int room = 0; room < plan->graph.count; room++) {
        if (floor_plan_part(plan, room) == PART_VAULT &&
            chance(&plan->random, REINFORCED_PERCENT)) {
            mark_reinforcements(plan, room);
        }
    }
    struct fight fights[1 + MAX_WAVES];
    int weight_left = 0, points_left = budget_fight_points(plan->depth);
    for (int room = 0; room < plan->graph.count; room++) {
        for (int i = list_fights(plan, room, fights); i-- > 0;) {
            weight_left += weigh(plan, room, fights, i);
        }
    }
    for (int room = 0; room < plan->graph.count; room++) {
        points[room] = 0;
        int count = list_fights(plan, room, fights);
        for (int i = 0; i < count; i++) {
            int weight = weigh(plan, room, fights, i);
            fights[i].wanted = points_left * weight / int_max(weight_left, 1);
            if (i == 0 && fights[i].wanted <= 1) { /* nobody stands here; a wave is never empty */
                fights[i].spent = 1;
                fights[i].wanted = 0;
            }
            int spent = fill(plan, &fights[i]);
            points[room] += spent;
            points_left -= spent;
            weight_left -= weight;
        }
    }
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (plan->tilemap.cells[at].thing != SPEC_NONE &&
            tilemap_has_thing(&plan->tilemap, at, "boss")) {
            put_robot(plan, at, budget_boss(plan->depth), DIFFICULTY_EASY);
            points[plan->tilemap.cells[at].room] += budget_boss_points();
        }
    }
}
