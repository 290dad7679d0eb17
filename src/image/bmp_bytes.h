/* Reading bytes, for both halves of the BMP decoder. */
#pragma once

#include "base/error.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* `part` names what is being read, for the error. */
static inline bool bmp_read_bytes(FILE *stream, void *bytes, size_t count, const char *part,
                                  struct error *error) {
    if (fread(bytes, 1, count, stream) == count) {
        return true;
    }
    if (ferror(stream)) {
        error_set(error, "%s", strerror(errno));
    } else {
        error_set(error, "truncated: the file ends inside its %s; save or copy it again", part);
    }
    return false;
}

static inline uint32_t little_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++) {
        value |= (uint32_t)bytes[i] << (8 * i);
    }
    return value;
}
