/* The limit: no renderer can be faster than writing one colour to every pixel. */
#pragma once

#include "timing.h"

/* With non-temporal stores where the CPU has them. The width is a multiple of 16. */
struct workload fill_workload(void);
