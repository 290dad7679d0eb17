#include "audio/recording.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

#define FULL_SCALE 32768.0

void record_ms(struct recording *recording, struct mixer *mixer, int ms) {
    recording->frames = ms * FRAMES_PER_MS;
    ck_assert_int_le(recording->frames, MAX_RECORDING_FRAMES);
    mixer_render(mixer, (int16_t *)recording->samples, recording->frames);
}

void record_until_silent(struct recording *recording, struct mixer *mixer) {
    bool is_audible = true;
    int16_t *samples = (int16_t *)recording->samples;
    for (recording->frames = 0; is_audible && recording->frames < MAX_RECORDING_FRAMES;
         recording->frames += BLOCK_FRAMES) {
        is_audible = mixer_render(mixer, samples + 2 * recording->frames, BLOCK_FRAMES);
    }
    ck_assert(!is_audible);
}

double recording_peak(const struct recording *recording) {
    int peak = 0;
    for (int i = 0; i < recording->frames; i++) {
        const int16_t *frame = recording->samples[i];
        peak = int_max(peak, int_max(abs(frame[LEFT]), abs(frame[RIGHT])));
    }
    return peak / FULL_SCALE;
}

double recording_rms(const struct recording *recording, enum side side) {
    double sum = 0;
    for (int i = 0; i < recording->frames; i++) {
        sum += recording->samples[i][side] * recording->samples[i][side];
    }
    return sqrt(sum / recording->frames) / FULL_SCALE;
}

/* Goertzel's recurrence. */
double recording_level_at(const struct recording *recording, double hz) {
    double turn = 2 * cos(2 * M_PI * hz / AUDIO_RATE);
    double latest = 0;
    double before = 0;
    for (int i = 0; i < recording->frames; i++) {
        double next = recording->samples[i][LEFT] + turn * latest - before;
        before = latest;
        latest = next;
    }
    double power = latest * latest + before * before - turn * latest * before;
    return 2 * sqrt(power) / recording->frames / FULL_SCALE;
}

double recording_brightness(const struct recording *recording) {
    double sum = 0;
    for (int i = 1; i < recording->frames; i++) {
        double step = recording->samples[i][LEFT] - recording->samples[i - 1][LEFT];
        sum += step * step;
    }
    return sqrt(sum / recording->frames) / FULL_SCALE / recording_rms(recording, LEFT);
}

uint32_t recording_hash(const struct recording *recording) {
    uint32_t hash = 0;
    for (int i = 0; i < recording->frames; i++) {
        hash = hash * 31 + (uint16_t)recording->samples[i][LEFT];
        hash = hash * 31 + (uint16_t)recording->samples[i][RIGHT];
    }
    return hash;
}
