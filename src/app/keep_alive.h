/* Serves the console during long work. Many large textures can take a slow machine a minute, in
 * which the player could not switch VT, and the watchdog would end the game. */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* What the poll loop must go on doing meanwhile. All zero does nothing. */
struct keep_alive {
    void (*call)(void *context);
    void *context;
};

/* For work that comes in short steps: call it between them. */
static inline void keep_alive_call(struct keep_alive keep_alive) {
    if (keep_alive.call != NULL) {
        keep_alive.call(keep_alive.context);
    }
}

/* Does the work on another thread, and returns when that ends. It sets `error` only if the work
 * could not be started. */
void keep_alive_during(struct keep_alive keep_alive, void *(*work)(void *context), void *context,
                       struct error *error);
