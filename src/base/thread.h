/* Threads that leave signals to the main loop. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* It blocks every signal but those of a fault of its own, which must still reach the handler that
 * restores the console. Returns 0, or an errno. */
int thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

/* False if the thread is still running after that long. */
bool thread_join_within(pthread_t thread, int ms);
