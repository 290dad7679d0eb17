/* Ends a game that stalls while it has the keyboard grabbed, when not even SysRq works. */
#pragma once

#include "base/error.h"

#include <signal.h>
#include <stdint.h>
#include <time.h>

#define WATCHDOG_SIGNAL SIGALRM
#define WATCHDOG_MESSAGE "raybreach: stalled for 10 s, so quit to give the keyboard back\n"

struct watchdog {
    timer_t kill_timer;
    int64_t next_reset_ns; /* when to feed it at the latest; INT64_MAX while it is not armed */
};

bool watchdog_create(struct watchdog *watchdog, struct error *error);
void watchdog_destroy(struct watchdog *watchdog);

/* Arms it, or puts off its bite. Cheap enough to call for every frame. */
void watchdog_feed(struct watchdog *watchdog, int64_t now_ns);
void watchdog_disarm(struct watchdog *watchdog);
