/* A pack: levels in order, with the files that they use. It is a folder, a zip, or the campaign,
 * which is built in. Nothing outside it can be read through it, and nothing can be written. */
#pragma once

#include "level/pack/contents.h"

/* Whether it is for pack_open(), sound or not: a folder, a zip or a pack.ini. */
bool pack_is_recognised(const char *path);

/* A NULL path is the built-in pack. NULL if no manifest can be read; what is wrong in one that can
 * is in the pack's report. */
struct pack *pack_inspect(const char *path, struct error *error);

/* The same for a zip that is already open. It takes the stream. */
struct pack *pack_inspect_zip(FILE *stream, const char *path, struct error *error);

/* NULL too if the manifest has an error, or lists a level that is not there. */
struct pack *pack_open(const char *path, struct error *error);
void pack_close(struct pack *pack); /* accepts NULL */
