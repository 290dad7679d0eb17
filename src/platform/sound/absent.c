/* Takes the place of this folder in a build without ALSA. */
#include "platform/speaker.h"

#include <stddef.h>

void sound_outputs_find(struct sound_outputs *outputs) {
    outputs->count = 0;
}

bool sound_route_try(const struct sound_route *route,
                     void (*report)(void *context, const char *device, const char *failure),
                     void *context) {
    (void)route;
    report(context, "default", "this build has no sound");
    return false;
}

struct speaker *speaker_open(struct speaker_source source) {
    (void)source;
    return NULL;
}

void speaker_close(struct speaker *speaker) {
    (void)speaker;
}

void speaker_set_mode(struct speaker *speaker, enum speaker_mode mode) {
    (void)speaker, (void)mode;
}

void speaker_set_route(struct speaker *speaker, const struct sound_route *route) {
    (void)speaker, (void)route;
}

bool speaker_take_problem(struct speaker *speaker, struct error *problem) {
    (void)speaker, (void)problem;
    return false;
}

void speaker_wake(struct speaker *speaker) {
    (void)speaker;
}
