/* The [map] and [things] of a native file, once its whole legend is known. */
#pragma once

#include "level/format/legend.h"

/* The level has its grid. `things` may have no rows. */
void native_map_read(struct builder *builder, const struct legend *legend,
                     const struct map_lines *cells, const struct map_lines *things);
