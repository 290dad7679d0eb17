/* Lifts, floors, ceilings and crushers, and the bodies in them. */
#include "game/actors/actor.h"
#include "game/gauntlet.h"

static fixed floor_at(const struct game *game, int x, int y) {
    return world_kind_at(&game->world, x, y)->floor_z;
}

START_TEST(a_lift_carries_the_player_there_and_back_and_comes_when_called) {
    struct game *game = arena("@s......\n[places]\n0,0..1,0 lift=2\n2,0 z=2\n7,0 lift=2");
    ck_assert_int_gt(run_until_sound(game, IDLE, SOUND_LIFT_STOP, 120), 0);
    ck_assert(game->player.feet_z == FIXED(2, 1) && game->entities[0].at.z == FIXED(2, 1));
    ck_assert_int_eq(floor_at(game, 7, 0), 0);
    ck_assert_int_gt(run_until_sound(game, IDLE, SOUND_LIFT_STOP, 300), 0);
    ck_assert_int_eq(game->player.feet_z, 0);
    game_place_player(game, cell_centre(2), FIXED_HALF, 0);
    run(game, IDLE, 600);
    ck_assert_int_eq(floor_at(game, 0, 0), FIXED(2, 1));
}

START_TEST(a_floor_carries_robots_wrecks_and_scenery) {
    struct game *game = arena("@#tto\n[places]\n2,0..4,0 tag=f\n[events]\nstart = wait 1, floor f "
                              "1 8, wait 1, floor f -3 8");
    entity_hurt(game, &game->entities[1], 999, true);
    for (int tick = 0; tick < 200; tick++) {
        run(game, IDLE, 1);
        for (int i = 0; i < 3; i++) {
            ck_assert_int_eq(game->entities[i].at.z, floor_at(game, 2, 0));
        }
    }
    ck_assert_int_eq(floor_at(game, 2, 0), FIXED(-3, 1));
}

START_TEST(a_floor_or_ceiling_waits_for_a_body_and_does_not_hurt) {
    struct game *game = arena(_i ? "@.\n[places]\n0,0 tag=f\n[events]\nstart = ceiling f 0 4"
                                 : "@.\n[places]\n0,0 tag=f\n[events]\nstart = floor f 3 4");
    const struct cell_kind *kind = world_kind_at(&game->world, 0, 0);
    run(game, IDLE, 200);
    assert_near(kind->top_z - kind->floor_z, 0.74, 4);
    game_place_player(game, cell_centre(1), FIXED_HALF, 0);
    run(game, IDLE, 30);
    ck_assert(kind->top_z == kind->floor_z && game->player.inventory.health == MAX_HEALTH);
}

START_TEST(a_crusher_strikes_and_rises_until_it_is_stopped) {
    struct game *game =
        arena("@#t\n[places]\n0,0..2,0 tag=c top=1.5\n[events]\nstart = crush c, wait 3, stop c");
    ck_assert_int_gt(run_until_sound(game, IDLE, SOUND_CRUSH, 60), 0);
    ck_assert(game->player.inventory.health < MAX_HEALTH || game->tally.kills == 1);
    run(game, IDLE, 400);
    ck_assert(game->player.inventory.health < MAX_HEALTH && game->outcome == OUTCOME_PLAYING);
    ck_assert_int_eq(world_kind_at(&game->world, 0, 0)->top_z, FIXED(3, 2));
}

START_TEST(robots_cross_a_bridge_once_it_has_risen) {
    struct game *game =
        arena("@.....u\n[places]\n2,0..4,0 z=-9 tag=b\n[events]\nstart = wait 3, floor b 0 8");
    actor_wake(game, game->entities);
    run(game, IDLE, 3 * TICKS_PER_SECOND);
    ck_assert_int_ge(game->entities->cell_x, 5);
    run(game, IDLE, 4 * TICKS_PER_SECOND);
    ck_assert_int_le(game->entities->cell_x, 1);
}

START_TEST(robots_keep_off_floors_that_hurt_unless_they_fly) {
    struct game *game = arena(_i ? "@.~~~~~~~~~~~~.d" : "@.~~.u");
    actor_wake(game, game->entities);
    run(game, IDLE, 4 * TICKS_PER_SECOND);
    ck_assert(_i ? game->entities->cell_x < 14 : game->entities->cell_x == 4);
    ck_assert_int_eq(game->entities->health, game->entities->def->health);
}

START_TEST(a_robot_is_hurt_by_its_floor) {
    struct game *game = arena("@#t\n[places]\n2,0 damage=10");
    run(game, IDLE, 2 * TICKS_PER_SECOND);
    ck_assert_int_eq(game->entities->health, game->entities->def->health - 20);
}

