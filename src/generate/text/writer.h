/* Writes a finished plan as a native level. */
#pragma once

#include "generate/floor_plan.h"

/* False if its cells cannot be written with the glyphs that there are. */
bool writer_write(struct floor_plan *plan, FILE *stream);
