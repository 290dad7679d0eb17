/* For tests that read a picture back from a file. */
#pragma once

#include "image/image_file.h"

#include <check.h>

/* As image_file_read_stream(), for a file that must exist. A failure leaves nothing to destroy. */
static inline enum image_file_status picture_file_read(struct bitmap *bitmap, const char *path,
                                                       bool decode, struct error *error) {
    FILE *stream = fopen(path, "rb");
    ck_assert_ptr_nonnull(stream);
    *bitmap = (struct bitmap){0};
    enum image_file_status status = image_file_read_stream(bitmap, stream, decode, error);
    fclose(stream);
    if (status != IMAGE_FILE_OK) {
        bitmap_destroy(bitmap);
    }
    return status;
}
