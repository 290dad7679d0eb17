/* Spawning, loot, and things that share a cell. */
#include "arena.h"

static struct entity *spawn(struct game *game, const char *name, int x) {
    struct placed_thing thing = {defs_find(game_defs(game), DEF_THING, span_of(name)), x, 0,
                                 .facing_degrees = 270};
    return entity_spawn(game, &thing);
}

START_TEST(a_spawned_enemy_fights_is_counted_and_is_saved) {
    struct game *game = arena("#@.....#");
    struct entity *guard = spawn(game, "guard", 5);
    ck_assert(entity_in_cell(game, 5, 0) == guard && game->tally.enemies == 1);
    ck_assert(run_until_sound(game, IDLE, SOUND_PLAYER_HURT, 20 * TICKS_PER_SECOND));
    struct game *loaded = arena_load(arena_save(game), NULL);
    run(loaded, PRESS(COMMAND_FIRE), 3 * TICKS_PER_SECOND);
    ck_assert(loaded->tally.kills == 1 && loaded->tally.enemies == 1);
    ck_assert(find_thing(loaded, "spare-bullets")->is_dropped);
}

START_TEST(a_full_pool_refuses_until_a_slot_is_free) {
    struct game *game = arena("#@....#");
    for (int i = 0; i < SPARE_ENTITIES; i++) {
        ck_assert_ptr_nonnull(spawn(game, i == 7 ? "armour" : "cone", 1));
    }
    ck_assert_ptr_null(spawn(game, "cone", 3));
    run(game, IDLE, 1);
    ck_assert_ptr_eq(spawn(game, "cone", 3), &game->entities[7]);
}

START_TEST(no_enemy_spawns_in_a_game_without_them) {
    struct game *game =
        arena_start(arena_level("#@..#"), (struct game_options){.no_enemies = true});
    ck_assert(!spawn(game, "guard", 3) && spawn(game, "lamp", 3));
}

START_TEST(a_cell_stays_held_by_whoever_is_left) {
    struct game *game =
        arena(_i ? "#@....l.#\n[things]\n......o.." : "#@....o.#\n[things]\n......l..");
    ck_assert(run_until_sound(game, PRESS(COMMAND_FIRE), SOUND_EXPLOSION, TICKS_PER_SECOND));
    ck_assert_ptr_eq(entity_in_cell(game, 6, 0), find_thing(game, "lamp"));
}

START_TEST(an_ambusher_sleeps_through_noise) {
    struct game *game = arena("#@...\n####.\n#u...\n[places]\n1,2 ambush=yes");
    ck_assert(!run_until_sound(game, PRESS(COMMAND_FIRE), SOUND_RUSHER_WAKE, 2 * TICKS_PER_SECOND));
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_test(tests, a_spawned_enemy_fights_is_counted_and_is_saved);
    tcase_add_test(tests, a_full_pool_refuses_until_a_slot_is_free);
    tcase_add_test(tests, no_enemy_spawns_in_a_game_without_them);
    tcase_add_loop_test(tests, a_cell_stays_held_by_whoever_is_left, 0, 2);
    tcase_add_test(tests, an_ambusher_sleeps_through_noise);
}
