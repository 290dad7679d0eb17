/* Says when the 60 Hz ticks fall due. */
#pragma once

#include "base/clock.h"
#include "game/command.h"

#include <stdbool.h>

#define TICK_NS (NS_PER_SECOND / TICKS_PER_SECOND)

enum {
    /* Down to 4 frames a second the game keeps its speed. A longer stall is lost time. */
    MAX_CATCH_UP_TICKS = 15
};

/* All zero is stopped. */
struct ticker {
    bool is_running;
    int64_t latest_ns; /* when the latest tick fell due */
};

/* How many ticks to run now. A stopped ticker starts, with one. */
static inline int ticker_advance(struct ticker *ticker, int64_t now_ns) {
    if (!ticker->is_running) {
        *ticker = (struct ticker){true, now_ns - TICK_NS};
    }
    int64_t due = (now_ns - ticker->latest_ns) / TICK_NS;
    ticker->latest_ns += due * TICK_NS;
    return due < MAX_CATCH_UP_TICKS ? (int)due : MAX_CATCH_UP_TICKS;
}

/* Where a frame lies between the last two ticks, for the time last given to ticker_advance(). */
static inline fixed ticker_fraction(const struct ticker *ticker, int64_t now_ns) {
    return ticker->is_running ? FIXED(now_ns - ticker->latest_ns, TICK_NS) : FIXED_ONE;
}
