/* Threads that sleep until there is a frame to draw. They block every signal that can be. */
#pragma once

#include "base/error.h"

struct pool;

/* `count` includes the caller, who is thread 0. */
struct pool *pool_create(int count, struct error *error);
void pool_destroy(struct pool *pool);

/* Runs `work` on the caller and on every thread that wakes before the caller is done, and waits
 * for them. So `work` takes its tasks from a shared counter. */
void pool_run(struct pool *pool, void (*work)(void *context, int thread), void *context);
