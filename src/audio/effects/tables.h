/* What each of the game's sounds is made of. Every sound is in just one of the tables. */
#pragma once

#include "audio/synth/tone.h"
#include "base/sound.h"

struct sound_effect {
    int jitter; /* each playing's pitch is off by up to this many percent */
    struct timbre timbre;
};

extern const struct sound_effect *const player_effects[SOUND_COUNT];
extern const struct sound_effect *const robot_effects[SOUND_COUNT];
extern const struct sound_effect *const world_effects[SOUND_COUNT];

#define EFFECT(name, jitter, ...)                                                                  \
    [SOUND_##name] = &(const struct sound_effect) {                                                \
        jitter, {                                                                                  \
            { __VA_ARGS__ }                                                                        \
        }                                                                                          \
    }

/* The tones that many effects share. Each takes its level first. */
#define CLICK(level, hz, at_ms)                                                                    \
    TONE(NOISE, level, 0, 2, 30, FILTER(BAND, hz, 0, 0), .resonance = 70, .delay_ms = (at_ms))
#define THUMP(level, from_hz, to_hz, ms, at_ms)                                                    \
    TONE(SINE, level, 0, (ms) / 10, ms, GLIDE(from_hz, to_hz, (ms) / 8), .delay_ms = (at_ms))
#define BLAST(level, from_hz, to_hz, ms)                                                           \
    TONE(NOISE, level, 0, (ms) / 25, ms, FILTER(LOW, from_hz, to_hz, (ms) / 6), .drive = 3)
#define CLANG(level, hz, ms, at_ms)                                                                \
    TONE(SINE, level, 0, 0, ms, HZ(hz), .partner = 2760, .modulation = 45, .delay_ms = (at_ms))
#define CHIME(level, hz, ms, at_ms)                                                                \
    TONE(SINE, level, 2, 10, ms, HZ(hz), .partner = 2000, .modulation = 18, .delay_ms = (at_ms))
#define BEEP(level, hz, ms, at_ms)                                                                 \
    TONE(SQUARE, level, 2, ms, 50, HZ(hz), FILTER(LOW, 3000, 0, 0), .delay_ms = (at_ms))
#define BRASS(hz, ms, at_ms)                                                                       \
    TONE(SAW, 26, 12, ms, 100 + (ms), HZ(hz), .partner = 1006, FILTER(LOW, 4500, 1800, 200),       \
         .delay_ms = (at_ms))

/* A knock about every `every_ms`, each with a ring of its own: stones, or scrap. */
#define CLATTER(level, hz, every_ms, ms, at_ms)                                                    \
    TONE(NOISE, level, 0, (ms) / 4, ms, FILTER(BAND, hz, 0, 0), .resonance = 72, .drive = 2,       \
         .repeat = {every_ms, (every_ms) / 5, 80, 0, 55}, .delay_ms = (at_ms))
#define SPARKS(level, ms, at_ms)                                                                   \
    TONE(NOISE, level, 0, (ms) / 3, ms, HZ(7000), FILTER(BAND, 5000, 0, 0), .drive = 2,            \
         .repeat = {38, 6, 90, 40, 40}, .delay_ms = (at_ms))
/* One resonance of a voice. Two or three, with syllables of one length, seem to speak. */
#define FORMANT(level, hz, formant_hz, syllable_ms, ms)                                            \
    TONE(SAW, level, 4, ms, 260, GLIDE(hz, (hz)*15 / 16, syllable_ms), .partner = 1012,            \
         FILTER(BAND, (formant_hz)*2 / 3, formant_hz, 35), .resonance = 86, .drive = 2,            \
         .repeat = {syllable_ms, syllable_ms, 45, 6, 38})
