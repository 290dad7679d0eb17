#pragma once

#include "base/error.h"

#include <stdint.h>
#include <string.h>

enum pixel_format {
    FORMAT_RGB555,
    FORMAT_RGB565,
    FORMAT_BGR565,
    FORMAT_RGB565_SWAPPED,
};

struct options {
    enum {
        ACTION_CONVERT,
        ACTION_HELP,
        ACTION_VERSION
    } action;
    char **inputs;
    int input_count;
    const char *output; /* NULL for standard output */
    const char *header; /* NULL for none */
    const char *name;   /* NULL to take it from the input */
    enum pixel_format format;
    int frame_width, frame_height; /* 0 to leave an image whole */
    int32_t key;
    bool packs; /* runs of transparent pixels */
};

static inline bool is_standard_input(const char *input) {
    return strcmp(input, "-") == 0;
}

extern const char options_help[];

/* Fails on wrong usage. */
bool options_parse(struct options *options, int argc, char **argv, struct error *error);
