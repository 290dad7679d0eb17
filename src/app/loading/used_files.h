/* The files that a level uses: itself, its definitions, its pictures and its sounds. */
#pragma once

#include "app/loading/loaded_level.h"

/* Calls `visit` with each path on disk that it was read from, or would have been. False as soon as
 * that is. */
bool used_files_visit(const struct loaded_level *loaded,
                      bool (*visit)(void *context, const char *path), void *context);
