/* The [legend] of a native file, and the rules by which attributes are inherited and combined. */
#pragma once

#include "level/format/native/attributes.h"

struct legend {
    struct glyph glyphs[UINT8_MAX + 1];
};

void legend_read_line(struct legend *legend, struct builder *builder, struct span text);

/* The glyph that a line of [places] makes of the one under it. `is_alone` is false for a
 * rectangle, which may well cover cells on which an attribute has no effect. */
struct glyph legend_place(const struct legend *legend, struct attribute_line line,
                          const struct glyph *under, bool is_alone);
