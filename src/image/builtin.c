#include "image/builtin.h"

#include <strings.h>

const struct builtin_image *builtin_find(const char *folder, const char *name) {
    for (int i = 0; i < builtin_image_count; i++) {
        const struct builtin_image *builtin = &builtin_images[i];
        if (strcasecmp(builtin->folder, folder) == 0 && strcasecmp(builtin->name, name) == 0) {
            return builtin;
        }
    }
    return NULL;
}

const struct image *builtin_image_find(const char *folder, const char *name) {
    const struct builtin_image *builtin = builtin_find(folder, name);
    return builtin != NULL ? &builtin->image : NULL;
}

bool builtin_load(struct bitmap *bitmap, const struct builtin_image *builtin, struct error *error) {
    const struct image *image = &builtin->image;
    *bitmap = (struct bitmap){.image = *image};
    return !builtin->is_packed ||
           bitmap_unpack(bitmap, image->texels, image->width, image->height, error);
}
