/* An assertion that no build turns off. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

static inline void require(bool holds) {
    if (!holds) {
        abort();
    }
}
