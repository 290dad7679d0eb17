/* Turns loud passages down just before they would clip, and back up slowly. */
#pragma once

#include "audio/format.h"

#define LIMITER_CEILING FIXED(9, 10)

/* All zeros is a fresh one. */
struct limiter {
    struct block delayed;
    fixed reduction; /* 0 leaves the sound alone */
};

/* Takes a block and gives back the one before, with no sample beyond the ceiling. */
void limiter_apply(struct limiter *limiter, struct block *block);
