/* A second process, which cleans up if the game dies and ends the game if it stalls. No handler
 * runs on SIGKILL, and none in a stopped process. Its code is guardian_main.c. */
#pragma once

#include "platform/restore/leftovers.h"
#include "platform/restore/watchdog.h"

#include <pthread.h>

/* It does not contain the game's name, so `pkill raybreach` misses it. */
#define GUARDIAN_NAME "tty-guardian"

/* Mapped by both processes. */
struct guardian_memory {
    pid_t game;
    /* Held by the game's main thread. The kernel releases a robust mutex at the very start of a
     * death, so the guardian usually has the terminal restored before the shell hears of it. */
    pthread_mutex_t game_is_alive;
    struct leftovers leftovers;
    struct watchdog_count watchdog;
};

struct guardian {
    pid_t pid;
    struct guardian_memory *memory;
};

/* Call on the main thread. The guardian keeps every descriptor that lacks O_CLOEXEC. */
bool guardian_start(struct guardian *guardian, struct error *error);

/* Harmless on a zeroed guardian, and leaves one. */
void guardian_dismiss(struct guardian *guardian);
