/* Saving, loading, and getting the same result on every CPU. */
#include "arena.h"
#include "base/array.h"
#include "bot/autopilot.h"
#include "game/appearance.h"
#include "game/save/record.h"
#include "game/save/state.h"

#include <string.h>

/* The twin, if there is one, gets the same commands. */
static void fly(struct game *game, struct game *twin, int ticks) {
    struct error error;
    struct autopilot *autopilot = autopilot_create(game, &error);
    ck_assert_ptr_nonnull(autopilot);
    for (int i = 0; i < ticks; i++) {
        struct command command = autopilot_command(autopilot);
        game_tick(game, &command);
        if (twin) {
            game_tick(twin, &command);
        }
    }
    autopilot_destroy(autopilot);
}

static void play_at_random(struct game *game, uint32_t seed, int ticks) {
    struct random random = {seed};
    struct command command = {0};
    for (int i = 0; i < ticks; i++) {
        mash(&command, &random);
        game_tick(game, &command);
    }
}

static bool has_shot_in_flight(const struct game *game) {
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        if (game->projectiles[i].ticks_left > 0) {
            return true;
        }
    }
    return false;
}

/* A door open, a wall on the move, a wall breached, enemies on their way and shots in the air. */
static struct game *start_fight(uint32_t seed) {
    struct game *game = arena_armed(arena_everything, WEAPON_BREACHER);
    game->random.state = seed;
    game_place_player(game, cell_centre(6), cell_centre(1), ANGLE_HALF_TURN);
    run(game, PRESS(COMMAND_FIRE), 30);
    game_place_player(game, cell_centre(2), cell_centre(3), ANGLE_HALF_TURN);
    run(game, PRESS(COMMAND_USE), 1);
    game_place_player(game, cell_centre(8), cell_centre(1), ANGLE_QUARTER_TURN);
    run(game, (struct command){.weapon_slot = 1}, 1);
    run(game, PRESS(COMMAND_USE), 40);
    run(game, FORWARD_WITH(COMMAND_FIRE), 40);
    for (int i = 0; i < 600 && !has_shot_in_flight(game); i++) {
        run(game, IDLE, 1);
    }
    ck_assert(has_shot_in_flight(game) && game->tally.secrets_found == 1);
    return game;
}

static void assert_plays_on_the_same(struct game *game, uint32_t seed) {
    struct game *loaded = arena_load(arena_save(game), NULL);
    uint32_t hash_when_saved = state_hash(game);
    ck_assert_uint_eq(state_hash(loaded), hash_when_saved);
    ck_assert_int_eq(loaded->tally.secrets_found, game->tally.secrets_found);
    fly(game, loaded, 500);
    play_at_random(game, seed, 500);
    play_at_random(loaded, seed, 500);
    ck_assert_uint_eq(state_hash(loaded), state_hash(game));
    ck_assert_uint_ne(state_hash(game), hash_when_saved);
}

START_TEST(a_game_loaded_in_mid_fight_plays_on_the_same) {
    struct game *game = start_fight(_i);
    fly(game, NULL, 45 * _i);
    assert_plays_on_the_same(game, _i);
}

/* Both layers are full of things, so many cells hold two. */
START_TEST(so_does_one_on_any_level) {
    static const char glyphs[] = "........12_~^|R%$?guvdtolSQr#";
    static const char things[] = ".......gudtol";
    struct random random = {_i};
    char map[256] = "@.", layer[256] = "\n[things]\n..";
    for (int i = 2; i < 120; i++) {
        char glyph = glyphs[random_between(&random, 0, sizeof glyphs - 2)];
        char thing = things[random_between(&random, 0, sizeof things - 2)];
        map[i] = i % 11 == 10 ? '\n' : glyph;
        layer[strlen(layer)] = i % 11 == 10 ? '\n' : strchr("|R%$#", glyph) ? '.' : thing;
    }
    char text[512];
    snprintf(text, sizeof text, "%s%s", map, layer);
    struct game *game = arena_armed(text, _i % WEAPON_COUNT);
    play_at_random(game, _i, 40 * (_i % 8));
    assert_plays_on_the_same(game, _i);
}

static enum save_status status_of(struct span text) {
    struct save_header header;
    struct error error;
    return save_read_header(&header, text, &error);
}

