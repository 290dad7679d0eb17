#include "audio/limiter.h"

#include <stdlib.h>

enum {
    RELEASE_BLOCKS = 128 /* to win back two thirds of the gain */
};

static fixed safe_gain(const struct block *block) {
    fixed peak = LIMITER_CEILING;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        peak = int_max(peak, int_max(abs(block->frames[i].left), abs(block->frames[i].right)));
    }
    return fixed_div(LIMITER_CEILING, peak);
}

/* The gain ramps between two values that are both safe for the block that goes out. */
void limiter_apply(struct limiter *limiter, struct block *block) {
    fixed from = FIXED_ONE - limiter->reduction;
    fixed released = FIXED_ONE - limiter->reduction * (RELEASE_BLOCKS - 1) / RELEASE_BLOCKS;
    fixed to = int_min(released, int_min(safe_gain(&limiter->delayed), safe_gain(block)));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        fixed gain = from + (to - from) * i / BLOCK_FRAMES;
        struct stereo frame = limiter->delayed.frames[i];
        limiter->delayed.frames[i] = block->frames[i];
        block->frames[i] =
            (struct stereo){fixed_mul(frame.left, gain), fixed_mul(frame.right, gain)};
    }
    limiter->reduction = FIXED_ONE - to;
}
