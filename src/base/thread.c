#include "base/thread.h"

#include "base/array.h"
#include "base/clock.h"

#include <signal.h>

enum {
    STACK_BYTES = 512 << 10 /* the default 8 MB each would add up under a memory limit */
};

int thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
    sigset_t blocked;
    sigset_t previous;
    sigfillset(&blocked);
    for (int i = 0; i < ARRAY_LENGTH(faults); i++) {
        sigdelset(&blocked, faults[i]);
    }
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_sigmask(SIG_SETMASK, &blocked, &previous);
    int failure = pthread_create(thread, &attributes, run, context);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    pthread_attr_destroy(&attributes);
    return failure;
}

bool thread_join_within(pthread_t thread, int ms) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    int64_t end_ns = now.tv_nsec + ms * NS_PER_MS;
    struct timespec end = {now.tv_sec + end_ns / NS_PER_SECOND, end_ns % NS_PER_SECOND};
    return pthread_timedjoin_np(thread, NULL, &end) == 0;
}
