/* Switching and breaking lights, and saving how they were left. */
#include "arena.h"
#include "game/appearance.h"
#include "game/combat/blast.h"
#include "world/change.h"

static const char *prompt(const struct game *game) {
    const char *text = game_use_prompt(game, &(bool){false});
    return text ? text : "";
}

static const char *first_picture(const struct game *game) {
    static struct game_sprite sprites[MAX_GAME_SPRITES];
    ck_assert_int_gt(game_list_sprites(game, FIXED_ONE, sprites), 0);
    return game_defs(game)->sheets[sprites[0].sheet].name;
}

static bool shines(const struct game *game, int light) {
    ck_assert_int_lt(light, game->world.level->light_count);
    return world_light_percent(&game->world, light) > 0;
}

static void fire_at_slope(struct game *game, fixed pitch) {
    game->player.pose.pitch = pitch;
    game->player.gun.cooldown_ticks = 0;
    run(game, FIRE, 1);
}

START_TEST(use_switches_a_lamp_off_and_on) {
    struct game *game = arena("#@l#");
    for (int is_on = 0; is_on < 2; is_on++) {
        ck_assert_str_eq(prompt(game), is_on ? "Switch on" : "Switch off");
        ck_assert(run_until_sound(game, USE, SOUND_LAMP_SWITCH, 1));
        run(game, IDLE, 1);
        game = arena_load(arena_save(game), NULL);
        ck_assert_int_eq(shines(game, 0), is_on);
        ck_assert_str_eq(first_picture(game), is_on ? "lamp" : "lamp-off");
    }
}

START_TEST(use_leaves_other_lamps_alone) {
    static const char *const maps[] = {"#@..l#", "#l@.#", "#@l#\n[places]\n2,0 thing=brazier",
                                       "#####\n#@l|.\n#####"};
    struct game *game = arena(maps[_i]);
    run(game, FORWARD, _i == 3 ? 30 : 0);
    ck_assert_str_eq(prompt(game), _i == 3 ? "Open" : "");
    run(game, USE, 1);
    ck_assert(shines(game, 0));
}

START_TEST(a_bullet_breaks_a_lamps_head_for_good_and_carries_on) {
    struct game *game = arena("#@l.#");
    fire_at_slope(game, -FIXED(1, 8));
    ck_assert(shines(game, 0));
    fire_at_slope(game, FIXED(1, 8));
    ck_assert_int_eq(game_list_marks(game, (struct game_mark[MAX_MARKS]){0}), 2);
    ck_assert_int_eq(game->output.sounds[game->output.sound_count - 1].sound, SOUND_LAMP_BREAK);
    game = arena_load(arena_save(game), NULL);
    ck_assert_str_eq(prompt(game), "");
    run(game, USE, 1);
    ck_assert(!shines(game, 0));
    ck_assert_str_eq(first_picture(game), "lamp-broken");
}

START_TEST(a_wall_shelters_a_lamp_from_bullets) {
    struct game *game = arena("#@#l#");
    fire_at_slope(game, FIXED(1, 20));
    ck_assert(shines(game, 0));
}

START_TEST(a_projectile_breaks_a_lamp_in_passing) {
    struct game *game = arena_armed("#@l.........#", WEAPON_BREACHER);
    fire_at_slope(game, FIXED(1, 8));
    ck_assert(run_until_sound(game, IDLE, SOUND_LAMP_BREAK, 6));
}

START_TEST(a_bullet_breaks_the_one_ceiling_light_that_it_hits) {
    struct game *game = arena("#@...#\n[places]\n2,0..3,0 ceiling=lamp top=1");
    fire_at_slope(game, FIXED_HALF);
    game = arena_load(arena_save(game), NULL);
    ck_assert(!shines(game, 0) && shines(game, 1));
    ck_assert_int_eq(game->world.level->lights[0].mount, MOUNT_CEILING);
}

START_TEST(a_blast_breaks_the_lamps_that_it_reaches) {
    struct game *game = arena("#@.l.ll.#l#\n[places]\n5,0 thing=brazier\n7,0 ceiling=lamp top=1");
    blast_set_off(game, &(struct blast){.radius = FIXED(3, 1)},
                  (struct point3){cell_centre(7), FIXED_HALF, FIXED_HALF}, BY_PLAYER);
    for (int i = 0; i < game->world.level->light_count; i++) {
        const struct placed_light *light = &game->world.level->lights[i];
        ck_assert_int_eq(shines(game, i),
                         light->mount == MOUNT_OPENING || (light->x != 6 && light->x != 7));
    }
}

START_TEST(the_light_of_a_thing_goes_with_it) {
    struct game *game = arena("#@r...o#\n[places]\n6,0 glow=#00ff00");
    ck_assert(shines(game, 0) && shines(game, 1));
    ck_assert(run_until_sound(game, FIRE, SOUND_EXPLOSION, TICKS_PER_SECOND));
    ck_assert(shines(game, 0) && !shines(game, 1));
    ck_assert(run_until_sound(game, FORWARD, SOUND_PICKUP_KEY, TICKS_PER_SECOND));
    ck_assert(!shines(game, 0));

    /* An old save says nothing of lights. */
    game->world.lights[0].is_broken = false;
    ck_assert(!shines(arena_load(arena_save(game), NULL), 0));
}

START_TEST(a_thing_that_the_difficulty_leaves_out_gives_no_light) {
    ck_assert(!shines(arena("#@l#\n[places]\n2,0 difficulty=hard"), 0));
}

START_TEST(two_lights_in_one_cell_are_saved_apart) {
    struct game *game = arena("#@..l#\n[things]\n....r.");
    game->world.lights[_i].percent = 0;
    game = arena_load(arena_save(game), NULL);
    ck_assert(!shines(game, _i) && shines(game, !_i));
}

START_TEST(a_change_to_a_light_that_is_not_there_is_passed_over) {
    struct game *game = arena("#@l#");
    uint32_t before = state_hash(game);
    ck_assert(world_apply_change(&game->world,
                                 &(struct world_change){CHANGE_LIGHT, 2, 0, .mount = MOUNT_FLOOR}));
    ck_assert(world_apply_change(&game->world, &(struct world_change){CHANGE_LIGHT, .x = -1}));
    ck_assert_uint_eq(state_hash(game), before);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_test(tests, use_switches_a_lamp_off_and_on);
    tcase_add_loop_test(tests, use_leaves_other_lamps_alone, 0, 4);
    tcase_add_test(tests, a_bullet_breaks_a_lamps_head_for_good_and_carries_on);
    tcase_add_test(tests, a_wall_shelters_a_lamp_from_bullets);
    tcase_add_test(tests, a_projectile_breaks_a_lamp_in_passing);
    tcase_add_test(tests, a_bullet_breaks_the_one_ceiling_light_that_it_hits);
    tcase_add_test(tests, a_blast_breaks_the_lamps_that_it_reaches);
    tcase_add_test(tests, the_light_of_a_thing_goes_with_it);
    tcase_add_test(tests, a_thing_that_the_difficulty_leaves_out_gives_no_light);
    tcase_add_loop_test(tests, two_lights_in_one_cell_are_saved_apart, 0, 2);
    tcase_add_test(tests, a_change_to_a_light_that_is_not_there_is_passed_over);
}
