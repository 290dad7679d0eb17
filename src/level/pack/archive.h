/* A pack that is a zip, through libzip. Nothing is ever unpacked to disk. */
#pragma once

#include "level/pack/file_list.h"

#include <stdio.h>

struct archive;

/* Lists its files. Takes the stream, even on failure, which gives NULL. */
struct archive *archive_open(FILE *stream, struct file_list *list, struct error *error);
void archive_close(struct archive *archive); /* accepts NULL */

/* Writes the file to `target`, or only checks it if that is NULL. Fails if it is damaged, or is not
 * of the size that was listed; no more than that is ever unpacked. */
bool archive_unpack(struct archive *archive, const struct pack_file *file, FILE *target,
                    struct error *error);
