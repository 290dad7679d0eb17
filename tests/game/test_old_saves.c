/* The files under saves/ were made by released versions. Every later one must load them whole. */
#include "arena.h"
#include "base/file.h"
#include "support/scratch.h"

#include <string.h>
#include <unistd.h>

static struct file_contents read_sample(const char *path) {
    struct file_contents contents;
    struct error error;
    ck_assert_msg(file_read(&contents, path, MAX_SAVE_BYTES, &error) == FILE_OK, "%s", error.text);
    return contents;
}

static struct game *load_sample(const char *path, struct report *report) {
    struct file_contents contents = read_sample(path);
    struct game *game = arena_load(span_of_file(contents.bytes, contents.size), report);
    free(contents.bytes);
    return game;
}

static int count_dropped(const struct game *game) {
    int count = 0;
    for (int i = 0; i < game->entity_count; i++) {
        count += entity_is_pickup(&game->entities[i]) && game->entities[i].is_dropped;
    }
    return count;
}

START_TEST(a_campaign_save_of_version_1_is_as_it_was_made) {
    char path[PATH_MAX], line[128];
    snprintf(path, sizeof path, SAVES "version-1/level-%d.save", _i);
    struct game *game = load_sample(path, NULL);
    const struct player *player = &game->player;
    snprintf(line, sizeof line,
             "level-%d.save level=%d x=%.2f y=%.2f health=%d armour=%d kills=%d seconds=%d\n", _i,
             _i, (double)player->pose.x / FIXED_ONE, (double)player->pose.y / FIXED_ONE,
             player->inventory.health, player->inventory.armour, game->tally.kills,
             game->tally.ticks / TICKS_PER_SECOND);
    struct file_contents expected = read_sample(SAVES "version-1/expected.txt");
    ck_assert_msg(strstr(expected.bytes, line), "%s", line);
    free(expected.bytes);
    int living = 0;
    for (int i = 0; i < game->entity_count; i++) {
        living += entity_is_live_enemy(&game->entities[i]);
    }
    ck_assert_int_eq(living, game->tally.enemies - game->tally.kills);
    ck_assert_uint_eq(state_hash(arena_load(arena_save(game), NULL)), state_hash(game));
}

START_TEST(it_keeps_the_layout_that_it_was_made_in) {
    struct game *game = load_sample(SAVES "version-1/level-4.save", NULL);
    ck_assert(
        !span_has_same_lines(level_text(game->world.level), level_text(arena_campaign_level(3))));
    ck_assert_str_eq(entity_in_cell(game, 14, 42)->def->base.name, "plant");
}

/* Versions 1 and 2 of the same moment. */
START_TEST(walls_doors_shots_loot_and_secrets_are_restored) {
    ck_assert_int_eq(chdir(SAVES "version-1"), 0);
    struct game *game =
        load_sample(_i == 1 ? "wall-settled.save" : "../version-2/wall-settled.save", NULL);
    const struct world *world = &game->world;
    ck_assert(world_kind_at(world, 2, 6)->is_push_wall && !world_door_is_in_way(world, 9, 1));
    ck_assert(world_kind_at(world, 2, 4)->shape == CELL_OPEN);
    ck_assert(world_kind_at(world, 6, 4)->shape == CELL_OPEN);
    const struct projectile *bolt = &game->projectiles[6];
    ck_assert(bolt->ticks_left == 312 && bolt->shooter.is_hostile && bolt->velocity.x == -9276);
    ck_assert_str_eq(bolt->def->base.name, "bolt");
    ck_assert(game->tally.secrets_found == 1 && game->tally.kills == 2 && count_dropped(game) == 1);
    const struct inventory *inventory = &game->player.inventory;
    ck_assert(inventory->armour == 46 && inventory->ammo[AMMO_BULLETS] == 164);
    ck_assert(inventory->weapon == WEAPON_SHOTGUN && game->player.gun.cooldown_ticks == 54);
    ck_assert_int_eq(game->start_inventory.weapon, WEAPON_BREACHER);
    ck_assert(game_has_seen(game, 1, 1) && !game_has_seen(game, 20, 7));
}

START_TEST(a_wall_in_mid_motion_goes_on) {
    ck_assert_int_eq(chdir(SAVES "version-1"), 0);
    struct game *game = load_sample("wall-moving.save", NULL);
    run(game, IDLE, PUSH_WALL_TICKS_PER_CELL / 2 - 1);
    ck_assert(!world_kind_at(&game->world, 2, 6)->is_push_wall);
    run(game, IDLE, 1);
    ck_assert(world_kind_at(&game->world, 2, 6)->is_push_wall);
}

START_TEST(mechanisms_in_mid_motion_go_on) {
    struct game *game = load_sample(SAVES "version-2/mechanisms.save", NULL);
    ck_assert_str_eq(game_text_being_read(game), "All systems go");
    run(game, IDLE, 74);
    ck_assert(game_timer_ticks(game) == 18 * TICKS_PER_SECOND && game_music(game) == 4);
    ck_assert(game->player.feet_z == FIXED_ONE && game->entities->state == ENTITY_CHASING);
    ck_assert_int_eq(world_kind_at(&game->world, 2, 1)->floor_z, FIXED(-2, 1));
}

START_TEST(on_a_changed_file_version_1_keeps_the_player_and_is_still_assisted) {
    static const char *const levels[] = {
        "raybreach level 1\n[legend]\n@ start=east\n[map]\n@\n",
        "raybreach level 1\n[legend]\n@ start=east\n. top=3\n[map]\n@\n..........\n",
    };
    struct report report = {0};
    scratch_write("everything.level", levels[_i], strlen(levels[_i]));
    struct game *game = load_sample(SAVES "version-1/assisted.save", &report);
    ck_assert(report.count == 1 && strstr(report.entries[0].text, "has changed"));
    ck_assert(game->tally.is_assisted && game->tally.ticks == 72);
    ck_assert_int_eq(fixed_floor(game->player.pose.x), _i == 0 ? 0 : 8);
    ck_assert_int_eq(game->player.inventory.ammo[AMMO_CHARGES], 9);
    report_destroy(&report);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    scratch_use(tests);
    tcase_add_loop_test(tests, a_campaign_save_of_version_1_is_as_it_was_made, 1, 9);
    tcase_add_test(tests, it_keeps_the_layout_that_it_was_made_in);
    tcase_add_loop_test(tests, walls_doors_shots_loot_and_secrets_are_restored, 1, 3);
    tcase_add_test(tests, a_wall_in_mid_motion_goes_on);
    tcase_add_test(tests, mechanisms_in_mid_motion_go_on);
    tcase_add_loop_test(tests, on_a_changed_file_version_1_keeps_the_player_and_is_still_assisted,
                        0, 2);
}
