/* One ALSA device, for 16-bit stereo. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct pcm;

/* ALSA would otherwise print its complaints over the game. */
void pcm_silence_library(void);

/* NULL if it will not open, and then `failure` says why. */
struct pcm *pcm_open(const char *name, int rate, const char **failure);
void pcm_close(struct pcm *pcm);

/* How many frames can be written, which may be none; -1 if the device is lost or stuck. Like the
 * next, it recovers from an underrun or a suspend. */
int pcm_wait_for_room(struct pcm *pcm);

/* False if the device is lost. Playing starts when the buffer is full. */
bool pcm_write(struct pcm *pcm, const int16_t *samples, int frames);

/* Empties the buffer and stops, until more is written. */
void pcm_stop(struct pcm *pcm);
