/* An image as the values of a C array. */
#pragma once

#include "options.h"

struct array {
    char *name;
    int width, height; /* of a frame, or of the image if it is not cut */
    int frame_count;
    int frame_length; /* in values */
    uint16_t *values; /* frame after frame */
};

/* Fills in all but the name. Errors start with the input's name. */
bool array_read(struct array *array, const char *input, const struct options *options,
                struct error *error);
void array_destroy(struct array *array);

/* What stands for a transparent pixel, in a format that has no bit for that. */
uint16_t array_key_value(const struct options *options);
