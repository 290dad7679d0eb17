/* The text of a level that has none in the native format yet. free() it; NULL on failure. */
#pragma once

#include "level/files.h"

#define FIRST_LEVEL_NAME "first.level"

/* Makes the folder, whose name ends in a slash, with a manifest that lists that level. */
bool starter_make_pack(const char *folder, struct error *error);

/* One room with a start, a lamp and an exit, named after the file at `path`. */
char *starter_text(const char *path, struct error *error);

/* A plain grid or a cub3D map. A wall keeps one of its four textures: one that can be seen.
 * The level's textures are renamed to what was found for them among `files`. */
char *converted_text(struct level *level, const struct level_files *files, struct error *error);
