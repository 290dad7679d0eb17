/* A text file that tools/embed_text.c put into the program. */
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *file_name; /* for messages, such as "01-loading-dock.level" */
    const char *text;      /* followed by a NUL that `length` leaves out */
    size_t length;
};
