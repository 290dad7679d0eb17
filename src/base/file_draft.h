/* Replacing files so that no failure loses what was stored. Every error starts with "PATH: ". */
#pragma once

#include "base/error.h"

#include <stdio.h>

/* Whether writing one would replace the other: both lead to one regular file, or would make it. */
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
