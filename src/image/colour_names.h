/* The colour names of the X Window System, which XPM files use. */
#pragma once

#include "base/span.h"

/* Such as "red", "Dark Slate Grey", "gray40" or "snow3", as 0xRRGGBB. Ignores case and blanks. */
bool colour_from_name(struct span name, uint32_t *rgb);
