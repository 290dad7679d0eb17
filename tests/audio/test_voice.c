#include "audio/limiter.h"
#include "audio/recording.h"
#include "audio/synth/voice.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

static struct recording heard;

/* All on the left, until the voice ends. */
static void record_tone(struct tone tone, fixed pitch) {
    struct voice voice;
    voice_start(&voice, &tone, &(struct note){pitch, FIXED_ONE, FIXED_ONE, -FIXED_ONE, 0, 1}, 1);
    for (heard.frames = 0; voice_is_sounding(&voice);) {
        struct block block = {0};
        voice_mix(&voice, &block);
        for (int i = 0; i < BLOCK_FRAMES; i++, heard.frames++) {
            heard.samples[heard.frames][LEFT] = (int16_t)(block.frames[i].left / 2);
            heard.samples[heard.frames][RIGHT] = (int16_t)(block.frames[i].right / 2);
        }
    }
}

START_TEST(a_sine_has_its_pitch_level_and_side) {
    record_tone((struct tone)TONE(SINE, 50, 0, 1000, 0, HZ(440)), FIXED(3, 2));
    ck_assert_double_eq_tol(recording_level_at(&heard, 660), 0.5, 0.005);
    ck_assert_double_lt(recording_level_at(&heard, 659), 0.01);
    ck_assert_double_eq(recording_rms(&heard, RIGHT), 0);
}

START_TEST(saws_and_squares_have_their_harmonics) {
    record_tone((struct tone)TONE(SAW, 50, 0, 1000, 0, HZ(200)), FIXED_ONE);
    for (int k = 1; k <= 5; k++) {
        ck_assert_double_eq_tol(recording_level_at(&heard, 200 * k), 1 / (M_PI * k), 0.003);
    }
    record_tone((struct tone)TONE(SQUARE, 50, 0, 1000, 0, HZ(200)), FIXED_ONE);
    for (int k = 1; k <= 5; k++) {
        ck_assert_double_eq_tol(recording_level_at(&heard, 200 * k), k % 2 * 2 / (M_PI * k), 0.003);
    }
}

/* A bare ramp's 22nd harmonic would fold back to 1,800 Hz, at 0.014. */
START_TEST(a_high_saw_does_not_alias) {
    record_tone((struct tone)TONE(SAW, 50, 0, 1000, 0, HZ(2100)), FIXED_ONE);
    ck_assert_double_lt(recording_level_at(&heard, 1800), 0.0005);
}

START_TEST(the_low_filter_falls_by_12_decibels_an_octave) {
    static const int frequencies[] = {100, 1000, 4000};
    for (int i = 0; i < 3; i++) {
        int hz = frequencies[i];
        record_tone((struct tone)TONE(SINE, 50, 0, 1000, 0, HZ(hz), FILTER(LOW, 1000, 0, 0)),
                    FIXED_ONE);
        double expected = 0.5 / sqrt(1 + pow(hz / 1000.0, 4));
        ck_assert_double_eq_tol(recording_level_at(&heard, hz), expected, expected / 6);
    }
}

START_TEST(a_tone_waits_lasts_and_ends_without_a_click) {
    record_tone((struct tone)TONE(SINE, 90, 20, 100, 200, HZ(100), .delay_ms = 40), FIXED_ONE);
    ck_assert_int_eq(heard.frames, 360 * FRAMES_PER_MS);
    int first = 0;
    while (heard.samples[first][LEFT] == 0) {
        first++;
    }
    ck_assert_int_eq(first / FRAMES_PER_MS, 40);
    ck_assert_int_le(abs(heard.samples[heard.frames - 1][LEFT]), 1);
}

START_TEST(a_glide_arrives) {
    record_tone((struct tone)TONE(SINE, 50, 0, 1000, 0, GLIDE(2000, 300, 4)), FIXED_ONE);
    ck_assert_double_gt(recording_level_at(&heard, 300), 0.48);
}

START_TEST(a_repeating_tone_comes_back_on_time_with_silence_between) {
    record_tone((struct tone)TONE(SINE, 50, 0, 990, 0, HZ(1000), .repeat = {200, 8, 0, 0, 0}),
                FIXED_ONE);
    int count = 0;
    for (int i = 0, latest = -AUDIO_RATE; i < heard.frames; i++) {
        if (heard.samples[i][LEFT] != 0) {
            if (i - latest > 100 * FRAMES_PER_MS) {
                ck_assert_int_eq(i / FRAMES_PER_MS / 200, count);
                ck_assert_int_eq(i / FRAMES_PER_MS % 200, 0);
                count++;
            }
            latest = i;
        }
    }
    ck_assert_int_eq(count, 5);
}

START_TEST(the_limiter_holds_any_sound_under_its_ceiling) {
    struct random random = {7};
    struct limiter limiter = {0};
    int peak = 0;
    for (int count = 0; count < 2000; count++) {
        fixed size = FIXED_ONE / 16 << random_between(&random, 0, 9);
        struct block block;
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            block.frames[i].left = random_between(&random, -size, size);
            block.frames[i].right = random_between(&random, -size, size);
        }
        limiter_apply(&limiter, &block);
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            peak = int_max(peak, int_max(abs(block.frames[i].left), abs(block.frames[i].right)));
        }
    }
    ck_assert_int_le(peak, LIMITER_CEILING);
    ck_assert_int_gt(peak, LIMITER_CEILING * 9 / 10);
}

/* Clipping would add odd harmonics. */
START_TEST(the_limiter_turns_down_rather_than_clips) {
    struct limiter limiter = {0};
    for (heard.frames = 0; heard.frames < AUDIO_RATE; heard.frames += BLOCK_FRAMES) {
        struct block block = {0};
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            double turns = 500.0 * (heard.frames + i) / AUDIO_RATE;
            block.frames[i].left = (fixed)(4 * FIXED_ONE * sin(2 * M_PI * turns));
        }
        limiter_apply(&limiter, &block);
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            heard.samples[heard.frames + i][LEFT] = (int16_t)(block.frames[i].left / 2);
        }
    }
    ck_assert_double_eq_tol(recording_level_at(&heard, 500), 0.9, 0.01);
    ck_assert_double_lt(recording_level_at(&heard, 1500), 0.002);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_sine_has_its_pitch_level_and_side);
    tcase_add_test(tests, saws_and_squares_have_their_harmonics);
    tcase_add_test(tests, a_high_saw_does_not_alias);
    tcase_add_test(tests, the_low_filter_falls_by_12_decibels_an_octave);
    tcase_add_test(tests, a_tone_waits_lasts_and_ends_without_a_click);
    tcase_add_test(tests, a_glide_arrives);
    tcase_add_test(tests, a_repeating_tone_comes_back_on_time_with_silence_between);
    tcase_add_test(tests, the_limiter_holds_any_sound_under_its_ceiling);
    tcase_add_test(tests, the_limiter_turns_down_rather_than_clips);
}
