/* Writes the C. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct array {
    const char *name;
    int width, height; /* of the image */
    const uint16_t *values;
    int count;
    bool is_packed;
};

void emit_header(FILE *stream, const struct array *array);
void emit_source(FILE *stream, const struct array *array);