static void assert_nobody_is_inside_anything(const struct game *game) {
    struct body body = player_body(&game->player);
    if (!body_fits(&game->world, &body)) {
        ck_abort_msg("the player is inside cell %d,%d", fixed_floor(body.x), fixed_floor(body.y));
    }
    for (const struct entity *it = game->entities; it < game->entities + game->entity_count; it++) {
        const struct cell_kind *kind =
            world_kind_at(&game->world, fixed_floor(it->at.x), fixed_floor(it->at.y));
        /* One that walks climbs a step as it crosses the edge. */
        fixed slack = it->progress > 0 && entity_is_live_enemy(it) ? STEP_WALKED : 0;
        if (it->state != ENTITY_ABSENT &&
            (it->at.z < kind->floor_z - slack ||
             (entity_is_solid(it) && kind->top_z - kind->floor_z < it->def->height))) {
            ck_abort_msg("a %s is inside cell %d,%d", it->def->base.name, it->cell_x, it->cell_y);
        }
    }
}

/* Everything moves all the time, with robots and supplies on it. */
static const char machine[] =
    "##########\n#@..u.s..#\n#.^....g.#\n#..d.|...#\n#.g..o..m#\n#...u..^.#\n##########\n[places]\n"
    "2,1..3,1 lift=2\n4,1..4,2 z=2\n6,1..7,2 tag=a\n1,3..2,4 tag=b top=1.5\n3,4..4,5 tag=c\n"
    "5,3 tag=d\n6,4..6,5 tag=e top=2\n8,1 teleport=b\n8,5 teleport=a\n7,3 thing=rusher "
    "tag=w\n[events]\n"
    "start = crush e, go, wait 5, spawn w\n"
    "go = floor a 3 3, ceiling b 0, floor c -2 8, open d, wait 1.7, floor a -1 2, ceiling b 2, "
    "floor c 2.5 8, close d, wait 2.1, go";

START_TEST(random_play_leaves_nobody_inside_anything_and_saves_whole) {
    struct random random = {(uint32_t)_i};
    struct command command = {0};
    struct game_options options = {DIFFICULTY_EASY, .seed = (uint32_t)_i};
    struct game *game = arena_start(
        _i < GAUNTLET_GATE_TYPES ? gauntlet_level((uint32_t)_i, 2) : arena_level(machine), options);
    struct game *loaded = NULL;
    for (int tick = 0; tick < 3000; tick++) {
        if (tick % 500 == 137) {
            ck_assert(!loaded || state_hash(loaded) == state_hash(game));
            game->player.inventory.health = game->outcome == OUTCOME_DEAD ? 0 : MAX_HEALTH;
            loaded = arena_load(arena_save(game), NULL);
        }
        mash(&command, &random);
        game_tick(game, &command);
        if (loaded) {
            game_tick(loaded, &command);
        }
        assert_nobody_is_inside_anything(game);
    }
}

/* A door, a shutter, a raised floor and a lift's far wall, each with its event out of reach. */
START_TEST(random_play_passes_through_nothing) {
    static const char *const maps[] = {
        "@.|.\n[places]\n2,0 tag=t\n[events]\nstart = close t\nnever = open t",
        "@...\n[places]\n2,0 tag=t top=0\n[events]\nstart = ceiling t 0.4 8, wait 0.2, ceiling t 0 "
        "8, wait 0.1, start",
        "@...\n[places]\n2,0 tag=t z=2\n[events]\nstart = floor t 0.7 8, wait 0.3, floor t 2 8, "
        "wait 0.3, start",
        "@...\n[places]\n1,0 lift=1.4\n2,0 z=2",
    };
    struct random random = {(uint32_t)_i};
    struct command command = {0};
    struct game *game = arena(maps[_i]);
    fixed furthest = 0;
    for (int tick = 0; tick < 20000; tick++) {
        mash(&command, &random);
        game_tick(game, &command);
        furthest = int_max(furthest, game->player.pose.x);
    }
    ck_assert(furthest > FIXED(17, 10) && furthest < FIXED(5, 2));
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_test(tests, a_lift_carries_the_player_there_and_back_and_comes_when_called);
    tcase_add_test(tests, a_floor_carries_robots_wrecks_and_scenery);
    tcase_add_loop_test(tests, a_floor_or_ceiling_waits_for_a_body_and_does_not_hurt, 0, 2);
    tcase_add_test(tests, a_crusher_strikes_and_rises_until_it_is_stopped);
    tcase_add_test(tests, robots_cross_a_bridge_once_it_has_risen);
    tcase_add_loop_test(tests, robots_keep_off_floors_that_hurt_unless_they_fly, 0, 2);
    tcase_add_test(tests, a_robot_is_hurt_by_its_floor);
    tcase_add_loop_test(tests, random_play_leaves_nobody_inside_anything_and_saves_whole, 0,
                        arena_effort(GAUNTLET_GATE_TYPES + 6));
    tcase_add_loop_test(tests, random_play_passes_through_nothing, 0, 4);
}
