/* Threads that sleep until there is a frame to draw. They block every signal that can be. */
#pragma once

#include "base/error.h"

struct thread_pool;

/* `count` includes the caller, who is thread 0. */
struct thread_pool *thread_pool_create(int count, struct error *error);
void thread_pool_destroy(struct thread_pool *pool);

/* Runs `work` on the caller and on every thread that wakes before the caller is done, and waits
 * for them. So `work` takes its tasks from a shared counter. */
void thread_pool_run(struct thread_pool *pool, void (*work)(void *context, int thread),
                     void *context);
