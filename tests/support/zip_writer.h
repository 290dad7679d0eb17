/* Writes uncompressed zips, with whatever names and sizes it is told. */
#pragma once

#include <stdint.h>
#include <stdio.h>

struct zip_member {
    const char *name;
    const char *bytes;
    size_t size;
    uint32_t claimed_size; /* 0 for the true one */
    unsigned mode;         /* as in struct stat; 0 for a file from Windows */
};

void zip_write(FILE *stream, const struct zip_member *members, int count);
