/* Particles, and the shadows of sprites. */
#include "arena.h"
#include "game/appearance.h"

static struct game_sprite sprites[MAX_GAME_SPRITES];

/* Leaves those of one particle at the start of `sprites`. */
static int list(const struct game *game, const char *name, fixed between) {
    const struct def *def = defs_find(game_defs(game), DEF_PARTICLE, span_of(name));
    int kept = 0, count = game_list_sprites(game, between, sprites);
    for (int i = 0; i < count; i++) {
        if (sprites[i].sheet == def->sheet) {
            sprites[kept++] = sprites[i];
        }
    }
    return kept;
}

START_TEST(a_wall_gives_dust_and_a_robot_scrap) {
    struct game *game = arena(_i ? "#@..v#" : "#@...#");
    run(game, FIRE, 1);
    ck_assert_int_eq(list(game, "ember", FIXED_ONE), 3);
    ck_assert_int_eq(list(game, "dust", FIXED_ONE), !_i);
    ck_assert_int_eq(list(game, "scrap", FIXED_ONE), _i);
}

START_TEST(a_barrel_scatters_scrap_and_a_breached_wall_bricks) {
    struct game *game = arena("#@....o%.#");
    ck_assert(run_until_sound(game, FIRE, SOUND_WALL_BREACHED, 15));
    ck_assert_int_eq(list(game, "scrap", FIXED_ONE), 8);
    ck_assert_int_eq(list(game, "brick", FIXED_ONE), 18);
}

START_TEST(a_casing_bounces_once_lies_still_and_goes) {
    struct game *game = arena("#.....#\n#@....#\n#.....#\n#.....#");
    run(game, FIRE, 1);
    int landings = 0, lying_ticks = 0;
    for (fixed z = FIXED_ONE; list(game, "casing", FIXED_ONE) == 1; run(game, IDLE, 1)) {
        fixed height = game->visuals.particles.ring[4].at.z; /* after the sparks and the dust */
        landings += height == 0 && z > 0;
        lying_ticks += height == 0;
        z = height;
        ck_assert(sprites[0].z >= 0 && game->clock < 3 * TICKS_PER_SECOND);
    }
    ck_assert_int_eq(landings, 2);
    ck_assert_int_gt(lying_ticks, TICKS_PER_SECOND / 2);
}

START_TEST(they_move_between_ticks) {
    struct game *game = arena("#@....#");
    run(game, FIRE, 3);
    fixed x[3];
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(list(game, "casing", i * FIXED_HALF), 1);
        x[i] = sprites[0].x;
    }
    ck_assert(x[0] < x[1] && x[1] < x[2]);
}

START_TEST(none_passes_a_wall_a_ledge_or_a_shut_door) {
    struct game *game =
        arena_start(arena_level_with_defs("[particle ember]\nspeed = 6\nticks = 90\n",
                                          "######\n#4@.|.\n######"),
                    (struct game_options){0});
    int seen = 0;
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        run(game, FIRE, 1);
        for (int i = list(game, "ember", FIXED_ONE); i-- > 0; seen++) {
            const struct game_sprite *ember = &sprites[i];
            ck_assert(fixed_floor(ember->y) == 1 && ember->x < FIXED(9, 2) &&
                      ember->z < FIXED(3, 1));
            ck_assert(ember->x >= FIXED(2, 1) || ember->z >= FIXED_ONE);
        }
    }
    ck_assert_int_gt(seen, 1000);
}

START_TEST(they_change_nothing_that_a_save_holds) {
    static const char more[] = "[effect spark]\nparticles = ember x32, scrap x32\nmark = none\n";
    struct game *games[] = {
        arena_start(arena_level(arena_everything), (struct game_options){0}),
        arena_start(arena_level_with_defs(more, arena_everything), (struct game_options){0})};
    struct random random = {1};
    struct command command = {0};
    for (int tick = 0; tick < 1000; tick++) {
        mash(&command, &random);
        run(games[0], command, 1);
        run(games[1], command, 1);
    }
    ck_assert_uint_ne(games[0]->visuals.random.state, games[1]->visuals.random.state);
    ck_assert_uint_eq(state_hash(games[0]), state_hash(games[1]));
}

START_TEST(only_things_have_shadows_and_larger_ones_have_larger) {
    struct game *game = arena("#mo#X#@...#");
    run(game, FIRE, 1);
    int count = game_list_sprites(game, FIXED_ONE, sprites);
    ck_assert_int_gt(count, 4);
    for (int i = 0; i < count; i++) {
        ck_assert(i < 3 ? sprites[i].shadow_radius > (i > 0 ? sprites[i - 1].shadow_radius : 0)
                        : sprites[i].shadow_radius == 0);
    }
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_wall_gives_dust_and_a_robot_scrap, 0, 2);
    tcase_add_test(tests, a_barrel_scatters_scrap_and_a_breached_wall_bricks);
    tcase_add_test(tests, a_casing_bounces_once_lies_still_and_goes);
    tcase_add_test(tests, they_move_between_ticks);
    tcase_add_test(tests, none_passes_a_wall_a_ledge_or_a_shut_door);
    tcase_add_test(tests, they_change_nothing_that_a_save_holds);
    tcase_add_test(tests, only_things_have_shadows_and_larger_ones_have_larger);
}
