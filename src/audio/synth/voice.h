/* One tone as it sounds. All in integers, so it is the same on every CPU. */
#pragma once

#include "audio/format.h"
#include "audio/synth/tone.h"
#include "base/angle.h"
#include "base/random.h"

#include <stdbool.h>

/* One playing of a timbre. */
struct note {
    fixed pitch;      /* multiplies every frequency but the cutoff */
    fixed brightness; /* multiplies the cutoff */
    fixed gain;       /* up to FIXED_ONE */
    fixed pan;        /* -FIXED_ONE is hard left */
    int hold_ms;      /* no tone begins its decay sooner than this */
    uint32_t seed;    /* of its repeats */
};

/* What sets one repeat of a tone apart. Each is a factor. */
struct variation {
    fixed level, pitch, cutoff;
};

/* All zeros is a silent one. */
struct voice {
    const struct tone *tone;
    int age; /* in blocks; negative during the delay */
    int attack_end, hold_end, end;
    fixed level; /* of the envelope, after the latest block */
    struct stereo gain;
    fixed pitch, brightness;
    fixed hz, cutoff_hz;
    angle phase, partner_phase;
    struct random noise;
    fixed held_noise;
    fixed low, band; /* the filter's memory */
    struct random repeats;
    int blocks_to_repeat;
    struct variation variation, next_variation;
};

void voice_start(struct voice *voice, const struct tone *tone, const struct note *note,
                 uint32_t seed);

static inline bool voice_is_sounding(const struct voice *voice) {
    return voice->age < voice->end;
}

/* Adds a sounding voice's next block. */
void voice_mix(struct voice *voice, struct block *out);
