/* Native text for a level that was read from another format. */
#pragma once

#include "level/files.h"

/* A plain grid or a cub3D map. A wall keeps one of its four textures: one that can be seen.
 * The level's textures are renamed to what was found for them among `files`. free() the text; NULL
 * on failure. */
char *converted_text(struct level *level, const struct level_files *files, struct error *error);
