/* Image files: reading BMP, PNG and XPM, told apart by content, and writing PNG.
 * Every error about a path starts with "PATH: ". */
#pragma once

#include "image/bitmap.h"

#include <stdio.h>

enum image_file_status {
    IMAGE_FILE_OK,
    IMAGE_FILE_ABSENT,
    IMAGE_FILE_OTHER_FORMAT, /* none of the three */
    IMAGE_FILE_FAILED,       /* damaged, too large, unreadable, or not a regular file */
};

/* From a stream that can be rewound. Fills in only the size unless asked to `decode`. The error
 * names no file. Zero the bitmap first, and destroy it whatever the result. */
enum image_file_status image_file_read_stream(struct bitmap *bitmap, FILE *stream, bool decode,
                                              struct error *error);

/* Reads only the header, so that a caller can budget memory first. Both functions set `error`
 * unless they return IMAGE_FILE_OK. */
enum image_file_status image_file_measure(const char *path, int *width, int *height,
                                          struct error *error);

/* Transparency is as bitmap_create() gives it with COLOUR_KEY_DEFAULT. Free with bitmap_destroy().
 */
enum image_file_status image_file_load(struct bitmap *bitmap, const char *path,
                                       struct error *error);

/* On failure, a file already at `path` is left as it was. */
bool image_file_save_png(const struct surface *surface, const char *path, struct error *error);
