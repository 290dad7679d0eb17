/* Takes the place of speaker.c in a build without ALSA. With no speaker, only opening is called. */
#include "platform/speaker.h"

#include <stddef.h>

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

void speaker_wake(struct speaker *speaker) {
    (void)speaker;
}
