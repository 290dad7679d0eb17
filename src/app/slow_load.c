#include "app/slow_load.h"

#include "base/thread.h"

#include <string.h>

enum {
    KEEP_ALIVE_INTERVAL_MS = 20
};

struct job {
    struct level_source source;
    struct error *error;
    struct loaded_level *loaded;
};

static void *run_job(void *context) {
    struct job *job = context;
    job->loaded = loaded_level_inspect(job->source, job->error);
    return NULL;
}

struct loaded_level *slow_load(struct level_source source, struct keep_alive keep_alive,
                               struct error *error) {
    struct job job = {source, error, NULL};
    pthread_t thread;
    int failure = thread_start(&thread, run_job, &job);
    if (failure != 0) {
        error_set(error, "cannot start a thread to read the level: %s", strerror(failure));
        return NULL;
    }
    do {
        if (keep_alive.call != NULL) {
            keep_alive.call(keep_alive.context);
        }
    } while (!thread_join_within(thread, KEEP_ALIVE_INTERVAL_MS));
    return job.loaded;
}
