/* Saving, loading, and getting the same result on every CPU. */
#include "arena.h"
#include "bot/autopilot.h"
#include "game/appearance.h"
#include "game/save/save.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static char *save(const struct game *game) {
    struct error error;
    char *text = game_save(game, &error);
    ck_assert_ptr_nonnull(text);
    return text;
}

static struct game *load(const struct game *like, const char *text, struct error *error) {
    bool has_restarted;
    return game_load(like->world.level, text, &has_restarted, error);
}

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

START_TEST(a_game_loaded_in_mid_fight_plays_on_the_same) {
    struct error error;
    struct game *game = start_fight(_i);
    fly(game, NULL, 45 * _i);
    char *text = save(game);
    struct game *loaded = arena_keep(load(game, text, &error));
    free(text);
    uint32_t hash_when_saved = game_hash(game);
    ck_assert_uint_eq(game_hash(loaded), hash_when_saved);
    fly(game, loaded, 500);
    play_at_random(game, _i, 500);
    play_at_random(loaded, _i, 500);
    ck_assert_uint_eq(game_hash(loaded), game_hash(game));
    ck_assert_uint_ne(game_hash(game), hash_when_saved);
}

START_TEST(a_changed_or_cut_save_is_refused) {
    struct error error;
    struct game *game = start_fight(0);
    char *text = save(game);
    for (char *at = text; at[1] != '\0'; at++) {
        char original = *at;
        for (int i = 0; i < 2; i++) {
            *at = i == 0 ? '\0' : original == '7' ? '8' : '7';
            if (load(game, text, &error)) {
                ck_abort_msg("damage at byte %td went unnoticed", at - text);
            }
        }
        *at = original;
    }
    free(text);
    ck_assert_str_eq(error.text, "the saved game is damaged");
}

START_TEST(a_newer_save_is_refused_as_newer) {
    struct error error;
    ck_assert_ptr_null(load(arena("#@#"), "raybreach-game 2\nwho knows\n", &error));
    ck_assert_ptr_nonnull(strstr(error.text, "newer"));
}

START_TEST(a_save_survives_windows_line_endings) {
    struct error error;
    struct game *game = start_fight(0);
    char *text = save(game), *converted = calloc(strlen(text) + 1, 2), *end = converted;
    ck_assert_ptr_nonnull(converted);
    for (const char *at = text; *at; at++) {
        end = *at == '\n' ? stpcpy(end, "\r\n") : mempcpy(end, at, 1);
    }
    ck_assert_uint_eq(game_hash(arena_keep(load(game, converted, &error))), game_hash(game));
    free(text);
    free(converted);
}

START_TEST(a_changed_level_starts_again_with_what_was_brought) {
    struct error error;
    bool has_restarted;
    char *text = save(start_fight(0));
    struct game *game = arena_keep(game_load(arena_level("#.@#"), text, &has_restarted, &error));
    free(text);
    ck_assert(has_restarted && game->tally.ticks == 0 && game->difficulty == DIFFICULTY_NORMAL);
    ck_assert_int_eq(game->player.inventory.ammo[AMMO_CHARGES], MAX_CHARGES);
}

static uint32_t hash_bytes(uint32_t hash, uint32_t bytes, int count) {
    for (int i = 0; i < count; i++) {
        hash = (hash ^ (bytes >> 8 * i & 0xff)) * 16777619U;
    }
    return hash;
}

static int32_t forge_number(struct random *random, int32_t number) {
    static const int32_t extremes[] = {0, 1, -1, INT32_MAX, INT32_MIN, 65535, 1 << 25, -(1 << 24)};
    int choice = random_between(random, 0, 15);
    return choice < 8 ? extremes[choice] : (int32_t)((uint32_t)number + choice - 11);
}

/* Changes a few numbers and puts the checksum right, as someone with an editor could. */
static char *forge(const char *text, struct random *random) {
    char *words = strdup(text), *forged = NULL, *rest;
    size_t length;
    FILE *stream = open_memstream(&forged, &length);
    ck_assert(words && stream);
    uint32_t hash = 2166136261U;
    fputs(strtok_r(words, "\n", &rest), stream);
    for (char *word; strcmp(word = strtok_r(NULL, " \n", &rest), "checksum") != 0;) {
        if (*word >= 'a') {
            fprintf(stream, "\n%s", word);
            for (; *word; word++) {
                hash = hash_bytes(hash, (uint8_t)*word, 1);
            }
            continue;
        }
        int32_t number = (int32_t)strtol(word, NULL, 10);
        number = random_between(random, 0, 250) == 0 ? forge_number(random, number) : number;
        hash = hash_bytes(hash, (uint32_t)number, 4);
        fprintf(stream, " %" PRId32, number);
    }
    fprintf(stream, "\nchecksum %" PRId32 "\n", (int32_t)hash);
    fclose(stream);
    free(words);
    return forged;
}

START_TEST(a_forged_save_is_refused_or_else_playable) {
    static struct game_sprite sprites[MAX_GAME_SPRITES];
    struct game *original = start_fight(0);
    char *text = save(original);
    struct random random = {1};
    int loaded = 0, attempts = arena_effort(1000);
    for (int i = 0; i < attempts; i++) {
        struct error error;
        char *forged = forge(text, &random);
        struct game *game = load(original, forged, &error);
        if (game) {
            loaded++;
            game_appearance(game, FIXED_HALF);
            game_list_sprites(game, FIXED_HALF, sprites);
            play_at_random(game, i, 60);
            ck_assert_int_le(game->player.inventory.health, MAX_HEALTH);
        }
        game_destroy(game);
        free(forged);
    }
    free(text);
    ck_assert(loaded > attempts / 10 && loaded < attempts * 9 / 10);
}

/* Any deliberate change to the rules changes these; it must change them alike on every CPU. */
START_TEST(a_scripted_run_has_a_known_hash) {
    struct game *game = start_fight(1);
    play_at_random(game, 1, 300);
    ck_assert_int_eq(game->outcome, OUTCOME_PLAYING);
    ck_assert_uint_eq(game_hash(game), 2505020706U);
    play_at_random(game, 2, 3000);
    ck_assert_uint_eq(game_hash(game), 1887588316U);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_game_loaded_in_mid_fight_plays_on_the_same, 0, 16);
    tcase_add_test(tests, a_changed_or_cut_save_is_refused);
    tcase_add_test(tests, a_newer_save_is_refused_as_newer);
    tcase_add_test(tests, a_save_survives_windows_line_endings);
    tcase_add_test(tests, a_changed_level_starts_again_with_what_was_brought);
    tcase_add_test(tests, a_forged_save_is_refused_or_else_playable);
    tcase_add_test(tests, a_scripted_run_has_a_known_hash);
}