START_TEST(a_changed_or_cut_save_is_refused) {
    struct span text = arena_save(start_fight(0));
    char *bytes = (char *)text.text;
    for (int at = (int)strlen("raybreach save 2"); at < text.length - 1; at++) {
        char original = bytes[at];
        bytes[at] = original == '7' ? '8' : '7';
        bool is_noticed = status_of(text) != SAVE_READABLE;
        bytes[at] = original;
        if (!is_noticed || status_of((struct span){bytes, at, {0}}) != SAVE_DAMAGED) {
            ck_abort_msg("damage at byte %d went unnoticed", at);
        }
    }
    ck_assert_int_eq(status_of(text), SAVE_READABLE);
}

START_TEST(a_newer_save_is_known_as_newer) {
    ck_assert_int_eq(status_of(span_of("raybreach save 3\nwho knows\n")), SAVE_NEWER);
    struct save_header header = {.origin = ORIGIN_CAMPAIGN, .level_number = 200};
    ck_assert_int_eq(status_of(arena_save_with(header, arena("#@#"))), SAVE_NEWER);
}

START_TEST(a_save_survives_other_programs_line_endings) {
    static const char *const endings[] = {"\r\n", "\r", " \t\n", "\n\n"};
    struct game *game = start_fight(0);
    struct span text = arena_save(game);
    char *converted = calloc(text.length + 2, 3);
    ck_assert_ptr_nonnull(converted);
    char *end = stpcpy(converted, "\xef\xbb\xbf");
    for (int i = 0; i < text.length - 1; i++) {
        end = text.text[i] == '\n' ? stpcpy(end, endings[_i]) : mempcpy(end, &text.text[i], 1);
    }
    struct game *loaded = arena_load(span_of_file(converted, end - converted), NULL);
    free(converted);
    ck_assert_uint_eq(state_hash(loaded), state_hash(game));
    ck_assert(span_has_same_lines(level_text(loaded->world.level), level_text(game->world.level)));
}

START_TEST(the_header_keeps_any_path) {
    struct save_header header = {7, ORIGIN_FILE, .path = "/a b/100%41\r\n=\xff.level "}, read;
    struct game *game = arena("#@#");
    struct error error;
    run(game, IDLE, 130);
    ck_assert_int_eq(save_read_header(&read, arena_save_with(header, game), &error), SAVE_READABLE);
    ck_assert_str_eq(read.path, header.path);
    ck_assert(read.serial == 7 && read.origin == ORIGIN_FILE && read.seconds == 2);
}

START_TEST(every_fraction_reads_back_exactly) {
    static const struct field fields[] = {{"n", 0, FIELD_FIXED, INT32_MIN, INT32_MAX, NULL}, {0}};
    char line[32];
    FILE *stream = fmemopen(line, sizeof line, "w");
    for (fixed value = -FIXED_ONE; value <= FIXED_ONE; value++) {
        fixed written = value * 1025, read = 0;
        rewind(stream);
        record_print_fields(stream, fields, &written);
        fflush(stream);
        record_read_fields((struct span){line, (int)ftell(stream), {0}}, fields, &read);
        if (read != written) {
            ck_abort_msg("%d came back as %d", written, read);
        }
    }
    fclose(stream);
}

/* As a later release would load it, whose definitions have these changes. */
static struct game *load_with_defs(const struct game *game, const char *changes) {
    struct report report = {0};
    const struct level *level = arena_level_with_defs(changes, arena_everything);
    struct game *loaded = arena_keep(state_read(arena_save(game), level, &report));
    ck_assert_int_eq(report.count, 0);
    return loaded;
}

START_TEST(a_changed_enemy_costs_the_player_nothing) {
    struct game *game = start_fight(0);
    game_set_xray(game, true);
    find_thing(game, "custodian")->phase = 2;
    struct game *loaded = load_with_defs(
        game, "[heavy]\nhealth = 189\n[custodian]\nattack-2 = none\n[ammo shells]\ncapacity = 9\n");
    ck_assert_int_eq(find_thing(loaded, "heavy")->health, 189);
    ck_assert_int_eq(find_thing(loaded, "custodian")->phase, 0);
    ck_assert_int_eq(loaded->player.inventory.ammo[AMMO_SHELLS], 9);
    ck_assert(loaded->tally.is_assisted && loaded->tally.ticks == game->tally.ticks);
    ck_assert_mem_eq(&loaded->player.pose, &game->player.pose, sizeof game->player.pose);
}

