/* Image files: reading BMP, PNG and XPM, told apart by content, and writing PNG. */
#pragma once

#include "image/bitmap.h"

#include <stdio.h>

enum image_file_status {
    IMAGE_FILE_OK,
    IMAGE_FILE_ABSENT,       /* only from a caller that opens the file */
    IMAGE_FILE_OTHER_FORMAT, /* none of the three */
    IMAGE_FILE_FAILED,       /* damaged, too large or unreadable */
};

/* From a stream that can be rewound. Fills in only the size unless asked to `decode`. The error
 * names no file. Transparency is as bitmap_create() gives it with COLOUR_KEY_DEFAULT. Zero the
 * bitmap first, and destroy it whatever the result. */
enum image_file_status image_file_read_stream(struct bitmap *bitmap, FILE *stream, bool decode,
                                              struct error *error);

/* On failure, a file already at `path` is left as it was. The error starts with "PATH: ". */
bool image_file_save_png(const struct surface *surface, const char *path, struct error *error);
