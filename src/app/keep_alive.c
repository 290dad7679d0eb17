#include "app/keep_alive.h"

#include "base/thread.h"

#include <string.h>

enum {
    INTERVAL_MS = 20
};

void keep_alive_during(struct keep_alive keep_alive, void *(*work)(void *context), void *context,
                       struct error *error) {
    pthread_t thread;
    int failure = thread_start(&thread, work, context);
    if (failure != 0) {
        error_set(error, "cannot start a thread to read the level: %s", strerror(failure));
        return;
    }
    do {
        keep_alive_call(keep_alive);
    } while (!thread_join_within(thread, INTERVAL_MS));
}
