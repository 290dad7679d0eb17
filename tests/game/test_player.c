/* How the player moves, and what they find and work in a level. */
#include "arena.h"
#include "base/array.h"
#include "game/appearance.h"

static const char hall[] = "##############################\n"
                           "#............................#\n"
                           "#@...........................#\n"
                           "#............................#\n"
                           "##############################\n";

static double degrees_turned(const struct game *game) {
    return angle_between(ANGLE_QUARTER_TURN, game->player.pose.heading) * 360.0 / 4294967296.0;
}

START_TEST(walks_and_runs_at_their_speeds) {
    struct game *game = arena(hall);
    struct command command = FORWARD_WITH(_i ? COMMAND_RUN : 0);
    run(game, command, TICKS_PER_SECOND);
    fixed before = game->player.pose.x;
    run(game, command, TICKS_PER_SECOND);
    assert_near(game->player.pose.x - before, _i ? 6.5 : 4, 2);
}

START_TEST(has_inertia_and_comes_to_rest) {
    struct game *game = arena(hall);
    run(game, FORWARD, 1);
    ck_assert_int_lt(player_speed(&game->player), WALK_SPEED / 4);
    run(game, FORWARD, 50);
    ck_assert_int_ne(game_appearance(game, 0).bob_x, 0);
    fixed before = game->player.pose.x, moving_spread = game_appearance(game, 0).spread;
    run(game, IDLE, 2 * TICKS_PER_SECOND);
    assert_near(game->player.pose.x - before, 0.33, 5);
    struct appearance view = game_appearance(game, FIXED_HALF);
    ck_assert_int_eq(player_speed(&game->player), 0);
    ck_assert(view.bob_x == 0 && view.bob_y == 0 && view.head_bob == 0);
    ck_assert_int_lt(view.spread, moving_spread * 2 / 3);
}

START_TEST(diagonals_are_no_faster_and_sticks_are_analogue) {
    struct game *game = arena(hall);
    run(game, (struct command){.forward = FIXED_HALF}, 40);
    assert_near(player_speed(&game->player) * TICKS_PER_SECOND, 2, 3);
    game_place_player(game, FIXED(2, 1), FIXED(5, 2), ANGLE_DEGREES(45));
    run(game, (struct command){.forward = FIXED_ONE, .strafe = FIXED_ONE}, 40);
    assert_near(game->player.velocity.x * TICKS_PER_SECOND, 4, 3);
}

START_TEST(a_tap_turns_finely_and_holding_turns_fast) {
    struct game *game = arena(hall);
    run(game, PRESS(COMMAND_TURN_RIGHT), 4);
    ck_assert_double_eq_tol(degrees_turned(game), 2.3, 0.1);
    run(game, PRESS(COMMAND_TURN_LEFT), 4);
    ck_assert_double_eq_tol(degrees_turned(game), 0, 0.001);
    run(game, PRESS(COMMAND_TURN_LEFT), TURN_RAMP_TICKS);
    double before = degrees_turned(game);
    run(game, PRESS(COMMAND_TURN_LEFT), TICKS_PER_SECOND / 2);
    ck_assert_double_eq_tol(degrees_turned(game) - before, -90, 0.01);
}

START_TEST(frames_interpolate_all_but_the_mouse) {
    struct game *game = arena(hall);
    run(game, (struct command){.forward = FIXED_ONE, .turn = FIXED_ONE}, 1);
    struct pose pose = game_appearance(game, FIXED_HALF).pose;
    ck_assert_uint_eq(pose.heading, ANGLE_QUARTER_TURN + STICK_TURN / 2);
    ck_assert_int_eq(pose.x, (FIXED(3, 2) + game->player.pose.x) / 2);
    run(game, (struct command){.turn_by = 1000, .look_by = 5 * FIXED_ONE}, 1);
    ck_assert_uint_eq(game_appearance(game, 0).pose.heading,
                      ANGLE_QUARTER_TURN + STICK_TURN + 1000);
    ck_assert_int_eq(game_appearance(game, 0).pose.pitch, PLAYER_MAX_PITCH);
}

START_TEST(walking_levels_a_view_tilted_by_keys_only) {
    struct game *game = arena(hall);
    run(game, _i ? PRESS(COMMAND_LOOK_UP) : (struct command){.look_by = LOOK_RATE}, 10);
    run(game, IDLE, 30);
    ck_assert_int_eq(game->player.pose.pitch, 10 * LOOK_RATE);
    run(game, FORWARD, 30);
    ck_assert_int_eq(game->player.pose.pitch, _i ? 0 : 10 * LOOK_RATE);
}

