/* Every number that sets how hard a run is. */
#include "generate/contents/budget.h"

#include "base/array.h"
#include "generate/depth.h"
#include "level/level.h"

enum {
    FIRST_FLOOR_POINTS = 44,
    POINTS_PER_DEPTH = 12,
    MAX_FLOOR_POINTS = 320,
    BOSS_FLOOR_PERCENT = 70, /* of the robots that the depth would have */
    BOSS_POINTS = 70,
    SCARCITY_PER_DEPTH = 3, /* percent more fighting for each supply */
    MAX_SCARCITY = 90,
    BREACHER_DEPTH = 3,
};

// clang-format off
const struct robot_budget robot_budgets[] = {
    /* name    points depth share */
    {"guard",    2,    1,    10, POST_FLOOR | POST_PERCH},
    {"rusher",   2,    1,     5, POST_FLOOR},
    {"drone",    2,    1,     5, POST_FLOOR},
    {"turret",   4,    2,    14, POST_PERCH},
    {"bomber",   2,    3,     4, POST_FLOOR},
    {"shielder", 5,    4,     4, POST_FLOOR},
    {"sniper",   4,    6,    12, POST_PERCH},
    {"heavy",    9,    7,     4, POST_FLOOR},
    {"mender",   4,    8,     2, POST_FLOOR},
    {0},
};

const struct supply_budget supply_budgets[] = {
    /* name        points depth */
    {"health-small", 13,   1},
    {"health-large", 40,   1},
    {"armour",       60,   1},
    {"shells",       16,   1},
    {"bullets",      22,   2},
    {"charges",      70,   BREACHER_DEPTH},
    {"cells",        70,   7},
    {0},
};

/* Every floor has all of those for its depth, so that it can be played by itself. */
const struct weapon_budget weapon_budgets[] = {
    /* name     depth           room */
    {"shotgun",  1,              0},
    {"rifle",    2,              1},
    {"breacher", BREACHER_DEPTH, 2},
    {"wrench",   4,              0},
    {"raygun",   7,              3},
    {0},
};
// clang-format on

static const char *const bosses[] = {"boss", "custodian", "overseer"};
static const int difficulty_percents[DIFFICULTY_COUNT] = {75, 100, 120, 140};

int budget_fight_points(int depth) {
    int points = int_min(FIRST_FLOOR_POINTS + POINTS_PER_DEPTH * (depth - 1), MAX_FLOOR_POINTS);
    return depth % GENERATE_BOSS_INTERVAL == 0 ? points * BOSS_FLOOR_PERCENT / 100 : points;
}

int budget_supply_points(int fight_points, int depth) {
    return fight_points * 100 / (100 + int_min(SCARCITY_PER_DEPTH * (depth - 1), MAX_SCARCITY));
}

int budget_boss_points(void) {
    return BOSS_POINTS;
}

const char *budget_boss(int depth) {
    return bosses[int_max(depth / GENERATE_BOSS_INTERVAL - 1, 0) % ARRAY_LENGTH(bosses)];
}

int budget_difficulty_percent(int difficulty) {
    return difficulty_percents[difficulty];
}

bool budget_has_breacher(int depth) {
    return depth >= BREACHER_DEPTH;
}
