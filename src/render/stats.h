/* What drawing one frame took. */
#pragma once

#include <stdint.h>

struct render_stats {
    int64_t cast_ns, draw_ns; /* summed over the threads */
    int sprites_drawn;        /* those not hidden by walls */
};
