/* The best sound device that will open, fed from a thread of its own.
 *
 * It never prints, and never makes the caller wait for the device. A card that is missing, busy or
 * unplugged is tried again every few seconds during play. While a lesser one stands in, the
 * better ones are tried again at each change of mode. */
#pragma once

#include "base/error.h"
#include "platform/sound_devices.h"

/* Both functions are called on the speaker's thread. */
struct speaker_source {
    void *context;
    int rate; /* frames a second */
    /* Writes `frames` pairs of left and right. False when it has nothing more to play. */
    bool (*fill)(void *context, int16_t *samples, int frames);
    /* Follows a time in which nothing could be heard. */
    void (*catch_up)(void *context);
};

enum speaker_mode {
    SPEAKER_RELEASED, /* silent and asleep, with the device closed */
    SPEAKER_RESTING,  /* plays what the source has, then sleeps unless a monitor listens */
    SPEAKER_PLAYING,  /* plays silence too, since stopping a card can click */
};

struct speaker;

/* It starts released. NULL when built without ALSA, or if no thread can be started. */
struct speaker *speaker_open(struct speaker_source source);

/* The source is not called once this has returned. */
void speaker_close(struct speaker *speaker);

/* Cheap when the mode is the same. */
void speaker_set_mode(struct speaker *speaker, enum speaker_mode mode);

/* Cheap when the route is the same. */
void speaker_set_route(struct speaker *speaker, const struct sound_route *route);

/* True once for a chosen device that would not open. */
bool speaker_take_problem(struct speaker *speaker, struct error *problem);

/* Says that the source has something new. */
void speaker_wake(struct speaker *speaker);