static const struct {
    const char *map;
    uint32_t buttons;
    bool gets_there;
} obstacles[] = {
    {"#@.1234321.E#", 0, true},
    {"#@.2.E#", 0, false},
    {"#@.2.E#", COMMAND_JUMP, true},
    {"#@.2.E#", COMMAND_JUMP | COMMAND_CROUCH, true},
    {"#@.3.E#", COMMAND_JUMP | COMMAND_RUN, false},
    {"#@.^^.E#", 0, false},
    {"#@.^^.E#", COMMAND_CROUCH, true},
    {"#@.__.E#", COMMAND_RUN, false},
    {"#@.o.E#", 0, false},
    {"#@.l.E#", COMMAND_RUN, false},
    {"#@.|.E#", COMMAND_RUN, false},
};

START_TEST(obstacles_need_the_right_move) {
    struct game *game = arena(obstacles[_i].map);
    run(game, FORWARD_WITH(obstacles[_i].buttons), 5 * TICKS_PER_SECOND);
    ck_assert_int_eq(game->outcome, obstacles[_i].gets_there ? OUTCOME_FINISHED : OUTCOME_PLAYING);
}

START_TEST(the_eye_glides_over_steps_and_dips_on_landing) {
    struct game *game = arena("#@.1234.....#");
    fixed lowest = FIXED_ONE;
    while (game->player.pose.x < FIXED(6, 1)) {
        run(game, FORWARD, 1);
        ck_assert_int_lt(abs(game->player.pose.z - game->player.previous_pose.z), FIXED(1, 16));
    }
    ck_assert(run_until_sound(game, FORWARD, SOUND_LAND, 60));
    for (int i = 0; i < 40; i++) {
        run(game, IDLE, 1);
        lowest = int_min(lowest, game->player.pose.z);
    }
    ck_assert_int_lt(lowest, FIXED(46, 100));
    ck_assert_int_eq(game->player.pose.z, PLAYER_EYE_HEIGHT);
}

START_TEST(stays_crouched_while_there_is_no_room_to_stand) {
    struct game *game = arena("#@^^^^..#");
    run(game, FORWARD_WITH(COMMAND_CROUCH), 40);
    run(game, IDLE, 30);
    ck_assert_int_eq(game->player.pose.z, PLAYER_CROUCHED_EYE_HEIGHT);
    run(game, FORWARD, 150);
    ck_assert_int_eq(game->player.pose.z, PLAYER_EYE_HEIGHT);
}

START_TEST(slides_round_a_prop) {
    struct game *game = arena("#.......#\n#@..o...#\n#.......#");
    game_place_player(game, FIXED(3, 2), FIXED(14, 10), ANGLE_QUARTER_TURN);
    for (int i = 0; i < 150; i++) {
        run(game, FORWARD, 1);
        ck_assert_int_gt(point_distance(player_eye(&game->player), game->entities->at),
                         FIXED(46, 100));
    }
    ck_assert_int_gt(game->player.pose.x, FIXED(7, 1));
}

START_TEST(cannot_squeeze_between_a_prop_and_a_wall_nor_stick_there) {
    struct game *game = arena("#######\n#@.l.E#\n#######");
    game_place_player(game, FIXED(3, 2), FIXED(3, 2), ANGLE_DEGREES(20 + 10 * _i));
    struct command command = FORWARD_WITH(_i % 2 ? COMMAND_RUN : 0);
    run(game, command, 10 * TICKS_PER_SECOND);
    ck_assert_int_gt(game->player.pose.x, FIXED(3, 1) - FIXED_ONE / 8);
    ck_assert_int_lt(game->player.pose.x, FIXED(7, 2));
    command.forward = -FIXED_ONE;
    run(game, command, 5 * TICKS_PER_SECOND);
    ck_assert_int_lt(game->player.pose.x, FIXED(2, 1));
}

START_TEST(can_be_placed_anywhere_in_the_map) {
    struct game *game = arena("#@.2#");
    ck_assert(game_place_player(game, FIXED(3, 1) - PLAYER_RADIUS, 0, 0));
    ck_assert_int_eq(game_appearance(game, 0).pose.z, FIXED_HALF);
    ck_assert(game_place_player(game, FIXED(3, 1), FIXED_HALF, 0));
    ck_assert_int_eq(game_appearance(game, 0).pose.z, FIXED_ONE);
    ck_assert(game_place_player(game, 0, 0, 0));
    run(game, FORWARD_WITH(COMMAND_JUMP | COMMAND_FIRE), 60);
    ck_assert(!game_place_player(game, FIXED(5, 1), 0, 0));
    ck_assert(!game_place_player(game, 0, -1, 0));
}

