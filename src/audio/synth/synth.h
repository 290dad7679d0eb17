/* A fixed number of voices, and an echo that they share. */
#pragma once

#include "audio/synth/voice.h"

enum {
    SYNTH_VOICES = 28,
    MAX_ECHO_FRAMES = 1 << 15,
};

struct echo {
    int frames;   /* to the repeat on the right; the one on the left takes two thirds of that */
    fixed amount; /* of each repeat, next to the one before */
};

/* All zeros is a silent one with no echo. */
struct synth {
    struct voice voices[SYNTH_VOICES];
    struct random random;
    struct echo echo;
    int tail_frames; /* until the echo has died away */
    unsigned position;
    fixed rumble, dulled; /* the memory of the echo's two filters */
    fixed line[MAX_ECHO_FRAMES];
};

/* With no voice free, each tone takes the quietest. */
void synth_play(struct synth *synth, const struct timbre *timbre, const struct note *note);

/* Writes the next block. False once there is nothing left to hear. */
bool synth_mix(struct synth *synth, struct block *out);

/* The same, adding to a block whose own sound, if it has any, echoes too. */
bool synth_mix_over(struct synth *synth, struct block *out, bool has_sound);

/* Ends every voice, and the echo, at once. */
void synth_silence(struct synth *synth);
