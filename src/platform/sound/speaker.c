#include "platform/speaker.h"

#include "base/clock.h"
#include "base/fixed.h"
#include "base/thread.h"
#include "platform/sound/pcm.h"
#include "platform/sound/route.h"

#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    CHUNK_FRAMES = 512,
    NO_TIMEOUT = -1,
    FIRST_RETRY_MS = 250,
    SLOWEST_RETRY_MS = 8000,
    LINGER_MS = 100, /* of silence before resting, by when the last sound has left the buffer */
    MAX_LEAD_MS = 100,
    CLOSE_PATIENCE_MS = 250,
};

struct speaker {
    struct speaker_source source;
    pthread_t thread;
    int wake_fd;
    atomic_int mode;
    atomic_bool is_closing;
    atomic_bool is_on_fallback;  /* a better device would not open */
    pthread_mutex_t source_lock; /* held while the source runs, and to set `is_closing` */

    pthread_mutex_t route_lock; /* for the next two */
    struct sound_route route;
    struct error problem; /* with the chosen device; empty if there is none to tell */
    atomic_bool should_reopen;

    /* The thread's own. */
    struct pcm *pcm;
    struct sound_device reported_device; /* the latest that a problem was told of */
    bool must_keep_running;
    int retry_ms;
    int silent_frames;
    int64_t soonest_ns; /* when a card at twice its rate would have played what it was given */
};

static void sleep_until_woken(struct speaker *speaker, int timeout_ms) {
    eventfd_t wakings = 0;
    if (poll(&(struct pollfd){.fd = speaker->wake_fd, .events = POLLIN}, 1, timeout_ms) > 0) {
        eventfd_read(speaker->wake_fd, &wakings);
    }
}

static void note_problem(struct speaker *speaker, struct sound_device device, const char *failure) {
    if (strcmp(device.name, speaker->reported_device.name) != 0) {
        speaker->reported_device = device;
        pthread_mutex_lock(&speaker->route_lock);
        error_set(&speaker->problem, "sound device '%s': %s", device.name, failure);
        pthread_mutex_unlock(&speaker->route_lock);
    }
}

static void open_best_device(struct speaker *speaker) {
    pthread_mutex_lock(&speaker->route_lock);
    struct sound_route route = speaker->route;
    pthread_mutex_unlock(&speaker->route_lock);

    struct sound_ranking ranking = sound_route_rank(&route);
    /* A television takes a second or two to find a stream again, and would swallow menu sounds. */
    speaker->must_keep_running = ranking.has_monitor;
    for (int i = 0; i < ranking.count && speaker->pcm == NULL; i++) {
        const char *failure = NULL;
        speaker->pcm = pcm_open(ranking.devices[i].name, speaker->source.rate, &failure);
        speaker->is_on_fallback = i > 0;
        if (speaker->pcm == NULL && strcmp(ranking.devices[i].name, route.chosen.name) == 0) {
            note_problem(speaker, route.chosen, failure);
        }
    }
}

static bool open_device(struct speaker *speaker) {
    open_best_device(speaker);
    pthread_mutex_lock(&speaker->source_lock);
    if (speaker->pcm != NULL && !speaker->is_closing) {
        speaker->source.catch_up(speaker->source.context);
    }
    pthread_mutex_unlock(&speaker->source_lock);
    return speaker->pcm != NULL;
}

static void close_device(struct speaker *speaker) {
    if (speaker->pcm != NULL) {
        pcm_close(speaker->pcm);
        speaker->pcm = NULL;
    }
}

/* A default device of ALSA's `null` type never blocks, and would take a whole core. */
static void keep_pace(struct speaker *speaker, int frames) {
    int64_t now_ns = clock_now_ns();
    speaker->soonest_ns = (speaker->soonest_ns > now_ns ? speaker->soonest_ns : now_ns) +
                          frames * NS_PER_SECOND / speaker->source.rate / 2;
    if (speaker->soonest_ns - now_ns > MAX_LEAD_MS * NS_PER_MS) {
        poll(NULL, 0, MAX_LEAD_MS);
    }
}

