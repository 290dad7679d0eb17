/* Converts a frame's pixels to a display's format. */
#pragma once

#include "platform/display/scanout.h"

#include <stdbool.h>

/* True when the format is that of a surface. */
bool pack_is_needless(const struct pixel_format *format);

/* Writes each of `count` 0x00RRGGBB pixels `scale` times over. `row` is aligned to 4 bytes. */
void pack_row(void *row, const uint32_t *pixels, int count, int scale,
              const struct pixel_format *format);
