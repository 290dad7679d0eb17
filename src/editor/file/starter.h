/* What a new level and a new pack begin as. */
#pragma once

#include "base/error.h"

#define FIRST_LEVEL_NAME "first.level"

/* Makes the folder, whose name ends in a slash, with a manifest that lists that level. */
bool starter_make_pack(const char *folder, struct error *error);

/* One room with a start, a lamp and an exit, named after the file at `path`. free() it; NULL on
 * failure. */
char *starter_text(const char *path, struct error *error);
