/* --check and the autopilot on levels with events, lifts and teleporters. */
#include "base/array.h"
#include "bot/check.h"
#include "bot/trial.h"
#include "game/gauntlet.h"

#include <string.h>

static struct game *assert_sound_and_finished(const struct level *level, uint32_t seed) {
    struct report report = {0};
    check_level(level, &report);
    ck_assert_msg(report.count == 0, "%s", report.entries[0].text);
    struct game *game = arena_start(level, (struct game_options){DIFFICULTY_NORMAL, .seed = seed});
    struct trial result;
    struct error error;
    ck_assert(trial_run(&result, game, false, &error));
    ck_assert_msg(game->outcome == OUTCOME_FINISHED, "verdict %d in cell %d,%d while %s",
                  result.verdict, fixed_floor(game->player.pose.x),
                  fixed_floor(game->player.pose.y), result.intention.text);
    return game;
}

static const char *const puzzles[] = {
    /* Each switch is behind the door of the other end's. */
    "#.|.@.|.|E\n###.######\n[places]\n3,1 like=# switch=a\n2,0 tag=a\n0,0 switch=b\n6,0..8,0 "
    "tag=b\n"
    "[events]\na = open a\nb = open b",
    /* A console that is a low riser, and a switch that works from one side only. */
    "2.@.|E\n[places]\n0,0 switch=a\n4,0 tag=d\n[events]\na = open d",
    "@#.|E\n...##\n[places]\n1,0 switch=a picture-face=east\n3,0 tag=d\n[events]\na = open d",
    /* Up a lift for the key, and down again. */
    "ER@...r\n[places]\n3,0..4,0 lift=4 top=6\n5,0..6,0 z=4 top=6",
    /* The lift waits at the top. */
    "@...E\n[places]\n2,0 z=2 lift=0\n3,0..4,0 z=2",
    /* There and back by one pair of pads. */
    "ER@..#..r\n[places]\n4,0 teleport=far tag=near\n6,0 teleport=near tag=far",
    /* A pad fills the corridor. */
    "@..E#..\n[places]\n1,0 teleport=far\n5,0 tag=far\n6,0 teleport=on\n2,0 tag=on",
    /* A lock-in of two waves. */
    "#######.....##\n@.|..........|E\n#######.....##\n[places]\n2,1 tag=in\n13,1 tag=out\n7,1 "
    "trigger=trap\n"
    "10,0..11,0 thing=guard tag=one event=more\n11,2 thing=rusher tag=two event=won\n[events]\n"
    "start = open in\ntrap = close in, spawn one\nmore = wait 1, spawn two\nwon = open in, open "
    "out",
    /* A timed bridge. */
    "#@....______.E\n[places]\n0,0 switch=go repeat=yes\n6,0..11,0 tag=b damage=50\n"
    "[events]\ngo = floor b 0 2, wait 3, floor b -1",
    /* Three crushers. */
    "@.........E\n[places]\n2,0..3,0 tag=a top=1.5\n5,0 tag=b top=1\n7,0..8,0 tag=c top=2\n"
    "[events]\nstart = crush a, crush b 1, crush c 4",
    /* An escape with no time for the armour. */
    "#@.....................|E\n####.####################\n####..............a######\n[places]\n"
    "0,0 switch=melt\n23,0 tag=d\n[events]\nmelt = open d, timer 5 boom\nboom = kill",
    /* The switch must come before the drop. */
    "#44444444A.|E\n[places]\n0,0 switch=a\n11,0 tag=d\n[events]\na = open d",
    /* The pool drains, and its floor stops hurting. */
    "#@......E\n[places]\n0,0 switch=a\n3,0..4,0 tag=p damage=100\n5,0..8,0 z=-2 top=-1\n"
    "[events]\na = floor p -2, hurt p 0",
    /* A key is spawned once a barrel has gone. */
    "ER@.....o\n[places]\n8,0 event=a\n3,0 thing=key-red tag=k\n[events]\na = spawn k",
    /* A lift with a roof of its own. */
    "@...E\n[places]\n2,0 tag=car trigger=up top=1\n3,0..4,0 z=4 top=5\n"
    "[events]\nup = wait 1, floor car 4, ceiling car 5",
    /* The switch is on scenery that has ridden up with the player. */
    "....###\n....###\n@....|E\n[places]\n0,0..6,2 top=5\n0,0..3,2 tag=car\n"
    "2,0 thing=console switch=a\n4,2..6,2 z=3 top=4\n5,2 tag=d\n"
    "[events]\nstart = floor car 3 8\na = open d",
    /* Hold out until the timer ends. */
    "@..|E\n[places]\n3,0 tag=d\n[events]\nstart = timer 25 done\ndone = open d",
    /* The boss is spawned, and its arena changes. */
    "@MHaH.m.m.......\n.......m.m......\n..H.............\n..........X....E\n..H.............\n...."
    "............\n"
    "[places]\n5,0..5,5 trigger=a\n10,3 tag=b phase-2=p event=e\n15,3 z=2 tag=x\n12,0 tag=f\n"
    "[events]\na = spawn b\np = floor f 1\ne = floor x 0, timer 20 boom\nboom = kill",
};

