#include "image/image_file.h"

#include "base/file_draft.h"
#include "image/bmp.h"
#include "image/format.h"
#include "image/png_codec.h"
#include "image/xpm.h"

/* The counterpart of png_codec_read(). */
static bool read_bmp(struct bitmap *bitmap, FILE *stream, bool decode, struct error *error) {
    struct bmp_header header;
    if (!bmp_read_header(&header, stream, error)) {
        return false;
    }
    bitmap->image = (struct image){.width = header.width, .height = header.height};
    return !decode || bmp_read_pixels(bitmap, &header, stream, COLOUR_KEY_DEFAULT, error);
}

enum image_file_status image_file_read_stream(struct bitmap *bitmap, FILE *stream, bool decode,
                                              struct error *error) {
    char start[IMAGE_SIGNATURE_BYTES];
    enum image_format format = image_format_of(start, fread(start, 1, sizeof start, stream));
    rewind(stream);
    switch (format) {
    case IMAGE_FORMAT_BMP:
        return read_bmp(bitmap, stream, decode, error) ? IMAGE_FILE_OK : IMAGE_FILE_FAILED;
    case IMAGE_FORMAT_PNG:
        return png_codec_read(bitmap, stream, decode, error) ? IMAGE_FILE_OK : IMAGE_FILE_FAILED;
    case IMAGE_FORMAT_XPM:
        return xpm_read(bitmap, stream, decode, error) ? IMAGE_FILE_OK : IMAGE_FILE_FAILED;
    case IMAGE_FORMAT_UNKNOWN:
        error_set(error, "not a BMP, PNG or XPM file");
        return IMAGE_FILE_OTHER_FORMAT;
    default:
        error_set(error, "not a BMP, PNG or XPM file: its format is %s; export it as one of those",
                  image_format_name(format));
        return IMAGE_FILE_OTHER_FORMAT;
    }
}

bool image_file_save_png(const struct surface *surface, const char *path, struct error *error) {
    struct file_draft draft;
    if (!file_draft_begin(&draft, path, error)) {
        return false;
    }
    if (!png_codec_write(surface, draft.stream, error)) {
        file_draft_abandon(&draft);
        return error_prefix(error, "%s", path);
    }
    return file_draft_commit(&draft, error);
}
