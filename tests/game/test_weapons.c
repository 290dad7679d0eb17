/* The wrench, the ray gun, handling, power-ups and breaching. */
#include "arena.h"
#include "base/array.h"
#include "game/appearance.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static int damage_to(const struct entity *entity) {
    return entity->def->health - entity->health;
}

START_TEST(the_wrench_fells_the_unaware_in_silence) {
    struct game *game = arena_armed("#@..V.U#", WEAPON_WRENCH);
    run(game, FIRE, 1);
    ck_assert_msg(damage_to(game->entities) == 0, "it is out of reach");
    run(game, FORWARD, SECOND);
    ck_assert(run_until_sound(game, FIRE, SOUND_WRENCH_HIT, 1));
    ck_assert(game->tally.kills == 1 && game->entities[1].state == ENTITY_UNAWARE);
}

START_TEST(the_wrench_does_less_to_the_alert) {
    struct game *game = arena_armed("#@v#", WEAPON_WRENCH);
    run(game, IDLE, 10);
    run(game, FIRE, 1);
    ck_assert_int_eq(damage_to(game->entities), 40);
}

static const struct {
    const char *map;
    int victims;
} rays[] = {
    {"#@.V.V.V#", 3}, {"#@.V#V.V#", 3}, {"#@.|V#", 1},
    {"#@.#V#V#", 1},  {"#@.##V#", 0},   {"#@|.|V#", 0},
};

START_TEST(a_ray_goes_through_every_body_and_one_wall) {
    struct game *game = arena_armed(rays[_i].map, WEAPON_RAYGUN);
    run(game, FIRE, 1);
    for (int i = 0; i < game->entity_count; i++) {
        ck_assert_int_eq(damage_to(&game->entities[i]), i < rays[_i].victims ? 80 : 0);
    }
}

START_TEST(the_ray_guns_sights_see_and_aim_through_a_wall_unassisted) {
    struct game *game = arena_armed("#@.#.V#", _i ? WEAPON_RAYGUN : WEAPON_RIFLE);
    ck_assert(!game_shows_xray(game) && !game_appearance(game, 0).has_target);
    run(game, PRESS(COMMAND_RAISE), SECOND / 2);
    ck_assert_int_eq(game_shows_xray(game), _i);
    ck_assert_int_eq(game_appearance(game, 0).has_target, _i);
    ck_assert(!game->tally.is_assisted);
}

START_TEST(the_pistol_weakens_with_range) {
    struct game *game = arena(_i ? "#@.............V#" : "#@...V#");
    run(game, PRESS(COMMAND_RAISE), SECOND);
    run(game, PRESS(COMMAND_RAISE | COMMAND_FIRE), 1);
    ck_assert_int_eq(damage_to(game->entities), _i ? 7 : 14);
}

START_TEST(a_tap_during_recoil_fires_one_more_shot) {
    struct game *game = arena_armed("#@....#", WEAPON_SHOTGUN);
    run(game, FIRE, 5);
    run(game, IDLE, 5);
    run(game, _i ? FIRE : IDLE, 2);
    run(game, IDLE, 3 * SECOND);
    ck_assert_int_eq(game->player.inventory.ammo[AMMO_SHELLS], 39 - _i);
}

START_TEST(the_shotgun_kicks_and_is_pumped) {
    static const enum gun_frame frames[] = {GUN_HIP_FIRING,    GUN_HIP_RECOIL,    GUN_HIP,
                                            GUN_HIP_CYCLING_1, GUN_HIP_CYCLING_2, GUN_HIP};
    struct game *game = arena_armed("#@....#", WEAPON_SHOTGUN);
    run(game, FIRE, 1);
    ck_assert_int_eq(run_until_sound(game, IDLE, SOUND_SHOTGUN_PUMP, SECOND), 26);
    ck_assert(!run_until_sound(game, IDLE, SOUND_SHOTGUN_PUMP, 2 * SECOND));
    run(game, FIRE, 1);
    for (int i = 0; i < ARRAY_LENGTH(frames); i++) {
        ck_assert_int_eq(game_appearance(game, 0).gun_frame, frames[i]);
        for (int ticks = 0; ticks < SECOND && game_appearance(game, 0).gun_frame == frames[i];
             ticks++) {
            run(game, IDLE, 1);
        }
    }
}

