/* How sound is held while it is mixed. A sample is a `fixed`, and FIXED_ONE is full scale. */
#pragma once

#include "base/fixed.h"

enum {
    AUDIO_RATE = 48000, /* frames a second */
    FRAMES_PER_MS = AUDIO_RATE / 1000,
    BLOCK_FRAMES = 64, /* notes start, and envelopes and sweeps move, once a block */
};

struct stereo {
    fixed left, right;
};

struct block {
    struct stereo frames[BLOCK_FRAMES];
};

static inline int blocks_from_ms(int ms) {
    return ms * FRAMES_PER_MS / BLOCK_FRAMES;
}

static inline fixed fixed_from_percent(int percent) {
    return percent * FIXED_ONE / 100;
}
