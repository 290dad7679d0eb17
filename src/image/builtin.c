#include "image/builtin.h"

#include <strings.h>

const struct image *builtin_image_find(const char *folder, const char *name) {
    for (int i = 0; i < builtin_image_count; i++) {
        const struct builtin_image *builtin = &builtin_images[i];
        if (strcasecmp(builtin->folder, folder) == 0 && strcasecmp(builtin->name, name) == 0) {
            return &builtin->image;
        }
    }
    return NULL;
}
