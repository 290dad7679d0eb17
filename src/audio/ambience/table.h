/* What each ambience is made of. None is a recording that loops, so none is ever the same twice. */
#pragma once

#include "audio/synth/tone.h"
#include "base/sound.h"

enum {
    AMBIENCE_TONES = 2
};

extern const struct tone ambience_table[AMBIENCE_COUNT][AMBIENCE_TONES];
