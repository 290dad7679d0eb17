/* The pictures of a pack's title and ending. */
#pragma once

#include "image/bitmap.h"
#include "level/files.h"

/* `which` is a key that names a picture. The bitmap is left empty if the pack gives none, and on
 * failure. */
bool pack_picture_load(struct bitmap *bitmap, struct pack *pack, enum pack_text which,
                       struct error *error);

/* For a menu: NULL if it is empty. */
static inline const struct image *pack_picture_image(const struct bitmap *bitmap) {
    return bitmap->image.texels != NULL ? &bitmap->image : NULL;
}