/* Asks the source only once there is room, so that what it gives is heard as soon as can be. */
static bool play_chunk(struct speaker *speaker) {
    int frames = int_min(pcm_wait_for_room(speaker->pcm), CHUNK_FRAMES);
    if (frames <= 0) {
        return frames == 0;
    }
    int16_t samples[2 * CHUNK_FRAMES] = {0};
    pthread_mutex_lock(&speaker->source_lock);
    bool is_audible =
        !speaker->is_closing && speaker->source.fill(speaker->source.context, samples, frames);
    pthread_mutex_unlock(&speaker->source_lock);
    bool is_idle = !is_audible && speaker->mode == SPEAKER_RESTING && !speaker->must_keep_running;
    speaker->silent_frames = is_idle ? speaker->silent_frames + frames : 0;
    if (!pcm_write(speaker->pcm, samples, frames)) {
        return false;
    }
    keep_pace(speaker, frames);
    return true;
}

static void wait_to_retry(struct speaker *speaker) {
    close_device(speaker);
    sleep_until_woken(speaker, speaker->mode == SPEAKER_PLAYING ? speaker->retry_ms : NO_TIMEOUT);
    speaker->retry_ms = int_min(2 * speaker->retry_ms, SLOWEST_RETRY_MS);
}

static void *serve(void *argument) {
    struct speaker *speaker = argument;
    while (!speaker->is_closing) {
        if (atomic_exchange(&speaker->should_reopen, false)) {
            close_device(speaker);
        } else if (speaker->mode == SPEAKER_RELEASED) {
            close_device(speaker);
            speaker->retry_ms = FIRST_RETRY_MS;
            sleep_until_woken(speaker, NO_TIMEOUT);
        } else if ((speaker->pcm == NULL && !open_device(speaker)) || !play_chunk(speaker)) {
            wait_to_retry(speaker);
        } else if (speaker->silent_frames > speaker->source.rate * LINGER_MS / 1000) {
            pcm_stop(speaker->pcm);
            speaker->silent_frames = 0;
            sleep_until_woken(speaker, NO_TIMEOUT);
        }
    }
    close_device(speaker);
    return NULL;
}

struct speaker *speaker_open(struct speaker_source source) {
    struct speaker *speaker = malloc(sizeof *speaker);
    if (speaker == NULL) {
        return NULL;
    }
    *speaker = (struct speaker){.source = source,
                                .wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                                .source_lock = PTHREAD_MUTEX_INITIALIZER,
                                .route_lock = PTHREAD_MUTEX_INITIALIZER,
                                .retry_ms = FIRST_RETRY_MS};
    if (speaker->wake_fd >= 0) {
        if (thread_start(&speaker->thread, serve, speaker) == 0) {
            return speaker;
        }
        close(speaker->wake_fd);
    }
    free(speaker);
    return NULL;
}

/* A thread that is stuck in a driver or a sound server is left to end with the process. */
void speaker_close(struct speaker *speaker) {
    pthread_mutex_lock(&speaker->source_lock);
    speaker->is_closing = true;
    pthread_mutex_unlock(&speaker->source_lock);
    eventfd_write(speaker->wake_fd, 1);

    if (!thread_join_within(speaker->thread, CLOSE_PATIENCE_MS)) {
        pthread_detach(speaker->thread);
        return;
    }
    close(speaker->wake_fd);
    free(speaker);
}

void speaker_set_mode(struct speaker *speaker, enum speaker_mode mode) {
    if (atomic_exchange(&speaker->mode, mode) != (int)mode) {
        if (speaker->is_on_fallback) {
            speaker->should_reopen = true;
        }
        eventfd_write(speaker->wake_fd, 1);
    }
}

void speaker_set_route(struct speaker *speaker, const struct sound_route *route) {
    pthread_mutex_lock(&speaker->route_lock);
    if (memcmp(&speaker->route, route, sizeof *route) != 0) {
        speaker->route = *route;
        speaker->should_reopen = true;
        eventfd_write(speaker->wake_fd, 1);
    }
    pthread_mutex_unlock(&speaker->route_lock);
}

bool speaker_take_problem(struct speaker *speaker, struct error *problem) {
    pthread_mutex_lock(&speaker->route_lock);
    bool has_problem = speaker->problem.text[0] != '\0';
    if (has_problem) {
        *problem = speaker->problem;
        speaker->problem.text[0] = '\0';
    }
    pthread_mutex_unlock(&speaker->route_lock);
    return has_problem;
}

void speaker_wake(struct speaker *speaker) {
    if (speaker->mode == SPEAKER_RESTING) {
        eventfd_write(speaker->wake_fd, 1);
    }
}