START_TEST(even_a_changed_role_still_loads_and_plays) {
    struct game *loaded = load_with_defs(
        start_fight(0), "[guard]\nlike = tank\n[lamp]\nlike = heavy\n[barrel]\nlike = armour\n");
    ck_assert_int_eq(find_thing(loaded, "lamp")->state, ENTITY_UNAWARE);
    ck_assert_int_eq(find_thing(loaded, "lamp")->health, 190);
    ck_assert(entity_is_pickup(find_thing(loaded, "barrel")));
    assert_plays_on_the_same(load_with_defs(loaded, ""), 1);
}

START_TEST(missing_fields_have_defaults_and_unknown_ones_are_passed_over) {
    struct report report = {0};
    struct game *game = arena_keep(state_read(span_of("weather rain=yes\n"
                                                      "player y=0.5 mood=fine x=2.25\n"
                                                      "inventory armour=9000 weapon=sling\n"
                                                      "thing is=guard slot=3 x=4\n"
                                                      "thing is=dragon slot=4 x=3\n"),
                                              arena_level("#@...#"), &report));
    ck_assert_int_eq(game->player.pose.x, FIXED(9, 4));
    ck_assert_int_eq(game->player.inventory.health, MAX_HEALTH);
    ck_assert_int_eq(game->player.inventory.armour, MAX_ARMOUR);
    ck_assert(entity_in_cell(game, 4, 0)->health == 40 && !entity_in_cell(game, 3, 0));
    ck_assert(report.count == 2 && strstr(report.entries[1].text, "'dragon'"));
    report_destroy(&report);
}

/* Changes a few values, as someone with an editor could. */
static char *forge(struct span text, struct random *random) {
    static const char *const values[] = {"0",     "1",   "-1", "2147483647", "-2147483648", "32766",
                                         "-9999", "0.9", "11", "yes",        "dying",       "boss"};
    char *forged = calloc(2, text.length), *end = forged;
    ck_assert_ptr_nonnull(forged);
    while (text.length > 0 && text.text[0] != '|') {
        *end++ = *span_take(&text, 1).text;
        if (end[-1] == '=' && random_between(random, 0, 150) == 0) {
            span_take_word(&text, "\n");
            end = stpcpy(end, values[random_between(random, 0, ARRAY_LENGTH(values) - 1)]);
        }
    }
    return forged;
}

START_TEST(a_forged_save_is_refused_or_else_playable) {
    static struct game_sprite sprites[MAX_GAME_SPRITES];
    struct game *original = start_fight(0);
    struct span text = arena_save(original);
    struct random random = {1};
    int loaded = 0, attempts = arena_effort(1000);
    for (int i = 0; i < attempts; i++) {
        struct report report = {0};
        char *forged = forge(text, &random);
        struct game *game = state_read(span_of(forged), original->world.level, &report);
        ck_assert((game == NULL) == (report.error_count > 0));
        if (game) {
            loaded++;
            game_appearance(game, FIXED_HALF);
            game_list_sprites(game, FIXED_HALF, sprites);
            play_at_random(game, i, 60);
            ck_assert_int_le(game->player.inventory.health, MAX_HEALTH);
        }
        game_destroy(game);
        report_destroy(&report);
        free(forged);
    }
    ck_assert(loaded > attempts / 10 && loaded < attempts * 9 / 10);
}

/* Any deliberate change to the rules changes these; it must change them alike on every CPU. */
START_TEST(a_scripted_run_has_a_known_hash) {
    struct game *game = start_fight(1);
    play_at_random(game, 1, 300);
    ck_assert_int_eq(game->outcome, OUTCOME_PLAYING);
    ck_assert_uint_eq(state_hash(game), 2404517574U);
    play_at_random(game, 2, 3000);
    ck_assert_uint_eq(state_hash(game), 176311674U);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_game_loaded_in_mid_fight_plays_on_the_same, 0, 16);
    tcase_add_loop_test(tests, so_does_one_on_any_level, 0, 40);
    tcase_add_test(tests, a_changed_or_cut_save_is_refused);
    tcase_add_test(tests, a_newer_save_is_known_as_newer);
    tcase_add_loop_test(tests, a_save_survives_other_programs_line_endings, 0, 4);
    tcase_add_test(tests, the_header_keeps_any_path);
    tcase_add_test(tests, every_fraction_reads_back_exactly);
    tcase_add_test(tests, a_changed_enemy_costs_the_player_nothing);
    tcase_add_test(tests, even_a_changed_role_still_loads_and_plays);
    tcase_add_test(tests, missing_fields_have_defaults_and_unknown_ones_are_passed_over);
    tcase_add_test(tests, a_forged_save_is_refused_or_else_playable);
    tcase_add_test(tests, a_scripted_run_has_a_known_hash);
}
