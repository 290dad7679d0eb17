/* Bullet and scorch marks. */
#include "arena.h"
#include "game/appearance.h"
#include "world/mover.h"

static struct game_mark marks[MAX_MARKS];

START_TEST(a_bullet_marks_the_face_that_it_hits) {
    struct game *game = arena("##4##\n#...#\n#.@.4\n#...#\n#####");
    game_place_player(game, cell_centre(2), cell_centre(2), _i * ANGLE_QUARTER_TURN);
    run(game, FIRE, 1);
    ck_assert_int_eq(game_list_marks(game, marks), 1);
    ck_assert(!marks[0].is_on_floor);
    ck_assert_int_eq(marks[0].facing, (_i + 2) % DIRECTION_COUNT);
    bool is_along_x = direction_axis(_i) == AXIS_X;
    ck_assert_int_eq(is_along_x ? marks[0].at.x : marks[0].at.y,
                     fixed_from_int(_i == EAST || _i == SOUTH ? 4 : 1));
    assert_near(is_along_x ? marks[0].at.y : marks[0].at.x, 2.5, 4);
    assert_near(marks[0].at.z, 0.5, 4);
}

START_TEST(doors_push_walls_and_things_take_no_mark) {
    static const char *const maps[] = {"#####\n#@.|.\n#####", "#@.$..#", "#@.v#"};
    struct game *game = arena(maps[_i]);
    run(game, FIRE, 1);
    ck_assert_int_eq(game_list_marks(game, marks), 0);
}

START_TEST(the_latest_are_kept_oldest_first) {
    struct game *game = arena("#@..#");
    struct point3 places[MAX_MARKS + 10];
    for (int shot = 0; shot < MAX_MARKS + 10; shot++) {
        run(game, FIRE, game_weapon_in_hand(game)->cycle_ticks);
        ck_assert_int_eq(game_list_marks(game, marks), int_min(shot + 1, MAX_MARKS));
        places[shot] = marks[int_min(shot, MAX_MARKS - 1)].at;
    }
    for (int i = 0; i < MAX_MARKS; i++) {
        ck_assert_mem_eq(&marks[i].at, &places[i + 10], sizeof *places);
    }
}

START_TEST(a_blast_scorches_the_wall_and_the_floor) {
    struct game *game = arena_armed("#111111#\n#@11111#\n#111111#", WEAPON_BREACHER);
    ck_assert(run_until_sound(game, FIRE, SOUND_EXPLOSION, TICKS_PER_SECOND));
    ck_assert_int_eq(game_list_marks(game, marks), 2);
    ck_assert(marks[0].facing == WEST && marks[0].at.x == FIXED(7, 1));
    ck_assert(marks[1].is_on_floor && marks[1].at.z == FIXED(1, 4));
}

START_TEST(a_mark_goes_with_its_wall) {
    struct game *game = arena("#@..%.#");
    run(game, FIRE, 1);
    ck_assert_int_eq(game_list_marks(game, marks), 1);
    world_breach_wall(&game->world, 4, 0);
    ck_assert_int_eq(game_list_marks(game, marks), 0);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_bullet_marks_the_face_that_it_hits, 0, DIRECTION_COUNT);
    tcase_add_loop_test(tests, doors_push_walls_and_things_take_no_mark, 0, 3);
    tcase_add_test(tests, the_latest_are_kept_oldest_first);
    tcase_add_test(tests, a_blast_scorches_the_wall_and_the_floor);
    tcase_add_test(tests, a_mark_goes_with_its_wall);
}
