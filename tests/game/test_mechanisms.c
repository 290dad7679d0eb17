/* Events, and the switches, triggers, terminals and things that fire them. */
#include "game/arena.h"
#include "world/mover.h"

static int count_messages(struct game *game, struct command command, int ticks) {
    int count = 0;
    while (ticks-- > 0) {
        game_tick(game, &command);
        count += game->output.message != NULL;
    }
    return count;
}

static const char *prompt_of(const struct game *game) {
    bool is_possible = false;
    return game_use_prompt(game, &is_possible);
}

static fixed gap_at(const struct game *game, int x) {
    return world_door_gap(&game->world, world_cell(&game->world, x, 0));
}

START_TEST(a_switch_fires_once_unless_it_repeats) {
    struct game *game = arena(_i ? "@#\n[places]\n1,0 switch=a repeat=yes\n[events]\na = say x"
                                 : "@#\n[places]\n1,0 switch=a\n[events]\na = say x");
    ck_assert_str_eq(prompt_of(game), "Use the switch");
    ck_assert_int_eq(count_messages(game, USE, 5), 1);
    ck_assert_int_eq(game_feature_at(game, 1, 0), FEATURE_SWITCH_ON);
    run(game, IDLE, TICKS_PER_SECOND);
    ck_assert_int_eq(count_messages(game, USE, 5), _i);
}

START_TEST(a_switch_can_need_a_key) {
    struct game *game =
        arena("@#\n[places]\n1,0 switch=a key=blue\n[events]\na = overseer \"Well, well\"");
    run(game, USE, 1);
    ck_assert_str_eq(game->output.message, "You need the blue key");
    ck_assert_int_eq(game->output.speaker, SPEAKER_NONE);
    game->player.inventory.has_key[KEY_COLOUR_BLUE] = true;
    run(game, IDLE, 1);
    ck_assert_int_eq(run_until_sound(game, USE, SOUND_OVERSEER_VOICE, 5), 1);
    ck_assert_str_eq(game->output.message, "Well, well");
    ck_assert_int_eq(game->output.speaker, SPEAKER_OVERSEER);
}

START_TEST(a_trigger_cannot_be_jumped_and_fires_once_a_crossing) {
    struct game *game =
        arena(_i ? "#@....#\n[places]\n3,0 trigger=a repeat=yes\n[events]\na = say x"
                 : "#@....#\n[places]\n3,0 trigger=a\n[events]\na = say x");
    ck_assert_int_eq(count_messages(game, FORWARD_WITH(COMMAND_JUMP | COMMAND_RUN), 90), 1);
    ck_assert_int_eq(count_messages(game, (struct command){.forward = -FIXED_ONE}, 120), _i);
}

START_TEST(an_event_door_obeys_only_events) {
    struct game *game =
        arena("@|.\n[places]\n1,0 tag=d\n[events]\nstart = wait 1, open d, wait 9, close d");
    run(game, USE, 50);
    ck_assert_int_eq(gap_at(game, 1), 0);
    run(game, IDLE, 9 * TICKS_PER_SECOND);
    ck_assert_int_eq(gap_at(game, 1), FIXED_ONE);
    game_place_player(game, cell_centre(1), FIXED_HALF, 0);
    run(game, IDLE, 2 * TICKS_PER_SECOND);
    ck_assert_int_eq(gap_at(game, 1), FIXED_ONE);
    game_place_player(game, cell_centre(0), FIXED_HALF, 0);
    run(game, IDLE, DOOR_SLIDE_TICKS + 1);
    ck_assert_int_eq(gap_at(game, 1), 0);
}

START_TEST(a_terminal_is_closed_by_using_or_moving) {
    struct game *game = arena("..@#\n[places]\n3,0 read=\"Dock 4, shut\"");
    run(game, USE, 30);
    ck_assert_str_eq(game_text_being_read(arena_load(arena_save(game), NULL)), "Dock 4, shut");
    run(game, IDLE, 1);
    run(game, _i ? USE : (struct command){.forward = -FIXED_ONE}, 20);
    ck_assert_ptr_null(game_text_being_read(game));
}

