/* Measures sound. Levels run from 0 to 1 at full scale. */
#pragma once

#include "audio/mixer.h"

enum side {
    LEFT,
    RIGHT
};

enum {
    MAX_RECORDING_FRAMES = 4 * AUDIO_RATE
};

struct recording {
    int frames;
    int16_t samples[MAX_RECORDING_FRAMES][2];
};

/* Each replaces what was there. The second fails the test if the mixer never falls silent. */
void record_ms(struct recording *recording, struct mixer *mixer, int ms);
void record_until_silent(struct recording *recording, struct mixer *mixer);

double recording_peak(const struct recording *recording);
double recording_rms(const struct recording *recording, enum side side);

/* The amplitude of one frequency, on the left. */
double recording_level_at(const struct recording *recording, double hz);

/* The RMS of the steps between samples, over that of the samples: it rises with treble. */
double recording_brightness(const struct recording *recording);

uint32_t recording_hash(const struct recording *recording);
