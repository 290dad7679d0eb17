#include "platform/watchdog.h"

#include "base/clock.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum {
    STALL_SECONDS = 10,
    /* A stopped process runs no handler, so SIGKILL follows. */
    KILL_SECONDS = STALL_SECONDS + 2,
};

#define RESET_INTERVAL_NS NS_PER_SECOND

static void set_timers(struct watchdog *watchdog, int stall_seconds, int kill_seconds) {
    alarm((unsigned)stall_seconds);
    timer_settime(watchdog->kill_timer, 0, &(struct itimerspec){.it_value.tv_sec = kill_seconds},
                  NULL);
}

bool watchdog_create(struct watchdog *watchdog, struct error *error) {
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    watchdog->next_reset_ns = INT64_MAX;
    return timer_create(CLOCK_MONOTONIC, &event, &watchdog->kill_timer) == 0 ||
           error_set(error, "cannot create a timer: %s", strerror(errno));
}

void watchdog_destroy(struct watchdog *watchdog) {
    watchdog_disarm(watchdog);
    timer_delete(watchdog->kill_timer);
}

void watchdog_feed(struct watchdog *watchdog, int64_t now_ns) {
    if (watchdog->next_reset_ns == INT64_MAX || now_ns >= watchdog->next_reset_ns) {
        set_timers(watchdog, STALL_SECONDS, KILL_SECONDS);
        watchdog->next_reset_ns = now_ns + RESET_INTERVAL_NS;
    }
}

void watchdog_disarm(struct watchdog *watchdog) {
    if (watchdog->next_reset_ns != INT64_MAX) {
        set_timers(watchdog, 0, 0);
        watchdog->next_reset_ns = INT64_MAX;
    }
}
