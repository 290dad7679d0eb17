/* The [map], [places] and [things] of a native file, once all of it has been gathered. */
#pragma once

#include "level/format/native/places.h"

struct native_sections {
    struct legend legend;
    struct map_lines cells, things; /* `things` may have no rows */
    struct place_lines places;
};

/* The level has its grid. */
void native_map_read(struct builder *builder, const struct native_sections *sections);