START_TEST(a_locked_door_needs_its_key) {
    struct game *game = arena("#r.@R.E#");
    bool is_possible;
    ck_assert_str_eq(game_use_prompt(game, &is_possible), "You need the red key");
    ck_assert(!is_possible);
    ck_assert(run_until_sound(game, PRESS(COMMAND_USE), SOUND_DOOR_LOCKED, 1));
    ck_assert_str_eq(game->output.message, "You need the red key");
    ck_assert(run_until_sound(game, (struct command){.forward = -FIXED_ONE}, SOUND_PICKUP_KEY, 60));
    ck_assert_ptr_null(game_use_prompt(game, &is_possible));
    run(game, FORWARD, 90);
    ck_assert_str_eq(game_use_prompt(game, &is_possible), "Open");
    ck_assert(is_possible);
    ck_assert(run_until_sound(game, FORWARD_WITH(COMMAND_USE), SOUND_LEVEL_DONE, 120));
    int ticks = game->tally.ticks;
    run(game, FORWARD, 10);
    ck_assert_int_eq(game->tally.ticks, ticks);
    ck_assert(!inventory_carry_over(&game->player.inventory).has_key[KEY_COLOUR_RED]);
}

START_TEST(a_door_never_closes_on_the_player) {
    struct game *game = arena("#@|..#");
    run(game, PRESS(COMMAND_USE), DOOR_SLIDE_TICKS);
    run(game, FORWARD, 15);
    ck_assert(!run_until_sound(game, IDLE, SOUND_DOOR_CLOSE, 2 * DOOR_WAIT_TICKS));
    ck_assert(run_until_sound(game, FORWARD, SOUND_DOOR_CLOSE, 2 * DOOR_WAIT_TICKS));
}

START_TEST(secrets_that_touch_count_once) {
    struct game *game = arena("#####?#?##\n"
                              "#?.@$???.#\n"
                              "##########\n");
    bool is_possible;
    ck_assert_int_eq(game->tally.secrets, 2);
    ck_assert_ptr_null(game_use_prompt(game, &is_possible));
    ck_assert(run_until_sound(game, PRESS(COMMAND_USE), SOUND_SECRET, 1));
    ck_assert(!run_until_sound(game, FORWARD, SOUND_SECRET, 240));
    ck_assert_int_eq(fixed_floor(game->player.pose.x), 5);
    run(game, (struct command){.forward = -FIXED_ONE}, 120);
    ck_assert_int_eq(game->tally.secrets_found, 2);
}

START_TEST(takes_only_what_is_of_use) {
    struct game *game = arena("#@hS.s.#");
    run(game, FORWARD, 120);
    const struct inventory *inventory = &game->player.inventory;
    ck_assert_int_eq(find_thing(game, "health-small")->state, ENTITY_STILL);
    ck_assert_int_eq(inventory->weapon, WEAPON_SHOTGUN);
    ck_assert_int_eq(inventory->ammo[AMMO_SHELLS], 14);
    player_hurt(game, 10, NULL);
    ck_assert(
        run_until_sound(game, (struct command){.forward = -FIXED_ONE}, SOUND_PICKUP_HEALTH, 120));
    ck_assert_int_eq(inventory->health, MAX_HEALTH);
    ck_assert_int_gt(game_appearance(game, 0).pickup_flash, 0);
}

START_TEST(a_melee_weapon_is_taken_but_not_drawn) {
    struct game *game = arena("#@..#\n[places]\n2,0 thing=wrench");
    run(game, FORWARD, TICKS_PER_SECOND);
    ck_assert(game->player.inventory.has_weapon[WEAPON_WRENCH]);
    ck_assert_int_eq(game->player.inventory.weapon, WEAPON_PISTOL);
}

START_TEST(armour_takes_half_of_a_hit_whose_direction_is_shown) {
    struct game *game = arena("#@a#");
    run(game, FORWARD, 30);
    player_hurt(game, 30, &(struct point3){game->player.pose.x, FIXED(9, 1), 0});
    ck_assert_int_eq(game->player.inventory.health, 85);
    ck_assert_int_eq(game->player.inventory.armour, 35);
    ck_assert_uint_eq(game_appearance(game, 0).damage_bearing, ANGLE_QUARTER_TURN);
    ck_assert_int_gt(game_appearance(game, 0).damage_flash, 0);
}

