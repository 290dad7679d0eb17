/* The autopilot against the enemies that need tactics, and how hard the bosses are. */
#include "bot/autopilot.h"
#include "game/arena.h"

enum {
    SECOND = TICKS_PER_SECOND,
    ARENA_SIDE = 19,
};

/* Until no enemy lives, or the player does not. */
static struct game *fight(struct game *game, int max_seconds) {
    struct error error;
    struct autopilot *autopilot = autopilot_create(game, &error);
    ck_assert_ptr_nonnull(autopilot);
    while (game->tally.kills < game->tally.enemies && game->outcome == OUTCOME_PLAYING &&
           game->tally.ticks < max_seconds * SECOND) {
        struct command command = autopilot_command(autopilot);
        game_tick(game, &command);
    }
    autopilot_destroy(autopilot);
    return game;
}

static void assert_won(const struct game *game, int least_health) {
    ck_assert_int_eq(game->tally.kills, game->tally.enemies);
    ck_assert_int_ge(game->player.inventory.health, least_health);
}

static struct game *start(const char *map, struct inventory kit, uint32_t seed) {
    return arena_start(arena_level(map),
                       (struct game_options){DIFFICULTY_NORMAL, .seed = seed, .carried = &kit});
}

/* An empty walled square, with the boss in its middle and a medical kit in each corner. */
static struct game *boss_arena(char boss, struct inventory kit, uint32_t seed) {
    char map[ARENA_SIDE * (ARENA_SIDE + 1) + 1] = "", *next = map;
    for (int y = -ARENA_SIDE / 2; y <= ARENA_SIDE / 2; y++, *next++ = '\n') {
        for (int x = -ARENA_SIDE / 2; x <= ARENA_SIDE / 2; x++) {
            *next++ = (char)(int_max(abs(x), abs(y)) == ARENA_SIDE / 2 ? '#'
                             : x == 0 && y == 0                        ? boss
                             : x == -6 && y == 0                       ? '@'
                             : abs(x) == 7 && abs(y) == 7              ? 'H'
                                                                       : '.');
        }
    }
    kit.armour = MAX_ARMOUR;
    return start(map, kit, seed);
}

START_TEST(a_boss_lasts_a_minute_against_every_weapon) {
    struct game *game = fight(boss_arena("XY"[_i % 2], arena_full_kit(WEAPON_RIFLE), _i), 180);
    assert_won(game, 1);
    ck_assert_int_ge(game->tally.ticks / SECOND, 60);
}

/* With perfect aim, at a run, and as far out as the arena allows. */
START_TEST(circling_a_boss_with_the_pistol_loses) {
    struct game *game = boss_arena("XY"[_i % 2], inventory_new(), _i);
    const struct entity *boss = find_thing(game, _i % 2 ? "overseer" : "custodian");
    while (game->outcome == OUTCOME_PLAYING && boss->health > 0) {
        struct point3 eye = player_eye(&game->player);
        run(game,
            (struct command){
                COMMAND_FIRE | COMMAND_RUN, .forward = point_distance(eye, boss->at) - FIXED(6, 1),
                .strafe = FIXED_ONE,
                .turn_by = angle_between(game->player.pose.heading, point_bearing(eye, boss->at))},
            1);
    }
    ck_assert_int_eq(game->outcome, OUTCOME_DEAD);
}

START_TEST(flanks_a_shielder) {
    struct game *game =
        start(".........\n.........\n.........\n@....D...\n.........\n.........\n.........",
              inventory_new(), _i);
    assert_won(fight(game, 8), 70);
}

START_TEST(keeps_away_from_bombers) {
    struct game *game =
        fight(start("...........O\n....@...O...\n...........O", inventory_new(), _i), 15);
    run(game, IDLE, SECOND);
    assert_won(game, 85);
}

START_TEST(breaks_a_snipers_line) {
    struct game *game =
        start("....#.................\n@...................N.\n....#.................",
              inventory_new(), _i);
    assert_won(fight(game, 60), 65);
}

START_TEST(shoots_the_mender_first) {
    struct game *game =
        start(".........e\n@......v..\n..........", arena_full_kit(WEAPON_RIFLE), _i);
    game->tally.enemies = 1; /* to stop at the first kill */
    ck_assert_int_eq(find_thing(fight(game, 10), "mender")->health, 0);
}

START_TEST(creeps_up_with_the_wrench) {
    struct game *game = start("#@...V..#", arena_full_kit(WEAPON_WRENCH), _i);
    assert_won(fight(game, 3), MAX_HEALTH);
    ck_assert_int_eq(game->player.inventory.weapon, WEAPON_WRENCH);
}

START_TEST(walks_on_from_enemies_that_it_cannot_hurt) {
    const struct level *level = arena_level_with_defs("[rusher]\nshield = 170\nspeed = 0",
                                                      "#E..........@___u\n#............___u");
    struct game *game = arena_start(level, (struct game_options){.difficulty = DIFFICULTY_NORMAL});
    ck_assert_int_eq(fight(game, 60)->outcome, OUTCOME_FINISHED);
    ck_assert_int_eq(game->tally.kills, 0);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_boss_lasts_a_minute_against_every_weapon, 0, 4);
    tcase_add_loop_test(tests, circling_a_boss_with_the_pistol_loses, 0, 4);
    tcase_add_loop_test(tests, flanks_a_shielder, 0, 3);
    tcase_add_loop_test(tests, keeps_away_from_bombers, 0, 3);
    tcase_add_loop_test(tests, breaks_a_snipers_line, 0, 3);
    tcase_add_test(tests, shoots_the_mender_first);
    tcase_add_test(tests, creeps_up_with_the_wrench);
    tcase_add_test(tests, walks_on_from_enemies_that_it_cannot_hurt);
}
