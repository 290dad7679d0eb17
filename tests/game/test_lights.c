/* Moving lights, the glows at the edge of the screen, and shake. */
#include "arena.h"
#include "game/appearance.h"
#include "game/combat/blast.h"

static struct moving_light lights[MAX_MOVING_LIGHTS];

static int list(const struct game *game, enum flashes flashes) {
    return game_list_lights(game, FIXED_ONE, flashes, lights);
}

static uint32_t first_rgb(const struct game *game, enum flashes flashes) {
    return list(game, flashes) > 0 ? lights[0].rgb : 0;
}

static void launch_bolt(struct game *game, fixed x) {
    projectile_launch(game, defs_find(game_defs(game), DEF_PROJECTILE, span_of("bolt")),
                      (struct shooter){.is_hostile = true},
                      (struct point3){x, FIXED_HALF, FIXED_HALF}, (struct aim){0});
}

START_TEST(a_gentle_muzzle_light_holds_steady_and_then_fades) {
    struct game *game = arena_armed("#@....#", _i ? WEAPON_RIFLE : WEAPON_PISTOL);
    run(game, FIRE, 1);
    uint32_t steady = first_rgb(game, FLASHES_GENTLE);
    int dark_ticks = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        run(game, FIRE, 1);
        ck_assert(steady != 0 && first_rgb(game, FLASHES_GENTLE) == steady);
        ck_assert_int_eq(list(game, FLASHES_OFF), 0);
        dark_ticks += list(game, FLASHES_FULL) == 0;
    }
    ck_assert_int_ge(dark_ticks, TICKS_PER_SECOND / 3);
    for (int tick = 0, red = (int)(steady >> 16); tick < TICKS_PER_SECOND; tick++) {
        run(game, IDLE, 1);
        int next = (int)(first_rgb(game, FLASHES_GENTLE) >> 16);
        ck_assert(next <= red && next > red - 8);
        red = next;
    }
    ck_assert_int_eq(list(game, FLASHES_GENTLE), 0);
}

START_TEST(the_muzzle_light_stays_short_of_a_wall) {
    struct game *game = arena("#@#.#");
    run(game, FORWARD, 30);
    run(game, FIRE, 1);
    ck_assert_int_eq(list(game, FLASHES_FULL), 1);
    ck_assert(lights[0].at.x > game->player.pose.x && lights[0].at.x < FIXED(2, 1));
}

START_TEST(a_chain_of_explosions_is_one_steady_gentle_light) {
    struct game *game = arena("#@....#");
    uint32_t steady = 0, full = 0;
    for (int tick = 0; tick < 200; tick++) {
        if (tick % 10 == 0) {
            effect_start(game, game_defs(game)->explosion,
                         (struct point3){FIXED(4, 1), FIXED_HALF, FIXED_HALF});
        }
        ck_assert(list(game, FLASHES_OFF) == 0 && list(game, FLASHES_GENTLE) == 1);
        ck_assert(tick == 0 || lights[0].rgb == steady);
        steady = lights[0].rgb;
        ck_assert_int_eq(first_rgb(game, FLASHES_FULL) < full, tick % 10 != 0);
        full = lights[0].rgb;
        run(game, IDLE, 1);
    }
}

START_TEST(the_nearest_come_first_and_neighbours_merge) {
    struct game *game = arena("#@.......................#");
    launch_bolt(game, FIXED(23, 1));
    ck_assert_int_eq(list(game, FLASHES_FULL), 0);
    static const int places[] = {12, 18, 4, 16, 4, 8, 14, 6, 20, 10, 6};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        launch_bolt(game, fixed_from_int(places[i]) + (fixed)i * FIXED(1, 20));
    }
    ck_assert_int_eq(list(game, FLASHES_FULL), MAX_MOVING_LIGHTS);
    for (int i = 0; i < MAX_MOVING_LIGHTS; i++) {
        ck_assert_int_eq(fixed_floor(lights[i].at.x), 4 + 2 * i);
    }
}

