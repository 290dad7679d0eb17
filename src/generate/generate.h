/* Makes the floors of an endless run; docs/pieces.md says how. */
#pragma once

#include "base/error.h"
#include "generate/depth.h"

#include <stddef.h>
#include <stdint.h>

/* The native level text of one floor, from depth 1 to GENERATE_MAX_DEPTH. It is the same on every
 * CPU, uses only what is built in, and gives --check nothing to report. The text ends with a NUL
 * that `length` leaves out; free() it. NULL on failure. */
char *generate_floor(uint32_t seed, int depth, size_t *length, struct error *error);
