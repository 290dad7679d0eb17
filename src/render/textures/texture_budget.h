/* Holds a level's pictures to their limits from the files' headers, before any is decoded. */
#pragma once

#include "level/files.h"

/* False, with an error in `report`, if they pass one. Otherwise `max_log2` is set to the log of the
 * longest side that a texture may keep. */
bool texture_budget_check(const struct level *level, const struct level_files *files,
                          struct report *report, int *max_log2);
