#include "app/loading/pack_pictures.h"

#include "render/textures/texture_source.h"

enum {
    /* They are read while a menu waits, and stretched across the frame. */
    MAX_SIDE = 2048,
    MOST_HEIGHT_TO_WIDTH = 4,
};

static bool check_size(const struct level_files *files, const char *name, struct error *error) {
    int width = 0;
    int height = 0;
    return texture_file_measure(files, name, &width, &height, error) &&
           ((int_max(width, height) <= MAX_SIDE && height <= MOST_HEIGHT_TO_WIDTH * width) ||
            error_set(error, "%s is %dx%d; the limit is %dx%d, and %d times as high as wide",
                      level_files_describe(files, name).text, width, height, MAX_SIDE, MAX_SIDE,
                      MOST_HEIGHT_TO_WIDTH));
}

bool pack_picture_load(struct bitmap *bitmap, struct pack *pack, enum pack_text which,
                       struct error *error) {
    *bitmap = (struct bitmap){0};
    struct level_files files = {pack, MANIFEST_NAME};
    struct texture_reference reference = texture_reference_to(pack->manifest.texts[which]);
    if (reference.name[0] == '\0') {
        return true;
    }
    struct texture_picture picture = {0};
    struct report unused = {0}; /* Only a picture with a fallback has notes. */
    if ((reference.source == TEXTURE_FILE && !check_size(&files, reference.name, error)) ||
        !texture_picture_load(&picture, &reference, "ui", &files, &unused, error)) {
        bitmap_destroy(&picture.bitmap);
        return false;
    }
    *bitmap = picture.bitmap;
    return true;
}
