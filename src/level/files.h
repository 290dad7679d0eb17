/* The files that a level can name: those of its pack, or any at all for a loose level. Everything
 * that a level brings with it is read through here. */
#pragma once

#include "level/level.h"
#include "level/pack/pack.h"

/* All zero is for a level that came from no file, and can name none. So is a NULL pointer. */
struct level_files {
    struct pack *pack;   /* NULL for a loose level */
    char path[PATH_MAX]; /* of the level: from the top of its pack, or else on disk */
};

/* For a level file, which need not exist yet. One that lies in a folder pack, beside the manifest
 * or one of its levels, is given that pack. */
void level_files_around(struct level_files *files, const char *path);

/* For level `number`. It does not take the pack, but level_files_close() would close it. */
struct level_files level_files_in_pack(struct pack *pack, int number);
void level_files_close(struct level_files *files);

/* The next two are as file_open() and file_read(), for a name as the level gives it. The first
 * applies `limit` only within a pack. */
enum file_status level_files_open(const struct level_files *files, const char *name, size_t limit,
                                  FILE **stream, struct error *error);
enum file_status level_files_read(const struct level_files *files, const char *name, size_t limit,
                                  struct file_contents *contents, struct error *error);

/* For messages. */
struct error level_files_describe(const struct level_files *files, const char *name);

/* In bytes; -1 if there is no such file. */
int64_t level_files_size(const struct level_files *files, const char *name);

/* Where on disk the file is, or would be; for one in a zip, that is the zip. The caller frees it.
 * NULL if it is nowhere, and when out of memory. */
char *level_files_locate(const struct level_files *files, const char *name);

/* The pack's definitions, or those beside a loose level. NULL bytes if there are none. */
bool level_files_read_things(const struct level_files *files, struct file_contents *things,
                             struct error *error);

/* As level_parse(), with those definitions. If `text` is NULL, the level's own file is read. */
bool level_parse_with_files(struct level *level, const struct level_files *files, const char *text,
                            size_t length, struct report *report);
