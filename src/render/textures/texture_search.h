/* Finding the pictures of a cub3D map, whose paths start from wherever its program was run. */
#pragma once

#include "level/files.h"

/* The name by which `files` has the picture: from beside the map, or else from the working
 * directory, or else from the nearest folder above. It is the reference's own name if there is no
 * such file, for any other kind of level, and always inside a pack. The caller frees it; NULL when
 * out of memory. */
char *texture_search(const struct texture_reference *frame, const struct level_files *files);
