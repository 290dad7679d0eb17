/* The instruments and drums. Pitched ones are written at 440 Hz. */
#pragma once

#include "audio/synth/tone.h"

enum instrument {
    BASS_ROUND,
    BASS_ACID,
    BASS_GROWL,
    BASS_DEEP,
    BASS_METAL,
    LEAD_SAW,
    LEAD_HOLLOW,
    LEAD_FLUTE,
    LEAD_FUZZ,
    LEAD_BELL,
    LEAD_REED,
    LEAD_BRASS,
    LEAD_ORGAN,
    LEAD_VIBES,
    PLUCK_SAW,
    PLUCK_GLASS,
    PLUCK_CHUG,
    PLUCK_WOOD,
    PLUCK_PIANO,
    PAD_STRINGS,
    PAD_CHOIR,
    PAD_GLASS,
    INSTRUMENT_COUNT,
};

extern const struct timbre instrument_table[INSTRUMENT_COUNT];

/* `k` kick, `s` snare, `r` rim, `t` tom, `m` anvil, `h` and `o` closed and open hi-hat, `c` crash,
 * `d` drip, `p` piston, `x` shaker. NULL for any other letter. */
const struct timbre *drum_of(char letter);
