#include "audio/recording.h"
#include "base/random.h"
#include "support/suite.h"

static struct recording heard;
static struct mixer *mixer;

static void create_mixer(void) {
    mixer = mixer_create();
    ck_assert_ptr_nonnull(mixer);
}

static void destroy_mixer(void) {
    mixer_destroy(mixer);
}

static void renew_mixer(void) {
    destroy_mixer();
    create_mixer();
}

static void record_cue(enum sound sound, int tiles, int degrees) {
    renew_mixer();
    mixer_play(mixer, (struct cue){sound, fixed_from_int(tiles), ANGLE_DEGREES(degrees)});
    record_until_silent(&heard, mixer);
}

START_TEST(every_sound_is_audible_at_once_and_unlike_the_rest) {
    uint32_t hashes[SOUND_COUNT];
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        record_cue(sound, 0, 0);
        ck_assert_msg(recording_peak(&heard) > 0.08, "sound %d is faint", sound);
        ck_assert_int_lt(heard.frames, 3 * AUDIO_RATE);
        hashes[sound] = recording_hash(&heard);
        for (int other = 0; other < sound; other++) {
            ck_assert_uint_ne(hashes[sound], hashes[other]);
        }
        heard.frames = 10 * FRAMES_PER_MS;
        ck_assert_msg(recording_peak(&heard) > 0.002, "sound %d starts late", sound);
    }
}

START_TEST(a_sound_comes_from_its_side) {
    record_cue(SOUND_ENEMY_SHOT, 4, 90);
    ck_assert_double_gt(recording_rms(&heard, RIGHT), 3 * recording_rms(&heard, LEFT));
    record_cue(SOUND_ENEMY_SHOT, 4, 270);
    ck_assert_double_gt(recording_rms(&heard, LEFT), 3 * recording_rms(&heard, RIGHT));
    record_cue(SOUND_ENEMY_SHOT, 4, 0);
    ck_assert_double_eq_tol(recording_rms(&heard, LEFT) / recording_rms(&heard, RIGHT), 1, 0.05);
    record_cue(SOUND_ENEMY_SHOT, 0, 90);
    ck_assert_double_eq_tol(recording_rms(&heard, LEFT) / recording_rms(&heard, RIGHT), 1, 0.05);
}

START_TEST(distance_quietens_and_dulls) {
    record_cue(SOUND_ENEMY_SHOT, 2, 0);
    double near = recording_rms(&heard, LEFT);
    double brightness = recording_brightness(&heard);
    record_cue(SOUND_ENEMY_SHOT, 2, 180);
    ck_assert_double_lt(recording_brightness(&heard), 0.9 * brightness);
    record_cue(SOUND_ENEMY_SHOT, 26, 0);
    ck_assert_double_eq_tol(recording_rms(&heard, LEFT) / near, 0.22, 0.05);
    ck_assert_double_lt(recording_brightness(&heard), 0.7 * brightness);
}

START_TEST(pitch_varies_only_where_it_should) {
    double lowest = 1;
    double highest = 0;
    for (int i = 0; i < 8; i++) {
        mixer_play(mixer, (struct cue){.sound = SOUND_MENU_MOVE});
        record_ms(&heard, mixer, 60);
        ck_assert_double_gt(recording_level_at(&heard, 880), 2 * recording_level_at(&heard, 830));
        mixer_catch_up(mixer);
        mixer_play(mixer, (struct cue){.sound = SOUND_ENEMY_WIND_UP});
        record_ms(&heard, mixer, 400);
        double level = recording_level_at(&heard, 960);
        lowest = level < lowest ? level : lowest;
        highest = level > highest ? level : highest;
        mixer_catch_up(mixer);
    }
    ck_assert_double_gt(highest, 1.2 * lowest);
}

START_TEST(of_many_alike_only_the_nearest_plays) {
    record_cue(SOUND_RICOCHET, 3, 0);
    uint32_t alone = recording_hash(&heard);
    renew_mixer();
    for (int i = 0; i < 9; i++) {
        mixer_play(mixer, (struct cue){SOUND_RICOCHET, fixed_from_int(3 + (i + 4) % 9), 0});
    }
    record_until_silent(&heard, mixer);
    ck_assert_uint_eq(recording_hash(&heard), alone);
}

