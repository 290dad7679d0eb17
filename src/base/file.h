/* Reading files. Every error here starts with "PATH: ". */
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