START_TEST(a_damaging_floor_kills_and_the_dead_do_nothing) {
    struct game *game = arena("#@~#");
    run(game, FORWARD, 20);
    run(game, IDLE, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(game->player.inventory.health, 70);
    ck_assert(run_until_sound(game, IDLE, SOUND_PLAYER_DEATH, 8 * TICKS_PER_SECOND));
    ck_assert_int_eq(game->outcome, OUTCOME_DEAD);
    ck_assert(!run_until_sound(game, PRESS(COMMAND_FIRE), SOUND_PISTOL, 120));
    assert_near(game->player.pose.z, 0.125, 1);
}

START_TEST(a_floor_takes_exactly_its_damage_each_second) {
    static const int percentages[DIFFICULTY_COUNT] = {50, 100, 140, 160};
    int damage = _i / DIFFICULTY_COUNT + 1, difficulty = _i % DIFFICULTY_COUNT;
    char map[64];
    snprintf(map, sizeof map, "#@#\n[places]\n1,0 damage=%d", damage);
    struct game *game =
        arena_start(arena_level(map), (struct game_options){.difficulty = difficulty});
    run(game, IDLE, 10 * TICKS_PER_SECOND);
    ck_assert_int_eq(MAX_HEALTH - game->player.inventory.health,
                     damage * percentages[difficulty] / 10);
}

START_TEST(the_dying_turn_to_face_their_killer) {
    struct game *game = arena(hall);
    struct point3 behind = player_eye(&game->player);
    behind.x -= FIXED_ONE;
    player_hurt(game, MAX_HEALTH, &behind);
    run(game, IDLE, TICKS_PER_SECOND);
    ck_assert_uint_lt(angle_apart(game->player.pose.heading, ANGLE_DEGREES(270)), ANGLE_DEGREES(2));
}

START_TEST(xray_toggles_and_marks_the_time) {
    struct game *game = arena(hall);
    ck_assert(!game->tally.is_assisted);
    run(game, PRESS(COMMAND_XRAY), 2);
    ck_assert(game->xray);
    run(game, IDLE, 1);
    run(game, PRESS(COMMAND_XRAY), 1);
    ck_assert(!game->xray && game->tally.is_assisted);
}

START_TEST(the_automap_holds_only_what_was_in_sight) {
    struct game *game = arena("#....@|..#");
    ck_assert(game_has_seen(game, 6, 0));
    ck_assert(!game_has_seen(game, 1, 0) && !game_has_seen(game, 8, 0));
    run(game, PRESS(COMMAND_USE), 90);
    ck_assert(game_has_seen(game, 8, 0) && game_has_seen(game, 9, 0));
    ck_assert(!game_has_seen(game, -1, 0) && !game_has_seen(game, 5, 1));
}

START_TEST(a_reload_keeps_the_place_if_a_body_fits) {
    struct error error;
    struct game *old = arena("#@.r...#");
    run(old, FORWARD, 120);
    struct game *raised = arena_keep(game_reload(old, arena_level("#@....2#"), &error));
    ck_assert_int_eq(raised->player.pose.x, old->player.pose.x);
    ck_assert_int_eq(raised->player.pose.z, FIXED_ONE);
    ck_assert(raised->player.inventory.has_key[KEY_COLOUR_RED]);
    struct game *walled = arena_keep(game_reload(old, arena_level("#.@...##"), &error));
    ck_assert_int_eq(walled->player.pose.x, FIXED(5, 2));
    struct game *shrunk = arena_keep(game_reload(old, arena_level("#@#"), &error));
    ck_assert_int_eq(shrunk->player.pose.x, FIXED(3, 2));
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_floor_takes_exactly_its_damage_each_second, 0,
                        5 * DIFFICULTY_COUNT);
    tcase_add_loop_test(tests, walks_and_runs_at_their_speeds, 0, 2);
    tcase_add_loop_test(tests, walking_levels_a_view_tilted_by_keys_only, 0, 2);
    tcase_add_loop_test(tests, obstacles_need_the_right_move, 0, ARRAY_LENGTH(obstacles));
    tcase_add_test(tests, has_inertia_and_comes_to_rest);
    tcase_add_test(tests, diagonals_are_no_faster_and_sticks_are_analogue);
    tcase_add_test(tests, a_tap_turns_finely_and_holding_turns_fast);
    tcase_add_test(tests, frames_interpolate_all_but_the_mouse);
    tcase_add_test(tests, the_eye_glides_over_steps_and_dips_on_landing);
    tcase_add_test(tests, stays_crouched_while_there_is_no_room_to_stand);
    tcase_add_test(tests, slides_round_a_prop);
    tcase_add_loop_test(tests, cannot_squeeze_between_a_prop_and_a_wall_nor_stick_there, 0, 15);
    tcase_add_test(tests, can_be_placed_anywhere_in_the_map);
    tcase_add_test(tests, a_locked_door_needs_its_key);
    tcase_add_test(tests, a_door_never_closes_on_the_player);
    tcase_add_test(tests, secrets_that_touch_count_once);
    tcase_add_test(tests, takes_only_what_is_of_use);
    tcase_add_test(tests, a_melee_weapon_is_taken_but_not_drawn);
    tcase_add_test(tests, armour_takes_half_of_a_hit_whose_direction_is_shown);
    tcase_add_test(tests, a_damaging_floor_kills_and_the_dead_do_nothing);
    tcase_add_test(tests, the_dying_turn_to_face_their_killer);
    tcase_add_test(tests, xray_toggles_and_marks_the_time);
    tcase_add_test(tests, the_automap_holds_only_what_was_in_sight);
    tcase_add_test(tests, a_reload_keeps_the_place_if_a_body_fits);
}
