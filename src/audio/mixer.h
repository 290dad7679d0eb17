/* Effects and music, mixed to 16-bit stereo at AUDIO_RATE.
 *
 * One thread may direct the mixer while another renders; neither ever waits for the other. Nothing
 * here allocates after mixer_create(), and the same calls always give the same samples. */
#pragma once

#include "audio/ambience/ambience.h"
#include "audio/files/sound_bank.h"
#include "base/angle.h"
#include "base/sound.h"

#include <stdbool.h>

struct mixer;

/* NULL when out of memory. It starts with no music, at full volume. */
struct mixer *mixer_create(void);
void mixer_destroy(struct mixer *mixer); /* accepts NULL */

/* For the directing thread. */

struct cue {
    enum sound sound;
    fixed distance; /* tiles from the listener */
    angle bearing;  /* 0 is ahead, clockwise */
};

/* The cue is dropped if many are already waiting to be rendered. */
void mixer_play(struct mixer *mixer, struct cue cue);

/* Where the sounds and music that are files come from. The mixer shares the bank until it has
 * another; NULL changes nothing. Call it now and then, which lets go of the earlier ones. */
void mixer_set_bank(struct mixer *mixer, struct sound_bank *bank);

/* Other music fades out first. Paused music fades out and keeps its place. */
void mixer_set_music(struct mixer *mixer, enum music music, bool is_paused);

/* It follows the volume of effects. It fades out while the music is paused, and unless it is set
 * again within a second. */
void mixer_set_ambience(struct mixer *mixer, struct ambience_levels levels);

/* Percent. Paused music plays for a moment when its volume changes, so that it can be judged. */
void mixer_set_volumes(struct mixer *mixer, int effects, int music);

/* For the rendering thread. */

/* Writes `frames` pairs of left and right. False if all is silent until it is next directed. */
bool mixer_render(struct mixer *mixer, int16_t *samples, int frames);

/* For after a gap: forgets the effects, which would come too late, and fades the music in. */
void mixer_catch_up(struct mixer *mixer);
