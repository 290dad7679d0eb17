#pragma once

#include <stdint.h>
#include <time.h>

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

/* Monotonic. */
static inline int64_t clock_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

/* Zero or less once the deadline has passed. For poll(), so the deadline is not "never". */
static inline int clock_ms_until(int64_t deadline_ns) {
    return (int)((deadline_ns - clock_now_ns()) / NS_PER_MS);
}

/* A deadline of INT64_MAX is never. */
static inline void deadline_lower(int64_t *deadline_ns, int64_t time_ns) {
    if (time_ns < *deadline_ns) {
        *deadline_ns = time_ns;
    }
}
