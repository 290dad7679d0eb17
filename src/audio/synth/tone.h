/* The synthesiser's parameters. Every effect, drum and instrument is a few tones played together.
 *
 *     oscillators -> filter -> drive -> envelope
 *
 * A field left at zero has no effect. */
#pragma once

#include <stdint.h>

enum wave {
    WAVE_SINE, /* its partner modulates its phase, for bells and metal */
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_NOISE, /* white, or with a pitch, held for a cycle at a time, which crunches */
};

enum filter {
    FILTER_NONE,
    FILTER_LOW,
    FILTER_BAND,
    FILTER_HIGH,
};

/* Closes about two thirds of what is left between `from` and `to` in every `ms`. */
struct sweep {
    int16_t from, to, ms;
};

/* The level rises in a line, holds, then falls as a cube. */
struct envelope {
    int16_t attack_ms, hold_ms, decay_ms;
};

struct wobble {
    int16_t hz;
    int16_t pitch; /* thousandths either way */
    int16_t level; /* percent taken away at the trough */
};

/* Starts the tone again and again within its envelope, a little differently each time: falling
 * stones, beeps or syllables. The tones of one note share their chances of time, level and pitch.
 */
struct repeat {
    int16_t ms;
    int16_t fade_ms;    /* each loses two thirds in this time; at 0, one drifts into the next */
    int16_t unevenness; /* percent that the time may be off by, and that the level may lose */
    int16_t pitch;      /* percent either way */
    int16_t cutoff;     /* percent either way */
};

struct tone {
    enum wave wave;
    int16_t level; /* percent; a tone with none ends a timbre */
    struct envelope envelope;
    struct sweep hz;
    int16_t delay_ms;
    int16_t partner;    /* a second oscillator's pitch, in thousandths of the first's */
    int16_t modulation; /* how far a sine's partner bends it: percent of a turn, fading with it */
    enum filter filter;
    struct sweep cutoff_hz; /* up to 8000 */
    int16_t resonance;      /* percent */
    int16_t drive;          /* gain into a soft clipper, in whole multiples */
    struct wobble wobble;
    struct repeat repeat;
};

enum {
    MAX_TIMBRE_TONES = 8
};

struct timbre {
    struct tone tones[MAX_TIMBRE_TONES];
};

/* For the tables: what every tone has, then any other fields by name. */
#define TONE(shape, percent, attack_ms, hold_ms, decay_ms, ...)                                    \
    {                                                                                              \
        .wave = WAVE_##shape, .level = (percent), .envelope = {attack_ms, hold_ms, decay_ms},      \
        __VA_ARGS__                                                                                \
    }
#define HZ(hz_) .hz = {.from = (hz_)}
#define GLIDE(from, to, ms) .hz = {from, to, ms}
#define FILTER(kind, from, to, ms) .filter = FILTER_##kind, .cutoff_hz = {from, to, ms}
