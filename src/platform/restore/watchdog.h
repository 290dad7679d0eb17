/* Ends a game that stalls while it has the keyboard grabbed, when not even SysRq works.
 *
 * The guardian counts the seconds since the game last fed it. A timer would not do: it runs on
 * while the machine suspends and resumes, when every process is frozen. */
#pragma once

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define WATCHDOG_SIGNAL SIGALRM
#define WATCHDOG_MESSAGE "raybreach: stalled for 10 s, so quit to give the keyboard back\n"

/* Shared with the guardian. Start it zeroed. */
struct watchdog_count {
    atomic_bool is_armed;
    atomic_int stalled_seconds, disk_seconds;
};

/* The game's side. */
struct watchdog {
    struct watchdog_count *count;
    int64_t next_feed_ns; /* when to feed it at the latest; INT64_MAX while it is not armed */
};

/* Arms it, or starts its count again. Cheap enough to call for every frame. */
void watchdog_feed(struct watchdog *watchdog, int64_t now_ns);
void watchdog_disarm(struct watchdog *watchdog);

/* The guardian's side: call it after each second of sleep. It signals a game that has stalled. */
void watchdog_count_second(struct watchdog_count *count, pid_t game);
