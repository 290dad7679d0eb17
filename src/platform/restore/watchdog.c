#include "platform/restore/watchdog.h"

#include "base/clock.h"

#include <stdio.h>
#include <string.h>

enum {
    STALL_SECONDS = 10,
    /* A stopped process runs no handler, so SIGKILL follows. */
    KILL_SECONDS = STALL_SECONDS + 2,
    /* A slow SD card finishes in the end; a network disk may never. */
    DISK_SECONDS = 120,
};

void watchdog_feed(struct watchdog *watchdog, int64_t now_ns) {
    watchdog->count->stalled_seconds = 0;
    watchdog->count->disk_seconds = 0;
    watchdog->count->is_armed = true;
    watchdog->next_feed_ns = now_ns + NS_PER_SECOND;
}

void watchdog_disarm(struct watchdog *watchdog) {
    if (watchdog->next_feed_ns != INT64_MAX) {
        watchdog->count->is_armed = false;
        watchdog->next_feed_ns = INT64_MAX;
    }
}

/* The main thread's state follows the program's name, which is in brackets. */
static bool is_waiting_for_disk(pid_t game) {
    char text[128];
    snprintf(text, sizeof text, "/proc/%d/stat", (int)game);
    FILE *file = fopen(text, "re");
    if (file == NULL) {
        return false;
    }
    const char *name_end = fgets(text, sizeof text, file) != NULL ? strrchr(text, ')') : NULL;
    fclose(file);
    return name_end != NULL && strncmp(name_end, ") D", 3) == 0;
}

void watchdog_count_second(struct watchdog_count *count, pid_t game) {
    if (!count->is_armed) {
        return;
    }
    if (count->disk_seconds < DISK_SECONDS && is_waiting_for_disk(game)) {
        count->disk_seconds++;
        return;
    }
    int seconds = ++count->stalled_seconds;
    if (seconds == STALL_SECONDS) {
        kill(game, WATCHDOG_SIGNAL);
    } else if (seconds == KILL_SECONDS) {
        kill(game, SIGKILL);
    }
}