START_TEST(a_weapons_tip_is_shown_once) {
    struct game *game = arena("#@S.S.#");
    ck_assert(run_until_sound(game, FORWARD, SOUND_PICKUP_WEAPON, SECOND));
    ck_assert_str_eq(game->output.message, "Shotgun: best up close");
    ck_assert(run_until_sound(game, FORWARD, SOUND_PICKUP_WEAPON, SECOND));
    ck_assert_str_eq(game->output.message, "Shells");
}

START_TEST(a_power_runs_out_and_stays_in_its_level) {
    static const char *const maps[POWER_COUNT] = {"", "#@w#", "#@i#", "#@k#"};
    struct game *game = arena(maps[_i]);
    ck_assert(run_until_sound(game, FORWARD, SOUND_POWER_UP, SECOND) && game_has_power(game, _i));
    ck_assert_int_eq(inventory_carry_over(&game->player.inventory).power_ticks[_i], 0);
    game = arena_load(arena_save(game), NULL);
    ck_assert_int_ge(run_until_sound(game, IDLE, SOUND_POWER_DOWN, 30 * SECOND), 20 * SECOND);
    ck_assert(!game_has_power(game, _i));
}

START_TEST(overdrive_doubles_damage) {
    struct game *game = arena("#@w..V#");
    run(game, FORWARD, 15);
    run(game, FIRE, 1);
    ck_assert_int_eq(damage_to(find_thing(game, "heavy")), 28);
}

START_TEST(a_barrier_stops_shots_and_floors) {
    struct game *game = arena("#@i~t#");
    run(game, FORWARD, 10 * SECOND);
    ck_assert_int_eq(game->player.inventory.health, MAX_HEALTH);
}

START_TEST(a_cloak_hides_the_player_until_a_shot) {
    struct game *game = arena("#@k........t#");
    run(game, FORWARD, 10);
    ck_assert_int_eq(find_thing(game, "turret")->state, ENTITY_CHASING);
    ck_assert(!run_until_sound(game, IDLE, SOUND_ENEMY_WIND_UP, 10 * SECOND));
    ck_assert(run_until_sound(game, FIRE, SOUND_ENEMY_WIND_UP, SECOND));
}

START_TEST(a_breach_stuns_those_behind_it_and_leaves_rubble) {
    struct game *game = arena_armed("#@....%.v....v#", WEAPON_BREACHER);
    struct entity *near = game->entities, *far = near + 1;
    ck_assert(run_until_sound(game, FIRE, SOUND_WALL_BREACHED, SECOND));
    ck_assert(damage_to(near) > 0 && damage_to(far) == 0 && game->visuals.shake > FIXED_ONE);
    ck_assert_int_eq(find_thing(game, "rubble")->cell_x, 6);
    ck_assert_int_eq(run_until_sound(game, IDLE, SOUND_RUBBLE, SECOND), 45);
    ck_assert_int_eq(near->state, ENTITY_FLINCHING);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_ray_goes_through_every_body_and_one_wall, 0, ARRAY_LENGTH(rays));
    tcase_add_loop_test(tests, the_ray_guns_sights_see_and_aim_through_a_wall_unassisted, 0, 2);
    tcase_add_loop_test(tests, the_pistol_weakens_with_range, 0, 2);
    tcase_add_loop_test(tests, a_tap_during_recoil_fires_one_more_shot, 0, 2);
    tcase_add_loop_test(tests, a_power_runs_out_and_stays_in_its_level, POWER_NONE + 1,
                        POWER_COUNT);
    tcase_add_test(tests, the_wrench_fells_the_unaware_in_silence);
    tcase_add_test(tests, the_wrench_does_less_to_the_alert);
    tcase_add_test(tests, the_shotgun_kicks_and_is_pumped);
    tcase_add_test(tests, a_weapons_tip_is_shown_once);
    tcase_add_test(tests, overdrive_doubles_damage);
    tcase_add_test(tests, a_barrier_stops_shots_and_floors);
    tcase_add_test(tests, a_cloak_hides_the_player_until_a_shot);
    tcase_add_test(tests, a_breach_stuns_those_behind_it_and_leaves_rubble);
}