START_TEST(a_spawned_enemy_counts_from_the_start_and_waits_for_its_cell) {
    struct game *game = arena("@.g\n[places]\n2,0 tag=w\n[events]\nstart = spawn w");
    ck_assert(game->tally.enemies == 1 && game->entities[0].state == ENTITY_ABSENT);
    game_place_player(game, cell_centre(2), FIXED_HALF, 0);
    ck_assert_int_eq(run_until_sound(game, IDLE, SOUND_SPAWN, 60), 0);
    game = arena_load(arena_save(game), NULL);
    game_place_player(game, cell_centre(0), FIXED_HALF, 0);
    ck_assert_int_eq(run_until_sound(game, IDLE, SOUND_SPAWN, 60), 1);
    ck_assert(game->tally.enemies == 1 && game->entities[0].state == ENTITY_CHASING);
}

START_TEST(the_last_of_a_group_fires_its_event) {
    struct game *game =
        arena("@#gGg\n[places]\n2,0..4,0 tag=w\n2,0 event=won\n[events]\nwon = music 7");
    entity_hurt(game, &game->entities[0], 999, true);
    run(game, IDLE, 5);
    ck_assert_int_eq(game_music(game), 0);
    entity_hurt(game, &game->entities[2], 999, true);
    run(game, IDLE, 1);
    ck_assert_int_eq(game_music(game), 7);
}

START_TEST(a_fight_that_the_game_leaves_out_is_won_at_once) {
    const struct level *level = arena_level(
        "@#g\n[places]\n2,0 tag=w event=won\n[events]\nstart = wait 1, spawn w\nwon = music 7");
    struct game *game = arena_start(level, (struct game_options){.no_enemies = true});
    run(game, IDLE, 50);
    ck_assert_int_eq(game_music(game), 0);
    run(game, IDLE, 20);
    ck_assert_int_eq(game_music(game), 7);
}

START_TEST(a_boss_fires_an_event_for_each_phase) {
    struct game *game =
        arena("@#X\n[places]\n2,0 phase-2=a phase-3=b\n[events]\na = music 2\nb = music 3");
    for (int phase = 2; phase <= 3; phase++) {
        entity_hurt(game, game->entities, game->entities->def->health * 2 / 5, true);
        run(game, IDLE, 1);
        ck_assert_int_eq(game_music(game), phase);
    }
}

START_TEST(a_timer_runs_out_unless_it_is_stopped) {
    struct game *game = arena("@#\n[places]\n1,0 switch=safe\n[events]\nstart = timer 2 boom\nboom "
                              "= kill\nsafe = timer off");
    game->player.inventory.armour = MAX_ARMOUR;
    run(game, IDLE, 61);
    ck_assert_int_eq(game_timer_ticks(game), 60);
    game = arena_load(arena_save(game), NULL);
    run(game, _i ? USE : IDLE, 61);
    ck_assert_int_eq(game->outcome, _i ? OUTCOME_PLAYING : OUTCOME_DEAD);
}

START_TEST(events_that_fire_each_other_go_on_in_later_ticks) {
    struct game *game =
        arena("@\n[events]\nstart = a, a, b\na = b, a, start, say x\nb = say y, a, b, start");
    ck_assert_int_eq(count_messages(game, IDLE, 100), 100);
}

START_TEST(lights_damage_and_sleepers_obey_events) {
    struct game *game =
        arena("@#ln\n[places]\n0,0..3,0 tag=t\n[events]\nstart = light t 30, hurt t 4, wake t");
    ck_assert_int_eq(world_light_percent(&game->world, 0), 30);
    run(game, IDLE, 1);
    game = arena_load(arena_save(game), NULL);
    run(game, IDLE, TICKS_PER_SECOND);
    ck_assert_int_eq(game->player.inventory.health, MAX_HEALTH - 4);
    ck_assert_int_eq(world_light_percent(&game->world, 0), 30);
    ck_assert_int_eq(game->entities[1].state, ENTITY_CHASING);
}

