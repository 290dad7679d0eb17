/* The light on a surface, which the world works out and the renderer multiplies texels by. */
#pragma once

#include <stdint.h>

enum channel {
    CHANNEL_BLUE,
    CHANNEL_GREEN,
    CHANNEL_RED,
    CHANNEL_GLOW, /* the least that a glowing texel gets of each colour */
    CHANNEL_COUNT,
    COLOUR_COUNT = CHANNEL_GLOW,
};

enum {
    /* Light is stored in these units, a byte a channel, and so has room for nearly double. */
    SAMPLE_ONE = 128,
    MAX_SAMPLE = 240,
    /* A sample is multiplied by its clarity, which fog lessens, and a quarter of that is a light.
     * (31 * LIGHT_ONE + 512) / 1024 is 255, so LIGHT_ONE shows a texel as it was painted. */
    CLARITY_FULL = 263,
    LIGHT_ONE = SAMPLE_ONE * CLARITY_FULL / 4,
};

struct light {
    union {
        int16_t channels[CHANNEL_COUNT];
        uint64_t all; /* with the first channel lowest */
    };
};

/* Green and red change places, so that one shift can spread all four. */
#define SAMPLE(blue, green, red, glow)                                                             \
    ((blue) | (red) << 8 | (green) << 16 | (uint32_t)(glow) << 24)
#define SAMPLE_FULL SAMPLE(SAMPLE_ONE, SAMPLE_ONE, SAMPLE_ONE, SAMPLE_ONE)

/* Gives each channel 16 bits, in their order, so that one multiplication scales them all. */
static inline uint64_t sample_spread(uint32_t sample) {
    return (sample | (uint64_t)sample << 24) & 0x00ff00ff00ff00ff;
}

/* From spread samples, times weights that add up to the clarity. */
static inline struct light light_from_total(uint64_t total) {
    return (struct light){.all = total >> 2 & 0x3fff3fff3fff3fff};
}

static inline struct light light_from_sample(uint32_t sample, int clarity) {
    return light_from_total(sample_spread(sample) * (uint32_t)clarity);
}

/* Of 0xRRGGBB. */
static inline int rgb_channel(uint32_t rgb, int channel) {
    return (int)(rgb >> 8 * channel & 0xff);
}
