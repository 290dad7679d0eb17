/* Plays one of the game's sounds, coloured by its place. */
#pragma once

#include "audio/synth/synth.h"
#include "base/sound.h"

/* `distance` is in tiles; `bearing` is clockwise from ahead. */
void effect_play(struct synth *synth, enum sound sound, fixed distance, angle bearing);

/* The same place's effect on a sound from a file. */
struct stereo effect_gain(fixed distance, angle bearing);
