/* Plays the endless sounds of a place, on voices of their own. */
#pragma once

#include "audio/ambience/table.h"
#include "audio/synth/voice.h"

enum {
    MAX_AMBIENCES = 3 /* at once, which bounds the cost */
};

/* How loud each ambience is in each ear, up to FIXED_ONE. */
struct ambience_levels {
    struct stereo of[AMBIENCE_COUNT];
};

/* All zeros is a silent one. */
struct ambience_player {
    struct ambience_levels levels;
    struct voice voices[AMBIENCE_COUNT][AMBIENCE_TONES];
    struct random random;
};

/* Silences all but the MAX_AMBIENCES loudest. */
void ambience_keep_loudest(struct ambience_levels *levels);

/* Adds the next block, fading towards `wanted`. False if all are silent. */
bool ambience_mix(struct ambience_player *player, const struct ambience_levels *wanted,
                  struct block *out);
