/* Reading files, and replacing them so that no failure loses what was stored.
 * Every error here starts with "PATH: ". */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdio.h>

enum file_status {
    FILE_OK,
    FILE_ABSENT,
    FILE_FAILED,
};

struct file_contents {
    char *bytes; /* followed by a NUL that `size` leaves out; the caller frees it */
    size_t size;
};

/* Both refuse anything but a regular file, without waiting on a FIFO or opening a device, and
 * set `error` unless they return FILE_OK. A file over `limit` bytes is refused unread. */
enum file_status file_open(FILE **stream, const char *path, struct error *error);
enum file_status file_read(struct file_contents *contents, const char *path, size_t limit,
                           struct error *error);

/* `name` as seen from the folder that holds `path`. The caller frees it; NULL when out of memory.
 */
char *path_beside(const char *path, const char *name);

/* True if writing one would replace the other: they lead to one regular file, or would create it.
 */
bool file_is_same(const char *first, const char *second);

/* The next version of a file: begin, write to `stream`, then commit or abandon.
 *
 * It is written beside `path`, synced, then renamed, so the file is always wholly old or wholly
 * new. Symbolic links are followed and permissions kept. What cannot be renamed over (a device, a
 * pipe, /dev/stdout) is written in place. */
struct file_draft {
    FILE *stream;
    const char *path; /* the caller's, which must outlive the draft */
    char *target;     /* `path` with links followed */
    char *temporary;  /* NULL when writing in place */
};

bool file_draft_begin(struct file_draft *draft, const char *path, struct error *error);

/* Reports any write that failed. Lets a caller check several drafts before committing one. */
bool file_draft_sync(struct file_draft *draft, struct error *error);

/* Ends the draft, whether or not it succeeds. */
bool file_draft_commit(struct file_draft *draft, struct error *error);

/* Does nothing to a draft that is zeroed or has ended. */
void file_draft_abandon(struct file_draft *draft);

/* Deletes the drafts that killed processes have left in a folder of the program's own. */
void file_sweep_drafts(const char *folder);
