#include "platform/sound/pcm.h"

#include <alsa/asoundlib.h>

enum {
    /* Two of dmix's usual periods, the least that it offers. */
    BUFFER_US = 42667,
    LEAST_ROOM_FRAMES = 128,
    STUCK_MS = 500,
    CHANNELS = 2,
};

/* A `struct pcm` is ALSA's own handle. */
static snd_pcm_t *handle_of(struct pcm *pcm) {
    return (snd_pcm_t *)pcm;
}

static void say_nothing(const char *file, int line, const char *function, int code,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

void pcm_silence_library(void) {
    snd_lib_error_set_handler(say_nothing);
}

struct pcm *pcm_open(const char *name, int rate, const char **failure) {
    snd_pcm_t *handle = NULL;
    int status = snd_pcm_open(&handle, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    /* The cached configuration knows only the cards that were there when it was read. */
    snd_config_update_free_global();
    if (status >= 0) {
        status = snd_pcm_set_params(handle, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
                                    CHANNELS, rate, true, BUFFER_US);
        if (status >= 0) {
            return (struct pcm *)handle;
        }
        snd_pcm_close(handle);
    }
    *failure = snd_strerror(status);
    return NULL;
}

void pcm_close(struct pcm *pcm) {
    snd_pcm_close(handle_of(pcm));
}

static bool recover(struct pcm *pcm, long status) {
    return status == -EAGAIN || snd_pcm_recover(handle_of(pcm), (int)status, true) == 0;
}

/* ALSA wakes us only for a whole period, so less than that is filled without waiting. */
int pcm_wait_for_room(struct pcm *pcm) {
    snd_pcm_t *handle = handle_of(pcm);
    long room = snd_pcm_avail_update(handle);
    if (room >= 0 && room < LEAST_ROOM_FRAMES) {
        if (snd_pcm_state(handle) == SND_PCM_STATE_PREPARED) {
            snd_pcm_start(handle);
        }
        int status = snd_pcm_wait(handle, STUCK_MS);
        if (status == 0) {
            return -1;
        }
        room = status < 0 ? status : snd_pcm_avail_update(handle);
    }
    return room >= 0 ? (int)room : recover(pcm, room) ? 0 : -1;
}

bool pcm_write(struct pcm *pcm, const int16_t *samples, int frames) {
    long status = snd_pcm_writei(handle_of(pcm), samples, frames);
    return status >= 0 || recover(pcm, status);
}

void pcm_stop(struct pcm *pcm) {
    snd_pcm_drop(handle_of(pcm));
    snd_pcm_prepare(handle_of(pcm));
}
