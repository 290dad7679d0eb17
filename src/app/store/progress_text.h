/* The text of progress.ini. docs/saves.md has the format. */
#pragma once

#include "app/store/progress.h"
#include "base/report.h"

/* Adds every line that makes sense to `progress`; the other lines are errors in `report`. False,
 * adding nothing, for text from a newer release. */
bool progress_read(struct progress *progress, const char *text, struct report *report);

/* `text`, edited in place so that it holds whatever is better in `wanted`; for NULL, a new file.
 * The caller frees the result, which is NULL when out of memory. */
char *progress_edit(const char *text, const struct progress *wanted);
