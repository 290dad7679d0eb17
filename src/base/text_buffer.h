/* Text that is printed into memory. Open it, print to `stream`, close it, and free() `text`,
 * whatever either call returned. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

struct text_buffer {
    FILE *stream;
    char *text;
    size_t length;
};

static inline bool text_buffer_open(struct text_buffer *buffer) {
    *buffer = (struct text_buffer){0};
    buffer->stream = open_memstream(&buffer->text, &buffer->length);
    return buffer->stream != NULL;
}

/* False if memory ran out at any point. */
static inline bool text_buffer_close(struct text_buffer *buffer) {
    if (buffer->stream == NULL) {
        return false;
    }
    bool is_whole = !ferror(buffer->stream);
    return fclose(buffer->stream) == 0 && is_whole && buffer->text != NULL;
}