START_TEST(enemies_and_spawned_things_carry_their_glow) {
    struct game *game = arena("#@l.#.t..#\n[places]\n6,0 glow=#102030 radius=9");
    ck_assert(list(game, FLASHES_OFF) == 1 && lights[0].rgb == 0x102030);
    ck_assert_int_eq(lights[0].radius, MAX_MOVING_LIGHT_RADIUS);
    entity_hurt(game, find_thing(game, "turret"), 1000, true);
    ck_assert_int_eq(list(game, FLASHES_OFF), 0);
    const struct thing_def *lamp = find_thing(game, "lamp")->def;
    entity_spawn(game, &(struct placed_thing){lamp, .x = 8});
    ck_assert_uint_eq(first_rgb(game, FLASHES_OFF), lamp->base.glow.rgb);
}

START_TEST(an_enemys_bullet_flashes) {
    struct game *game = arena("#@....g#");
    ck_assert(run_until_sound(game, IDLE, SOUND_ENEMY_SHOT, 10 * TICKS_PER_SECOND));
    ck_assert(list(game, FLASHES_GENTLE) == 1 && lights[0].at.x == find_thing(game, "guard")->at.x);
}

static struct appearance shown(const struct game *game, enum flashes flashes) {
    struct appearance state = game_appearance(game, FIXED_ONE);
    appearance_set_flashes(&state, game, flashes);
    return state;
}

START_TEST(gentle_glows_do_not_pulse_and_off_has_none) {
    struct game *game = arena("#@.#");
    struct placed_thing shells = {defs_find(game_defs(game), DEF_THING, span_of("shells")), .x = 1};
    struct appearance first;
    for (int tick = 0; tick < 72; tick++) {
        if (tick % 18 == 0) {
            entity_spawn(game, &shells);
            player_hurt(game, 1 + tick / 4, NULL);
        }
        run(game, IDLE, 1);
        struct appearance gentle = shown(game, FLASHES_GENTLE), off = shown(game, FLASHES_OFF);
        first = tick == 0 ? gentle : first;
        ck_assert(gentle.damage_flash > 0 && gentle.damage_flash == first.damage_flash);
        ck_assert(gentle.pickup_flash > 0 && gentle.pickup_flash == first.pickup_flash);
        ck_assert(off.damage_flash == 0 && off.pickup_flash == 0);
        ck_assert_int_eq(shown(game, FLASHES_FULL).pickup_flash > 0,
                         tick % 18 < PICKUP_FLASH_TICKS);
    }
}

static fixed most_shake(struct game *game, int percent) {
    fixed most = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        run(game, IDLE, 1);
        most = int_max(most, abs(game_shake(game, FIXED_HALF, percent).pitch));
    }
    return most;
}

static fixed shake_of_blast(int x, int percent) {
    struct game *game = arena("#@...............#");
    blast_set_off(game, &(struct blast){.radius = FIXED(2, 1)},
                  (struct point3){cell_centre(x), FIXED_HALF, FIXED_HALF},
                  (struct shooter){.is_hostile = true});
    return most_shake(game, percent);
}

START_TEST(near_blasts_and_hits_shake_the_camera_briefly) {
    ck_assert(shake_of_blast(3, 100) > shake_of_blast(6, 100) && shake_of_blast(12, 100) == 0);
    ck_assert(shake_of_blast(3, 100) > shake_of_blast(3, 50) && shake_of_blast(3, 0) == 0);
    struct game *game = arena("#@.#");
    player_hurt(game, 8, &(struct point3){0});
    ck_assert_int_gt(most_shake(game, 50), 0);
    ck_assert_int_eq(most_shake(game, 50), 0);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_gentle_muzzle_light_holds_steady_and_then_fades, 0, 2);
    tcase_add_test(tests, the_muzzle_light_stays_short_of_a_wall);
    tcase_add_test(tests, a_chain_of_explosions_is_one_steady_gentle_light);
    tcase_add_test(tests, the_nearest_come_first_and_neighbours_merge);
    tcase_add_test(tests, enemies_and_spawned_things_carry_their_glow);
    tcase_add_test(tests, an_enemys_bullet_flashes);
    tcase_add_test(tests, gentle_glows_do_not_pulse_and_off_has_none);
    tcase_add_test(tests, near_blasts_and_hits_shake_the_camera_briefly);
}