START_TEST(puzzles_are_sound_and_solved) {
    struct game *game = assert_sound_and_finished(arena_level(puzzles[_i]), 1);
    ck_assert(game->tally.enemies > 0 || game->player.inventory.health == MAX_HEALTH);
}

START_TEST(random_levels_are_sound_and_solved) {
    assert_sound_and_finished(gauntlet_level((uint32_t)_i, 6), (uint32_t)_i);
}

START_TEST(a_secret_exit_is_taken_only_when_there_is_no_other) {
    const char *map = _i ? "@.......\n........\n[places]\n2,0 exit=secret"
                         : "@......E\n........\n[places]\n2,0 exit=secret";
    ck_assert_int_eq(game_took_secret_exit(assert_sound_and_finished(arena_level(map), 1)), _i);
}

static const struct {
    const char *map, *finding;
} faults[] = {
    {"@.|.E\n###.\n[places]\n3,1 like=# switch=a\n2,0 tag=d\n[events]\na = open d", "exit cannot"},
    {"#@|E\n[places]\n0,0 switch=a key=red\n2,0 tag=d\n[events]\na = open d", "exit cannot"},
    {"@#.\n|##\nE##\n[places]\n1,0 switch=a picture-face=east\n0,1 tag=d\n[events]\na = open d",
     "exit cannot"},
    /* There is no way back up from the switch. */
    {"E|@.____#\n[places]\n8,0 switch=a\n1,0 tag=d\n[events]\na = open d", "exit cannot"},
    {"#@......................|E\n[places]\n0,0 switch=a\n24,0 tag=d\n[events]\na = open d, wait "
     "2, close d",
     "undone after 2 s, but it takes 4 s"},
    {"@......................E\n[events]\nstart = timer 2 boom\nboom = kill",
     "kills the player after 2 s"},
    {"E|@.#g\n[places]\n5,0 event=a\n1,0 tag=d\n[events]\na = open d", "exit cannot"},
    {"E@r#\n[places]\n2,0 tag=k\n[events]\na = spawn k", "key-red cannot"},
    {"@..E\n[places]\n1,0 lift=1\n2,0..3,0 z=2", "exit cannot"},
    {"E@.#..\n[places]\n2,0 teleport=t\n4,0 tag=t",
     "2 cells, from 4,0, can be entered but not left"},
    /* Over a pit that is wider than any level may ask for, and over a step. */
    {"r@~~~~.E\n#.####.#\n#..R...#\n[places]\n2,0..5,0 z=-2",
     "key-red can be skipped: a jump from 1,0 to 6,0 leads on to the exit"},
    {"r@2.E\n#.#.#\n#.R.#", "key-red can be skipped"},
    {"K4A....3..X.E\n##3#####.####\n##21.R...####\n[places]\n3,0..6,0 damage=9 z=-1\n7,0 z=1.25",
     "on to the boss"},
};

START_TEST(faults_are_found) {
    struct report report = {0};
    check_level(arena_level(faults[_i].map), &report);
    bool is_found = false;
    for (int i = 0; i < report.count; i++) {
        is_found |= strstr(report.entries[i].text, faults[_i].finding) != NULL;
    }
    ck_assert_msg(is_found, "%s", report.count > 0 ? report.entries[0].text : "no finding");
    report_destroy(&report);
}

/* So the note on keys is about the widest gap that the real player clears. */
START_TEST(a_key_is_noted_as_skipped_if_a_real_jump_skips_it) {
    char map[256];
    snprintf(map, sizeof map,
             "r@.....%.*s.E\n#.#####%.*s.#\n#.R....%.*s.#\n[places]\n7,0..%d,0 z=-3", _i, "~~~~~~~",
             _i, "#######", _i, ".......", 6 + _i);
    const struct level *level = arena_level(map);
    bool is_cleared = false;
    for (int ticks = 40; ticks < 80; ticks++) {
        struct game *game = arena_start(level, (struct game_options){0});
        run(game, FORWARD_WITH(COMMAND_RUN), ticks);
        run(game, FORWARD_WITH(COMMAND_RUN | COMMAND_JUMP), 80);
        is_cleared |= game->outcome == OUTCOME_FINISHED;
    }
    struct report report = {0};
    check_level(level, &report);
    ck_assert_int_eq(is_cleared, _i <= 4);
    ck_assert_int_eq(report.count, is_cleared);
    report_destroy(&report);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, puzzles_are_sound_and_solved, 0, ARRAY_LENGTH(puzzles));
    tcase_add_loop_test(tests, random_levels_are_sound_and_solved, 0,
                        arena_effort(2 * GAUNTLET_GATE_TYPES));
    tcase_add_loop_test(tests, a_secret_exit_is_taken_only_when_there_is_no_other, 0, 2);
    tcase_add_loop_test(tests, faults_are_found, 0, ARRAY_LENGTH(faults));
    tcase_add_loop_test(tests, a_key_is_noted_as_skipped_if_a_real_jump_skips_it, 3, 7);
}
