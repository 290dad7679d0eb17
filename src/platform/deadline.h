#pragma once

#include <stdint.h>

/* Times are on the clock of base/clock.h; INT64_MAX is never. */
static inline void deadline_lower(int64_t *deadline_ns, int64_t time_ns) {
    if (time_ns < *deadline_ns) {
        *deadline_ns = time_ns;
    }
}
