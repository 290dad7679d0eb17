/* The limit: no renderer can be faster than writing one colour to every pixel. */
#pragma once

#include "race.h"

/* With non-temporal stores where the CPU has them. The width is a multiple of 16. */
struct contender fill_contender(void);
