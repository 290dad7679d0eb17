/* Reads a level while the console is still served. Many large textures can take a slow machine a
 * minute, in which the player could not switch VT, and the watchdog would end the game. */
#pragma once

#include "app/loading/loaded_level.h"

/* What the poll loop must go on doing meanwhile. All zero does nothing. */
struct keep_alive {
    void (*call)(void *context);
    void *context;
};

static inline void keep_alive_call(struct keep_alive keep_alive) {
    if (keep_alive.call != NULL) {
        keep_alive.call(keep_alive.context);
    }
}

/* Does the work on another thread, with this one calling `keep_alive` until that ends. It sets
 * `error` only if the work could not be started. */
void slow_run(void *(*work)(void *context), void *context, struct keep_alive keep_alive,
              struct error *error);

/* As loaded_level_inspect(), in that way. */
struct loaded_level *slow_load(struct level_source source, struct keep_alive keep_alive,
                               struct error *error);

/* The same for loaded_level_resume(). */
struct loaded_level *slow_resume(struct span save, const char *pack_path,
                                 struct save_header *header, struct keep_alive keep_alive,
                                 struct error *error);
