/* The [places] of a native file. Each line gives attributes to a cell or a rectangle, as if those
 * cells had glyphs of their own that are like the ones drawn there. */
#pragma once

#include "level/format/native/glyph_map.h"

struct place_lines {
    struct span *lines; /* room for MAX_PLACES, once there is one; free() it */
    int count;
};

/* Lines wait here until the legend and the map are known. False once past the limit. */
bool places_add_line(struct place_lines *places, struct builder *builder, struct span line);

/* Fills in the map's placed glyphs. False when the rest of the file should not be read. */
bool places_apply(const struct place_lines *lines, struct builder *builder, struct glyph_map *map);