START_TEST(a_light_that_began_off_is_still_on_after_loading) {
    struct game *game =
        arena("@#l\n[places]\n2,0 tag=t\n[events]\nstart = light t 0, wait 1, light t 100");
    run(game, IDLE, 2 * TICKS_PER_SECOND);
    game = arena_load(arena_save(game), NULL);
    ck_assert_int_eq(world_light_percent(&game->world, 0), 100);
}

START_TEST(a_push_wall_stops_short_of_where_anything_arrives) {
    struct game *game =
        arena(_i ? "@$...\n[places]\n3,0 thing=turret tag=t\n4,0 trigger=a\n[events]\na = spawn t"
                 : "@$...\n[places]\n3,0 tag=t\n4,0 teleport=t");
    ck_assert_int_eq(world_push_distance(&game->world, 1, 0, EAST), 1);
}

/* The wall runs its full length, or is stopped by another wall or by scenery. */
START_TEST(a_push_wall_leaves_behind_it_what_it_would_bury) {
    static const char *const maps[] = {"#.@$.s.", "#.@$s#", "#.@$so"};
    struct game *game = arena(maps[_i]);
    struct entity *shells = &game->entities[0];
    int placed_x = shells->cell_x;
    run(game, USE, 1);
    run(game, IDLE, 3 * PUSH_WALL_TICKS_PER_CELL);
    ck_assert(world_kind_at(&game->world, placed_x, 0)->is_push_wall);
    game = arena_load(arena_save(game), NULL);
    shells = &game->entities[0];
    ck_assert_int_eq(shells->at.x, cell_centre(placed_x - 1));
    run(game, FORWARD, TICKS_PER_SECOND);
    ck_assert_int_eq(shells->state, ENTITY_ABSENT);
}

START_TEST(a_teleporter_clears_its_target_or_waits) {
    struct game *game =
        arena(_i ? "@.##..\n[things]\n.....o\n[places]\n1,0 teleport=t\n5,0 tag=t facing=north"
                 : "@.##..\n[things]\n.....t\n[places]\n1,0 teleport=t\n5,0 tag=t facing=north");
    ck_assert_int_eq(run_until_sound(game, FORWARD, SOUND_TELEPORT, 60) == 0, _i);
    entity_hurt(game, game->entities, 999, true);
    run(game, IDLE, 30);
    ck_assert(game->player.pose.x == cell_centre(5) && game->player.pose.heading == 0);
    ck_assert_ptr_null(entity_in_cell(game, 5, 0));
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_switch_fires_once_unless_it_repeats, 0, 2);
    tcase_add_test(tests, a_switch_can_need_a_key);
    tcase_add_loop_test(tests, a_push_wall_leaves_behind_it_what_it_would_bury, 0, 3);
    tcase_add_loop_test(tests, a_trigger_cannot_be_jumped_and_fires_once_a_crossing, 0, 2);
    tcase_add_test(tests, an_event_door_obeys_only_events);
    tcase_add_loop_test(tests, a_terminal_is_closed_by_using_or_moving, 0, 2);
    tcase_add_test(tests, a_spawned_enemy_counts_from_the_start_and_waits_for_its_cell);
    tcase_add_test(tests, the_last_of_a_group_fires_its_event);
    tcase_add_test(tests, a_fight_that_the_game_leaves_out_is_won_at_once);
    tcase_add_test(tests, a_boss_fires_an_event_for_each_phase);
    tcase_add_loop_test(tests, a_timer_runs_out_unless_it_is_stopped, 0, 2);
    tcase_add_test(tests, events_that_fire_each_other_go_on_in_later_ticks);
    tcase_add_test(tests, lights_damage_and_sleepers_obey_events);
    tcase_add_test(tests, a_light_that_began_off_is_still_on_after_loading);
    tcase_add_loop_test(tests, a_push_wall_stops_short_of_where_anything_arrives, 0, 2);
    tcase_add_loop_test(tests, a_teleporter_clears_its_target_or_waits, 0, 2);
}
