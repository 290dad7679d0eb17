/* For the headers of BMP and WAV files. */
#pragma once

#include <stdint.h>
#include <stdio.h>

static inline void put_little_endian(FILE *file, uint32_t number, int bytes) {
    for (int i = 0; i < bytes; i++) {
        putc((int)(number >> 8 * i & 255), file);
    }
}
