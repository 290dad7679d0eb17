#include "base/fixed.h"

uint32_t int_sqrt(uint64_t value) {
    if (value == 0) {
        return 0;
    }
    uint64_t root = 0;
    for (uint64_t bit = (uint64_t)1 << (int_log2(value) & ~1); bit != 0; bit >>= 2) {
        uint64_t trial = root + bit;
        root >>= 1;
        if (value >= trial) {
            value -= trial;
            root += bit;
        }
    }
    return (uint32_t)root;
}

fixed fixed_hypot(fixed dx, fixed dy) {
    return (fixed)int_sqrt((uint64_t)((int64_t)dx * dx) + (uint64_t)((int64_t)dy * dy));
}
