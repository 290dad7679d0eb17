/* What is heard of the player's surroundings, and how the mixer plays it. */
#include "app/sound/surroundings.h"
#include "audio/recording.h"
#include "game/arena.h"

#include <stdio.h>

static struct recording heard;

/* Cracked walls hum, and barrels burn. */
static struct game *noisy_arena(const char *map) {
    const char *defs = "[texture cracked]\nambience = hum\n[barrel]\nambience = fire";
    return arena_start(arena_level_with_defs(defs, map), (struct game_options){0});
}

static fixed loudness(const struct game *game, enum ambience ambience) {
    struct stereo level = surroundings_listen(game).of[ambience];
    return level.left + level.right;
}

static fixed loudness_in(const char *row, enum ambience ambience) {
    char map[64];
    snprintf(map, sizeof map, "##########\n%s\n##########", row);
    return loudness(noisy_arena(map), ambience);
}

START_TEST(a_source_fades_with_distance) {
    ck_assert_int_gt(loudness_in("#@%.......", AMBIENCE_HUM),
                     2 * loudness_in("#@....%...", AMBIENCE_HUM));
    ck_assert_int_gt(loudness_in("#@....%...", AMBIENCE_HUM), 0);
    ck_assert_int_eq(loudness_in("#@.......%", AMBIENCE_HUM), 0);
}

START_TEST(walls_and_shut_doors_keep_sound_out) {
    ck_assert_int_eq(loudness_in("#@#o######", AMBIENCE_FIRE), 0);
    ck_assert_int_gt(loudness(noisy_arena("#####\n#@#o#\n#...#\n#####"), AMBIENCE_FIRE), 0);
    struct game *game = noisy_arena("#####\n#@|o#\n#####");
    ck_assert_int_eq(loudness(game, AMBIENCE_FIRE), 0);
    run(game, PRESS(COMMAND_USE), 20);
    ck_assert_int_gt(loudness(game, AMBIENCE_FIRE), 0);
}

START_TEST(a_source_has_a_side_and_ends_with_its_thing) {
    struct game *game = noisy_arena("#######\n#@...o#\n#######");
    game_place_player(game, cell_centre(1), cell_centre(1), 0);
    struct stereo level = surroundings_listen(game).of[AMBIENCE_FIRE];
    ck_assert_int_gt(level.right, 3 * level.left);
    game_place_player(game, cell_centre(1), cell_centre(1), ANGLE_QUARTER_TURN);
    run(game, PRESS(COMMAND_FIRE), TICKS_PER_SECOND);
    ck_assert_int_eq(loudness(game, AMBIENCE_FIRE), 0);
}

START_TEST(wind_blows_under_the_sky) {
    ck_assert_int_eq(loudness_in("#@.#######", AMBIENCE_WIND), 0);
    ck_assert_int_gt(loudness(noisy_arena("@."), AMBIENCE_WIND), FIXED_HALF);
}

START_TEST(levels_stay_in_range_anywhere) {
    struct random random = {_i};
    struct game *game = arena_start(arena_campaign_level(_i), (struct game_options){0});
    const struct grid *grid = &game->world.grid;
    int audible = 0;
    for (int count = 0; count < 200; count++) {
        game_place_player(game, random_between(&random, 0, fixed_from_int(grid->width) - 1),
                          random_between(&random, 0, fixed_from_int(grid->height) - 1),
                          random_next(&random));
        struct ambience_levels levels = surroundings_listen(game);
        for (int i = 0; i < AMBIENCE_COUNT; i++) {
            ck_assert_uint_le((uint32_t)levels.of[i].left | (uint32_t)levels.of[i].right,
                              FIXED_ONE);
            audible += levels.of[i].left > 0;
        }
    }
    ck_assert_int_gt(audible, 0);
}

START_TEST(only_the_loudest_are_kept) {
    struct ambience_levels levels;
    for (int i = 0; i < AMBIENCE_COUNT; i++) {
        levels.of[i] = (struct stereo){AMBIENCE_COUNT - i, 0};
    }
    ambience_keep_loudest(&levels);
    for (int i = 0; i < AMBIENCE_COUNT; i++) {
        ck_assert_int_eq(levels.of[i].left > 0, i != AMBIENCE_NONE && i <= MAX_AMBIENCES);
    }
}

static struct mixer *mixer_with(enum ambience ambience) {
    struct mixer *mixer = mixer_create();
    ck_assert_ptr_nonnull(mixer);
    struct ambience_levels levels = {0};
    levels.of[ambience].left = FIXED_ONE;
    mixer_set_ambience(mixer, levels);
    return mixer;
}

START_TEST(each_is_quiet_keeps_its_side_and_ends_when_left_alone) {
    struct mixer *mixer = mixer_with(_i);
    record_until_silent(&heard, mixer);
    ck_assert_int_gt(heard.frames, AUDIO_RATE);
    ck_assert_double_gt(recording_peak(&heard), 0.01);
    ck_assert_double_lt(recording_peak(&heard), 0.2);
    ck_assert_double_gt(recording_rms(&heard, LEFT), 4 * recording_rms(&heard, RIGHT));
    mixer_destroy(mixer);
}

START_TEST(it_fades_in_and_heeds_the_volume_and_the_pause) {
    struct mixer *mixer = mixer_with(AMBIENCE_HUM);
    record_ms(&heard, mixer, 40);
    double first = recording_peak(&heard);
    record_ms(&heard, mixer, 360);
    ck_assert_double_gt(recording_peak(&heard), 4 * first);
    mixer_set_volumes(mixer, 0, 100);
    record_ms(&heard, mixer, 4);
    record_ms(&heard, mixer, 20);
    ck_assert_double_eq(recording_peak(&heard), 0);
    mixer_set_music(mixer, MUSIC_NONE, true);
    record_until_silent(&heard, mixer);
    ck_assert_int_lt(heard.frames, AUDIO_RATE);
    mixer_destroy(mixer);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_test(tests, a_source_fades_with_distance);
    tcase_add_test(tests, walls_and_shut_doors_keep_sound_out);
    tcase_add_test(tests, a_source_has_a_side_and_ends_with_its_thing);
    tcase_add_test(tests, wind_blows_under_the_sky);
    tcase_add_loop_test(tests, levels_stay_in_range_anywhere, 4, 7);
    tcase_add_test(tests, only_the_loudest_are_kept);
    tcase_add_loop_test(tests, each_is_quiet_keeps_its_side_and_ends_when_left_alone,
                        AMBIENCE_NONE + 1, AMBIENCE_COUNT);
    tcase_add_test(tests, it_fades_in_and_heeds_the_volume_and_the_pause);
}
