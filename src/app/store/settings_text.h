/* The text of settings.ini. */
#pragma once

#include "app/store/settings.h"
#include "base/report.h"

/* The defaults, changed by every line that makes sense; the other lines are errors in `report`.
 * False, with the defaults alone, for text from a newer release. */
bool settings_read(struct settings *settings, const char *text, struct report *report);

/* `text`, edited in place so that it reads as `wanted`; for NULL, a new file that lists every
 * setting. The caller frees the result, which is NULL when out of memory. */
char *settings_edit(const char *text, const struct settings *wanted);