START_TEST(half_the_volume_is_a_quarter_of_the_level) {
    record_cue(SOUND_SECRET, 0, 0);
    double full = recording_peak(&heard);
    for (int volume = 0; volume <= 50; volume += 50) {
        renew_mixer();
        mixer_set_volumes(mixer, volume, 100);
        mixer_play(mixer, (struct cue){.sound = SOUND_SECRET});
        record_until_silent(&heard, mixer);
        ck_assert_double_eq_tol(recording_peak(&heard), full * volume / 200, 1e-4);
    }
}

/* The same calls in the same order, with the rendering cut into `pieces` each time. */
static uint32_t record_battle(int pieces) {
    enum {
        ROUND_FRAMES = 840
    };
    struct random random = {1};
    renew_mixer();
    mixer_set_music(mixer, MUSIC_BOSS, false);
    for (heard.frames = 0; heard.frames < 2 * AUDIO_RATE;) {
        for (int i = random_between(&random, 0, 80); i > 0; i--) {
            struct cue cue = {.sound = random_between(&random, 0, SOUND_COUNT - 1)};
            cue.distance = random_between(&random, 0, FIXED(28, 1));
            cue.bearing = random_next(&random);
            mixer_play(mixer, cue);
        }
        for (int i = 0; i < pieces; i++, heard.frames += ROUND_FRAMES / pieces) {
            mixer_render(mixer, (int16_t *)heard.samples + 2 * heard.frames, ROUND_FRAMES / pieces);
        }
    }
    return recording_hash(&heard);
}

START_TEST(a_battle_is_loud_unclipped_and_repeatable) {
    ck_assert_uint_eq(record_battle(1), record_battle(24));
    ck_assert_double_le(recording_peak(&heard), 0.901);
    ck_assert_double_gt(recording_rms(&heard, LEFT), 0.1);
}

START_TEST(catching_up_forgets_what_was_missed) {
    mixer_set_music(mixer, MUSIC_TITLE, false);
    mixer_play(mixer, (struct cue){.sound = SOUND_EXPLOSION});
    record_ms(&heard, mixer, 101);
    mixer_play(mixer, (struct cue){.sound = SOUND_PISTOL});
    mixer_set_music(mixer, MUSIC_TITLE, true);
    mixer_catch_up(mixer);
    record_ms(&heard, mixer, 300);
    ck_assert_double_eq(recording_peak(&heard), 0);
}

START_TEST(paused_music_is_silent_but_for_a_change_of_volume) {
    mixer_set_music(mixer, MUSIC_TITLE, false);
    record_ms(&heard, mixer, 500);
    mixer_set_music(mixer, MUSIC_TITLE, true);
    record_until_silent(&heard, mixer);
    ck_assert_int_lt(heard.frames, AUDIO_RATE / 2);

    mixer_set_volumes(mixer, 100, 90);
    record_until_silent(&heard, mixer);
    ck_assert_int_gt(heard.frames, AUDIO_RATE);
    ck_assert_double_gt(recording_rms(&heard, LEFT), 0.05);
}

START_TEST(other_music_follows_a_fade) {
    mixer_set_music(mixer, MUSIC_ENDING, false);
    record_ms(&heard, mixer, 500);
    mixer_set_music(mixer, MUSIC_BOSS, false);
    record_ms(&heard, mixer, 332);
    record_ms(&heard, mixer, 16);
    ck_assert_double_lt(recording_peak(&heard), 0.03);
    record_ms(&heard, mixer, 1000);
    ck_assert_double_gt(recording_rms(&heard, LEFT), 0.1);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, create_mixer, destroy_mixer);
    tcase_add_test(tests, every_sound_is_audible_at_once_and_unlike_the_rest);
    tcase_add_test(tests, a_sound_comes_from_its_side);
    tcase_add_test(tests, distance_quietens_and_dulls);
    tcase_add_test(tests, pitch_varies_only_where_it_should);
    tcase_add_test(tests, of_many_alike_only_the_nearest_plays);
    tcase_add_test(tests, half_the_volume_is_a_quarter_of_the_level);
    tcase_add_test(tests, a_battle_is_loud_unclipped_and_repeatable);
    tcase_add_test(tests, catching_up_forgets_what_was_missed);
    tcase_add_test(tests, paused_music_is_silent_but_for_a_change_of_volume);
    tcase_add_test(tests, other_music_follows_a_fade);
}
