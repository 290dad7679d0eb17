/* What each of the game's sounds is made of, and how its place colours it. */
#pragma once

#include "audio/synth.h"
#include "base/sound.h"

struct sound_effect {
    int jitter; /* each playing's pitch is off by up to this many percent */
    struct timbre timbre;
};

extern const struct sound_effect effect_table[SOUND_COUNT];

/* `distance` is in tiles; `bearing` is clockwise from ahead. */
void effect_play(struct synth *synth, enum sound sound, fixed distance, angle bearing);
