/* Writes a finished sketch as a native level. */
#pragma once

#include "generate/sketch.h"

/* False if its cells cannot be written with the glyphs that there are. */
bool writer_write(struct sketch *sketch, FILE *stream);
