#include "render/thread_pool.h"

#include "base/thread.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct thread_pool {
    pthread_mutex_t lock;
    pthread_cond_t wake;
    void (*work)(void *context, int thread); /* NULL while there is none to join */
    void *context;
    unsigned round;
    bool is_closing;
    atomic_int busy_count;
    int numbered_count;
    int started_count;
    pthread_t threads[];
};

static void *serve(void *argument) {
    struct thread_pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    int thread = ++pool->numbered_count;
    for (unsigned last_round = 0; !pool->is_closing;) {
        if (pool->work == NULL || pool->round == last_round) {
            pthread_cond_wait(&pool->wake, &pool->lock);
            continue;
        }
        last_round = pool->round;
        void (*work)(void *, int) = pool->work;
        void *context = pool->context;
        pool->busy_count++;
        pthread_mutex_unlock(&pool->lock);
        work(context, thread);
        pool->busy_count--;
        pthread_mutex_lock(&pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static int start_threads(struct thread_pool *pool, int count) {
    int failure = 0;
    while (failure == 0 && pool->started_count < count) {
        failure = thread_start(&pool->threads[pool->started_count], serve, pool);
        pool->started_count += failure == 0;
    }
    return failure;
}

struct thread_pool *thread_pool_create(int count, struct error *error) {
    struct thread_pool *pool = calloc(1, sizeof *pool + count * sizeof(pthread_t));
    if (pool == NULL) {
        error_set(error, "out of memory for %d threads", count);
        return NULL;
    }
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->wake, NULL);
    int failure = start_threads(pool, count - 1);
    if (failure != 0) {
        error_set(error, "cannot start %d threads: %s; ask for fewer with --threads", count,
                  strerror(failure));
        thread_pool_destroy(pool);
        return NULL;
    }
    return pool;
}

void thread_pool_destroy(struct thread_pool *pool) {
    if (pool == NULL) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->is_closing = true;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->wake);
    for (int i = 0; i < pool->started_count; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    pthread_cond_destroy(&pool->wake);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

static void offer(struct thread_pool *pool, void (*work)(void *, int), void *context) {
    pthread_mutex_lock(&pool->lock);
    pool->work = work;
    pool->context = context;
    pool->round++;
    pthread_mutex_unlock(&pool->lock);
}

void thread_pool_run(struct thread_pool *pool, void (*work)(void *context, int thread),
                     void *context) {
    offer(pool, work, context);
    pthread_cond_broadcast(&pool->wake);
    work(context, 0);
    offer(pool, NULL, NULL);
    /* The others are on their last task, which takes less time than going to sleep and waking. */
    while (pool->busy_count > 0) {
        sched_yield();
    }
}
