/* The band. Pitched instruments are written at 440 Hz. */
#pragma once

#include "audio/tone.h"

enum instrument {
    BASS_ROUND,
    BASS_ACID,
    BASS_GROWL,
    LEAD_SAW,
    LEAD_HOLLOW,
    LEAD_FLUTE,
    LEAD_FUZZ,
    LEAD_BELL,
    PLUCK_SAW,
    PLUCK_GLASS,
    PLUCK_CHUG,
    PAD,
    INSTRUMENT_COUNT,
};

extern const struct timbre instrument_table[INSTRUMENT_COUNT];

/* `k` kick, `s` snare, `r` rim, `t` tom, `m` anvil, `h` and `o` closed and open hi-hat, `c` crash.
 * NULL for any other letter. */
const struct timbre *drum_of(char letter);
