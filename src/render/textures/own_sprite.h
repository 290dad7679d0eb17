/* Makes a full sheet of frames from a picture file, which may be one picture, one row of frames, or
 * the whole sheet, at any size. docs/packs.md has the rules. */
#pragma once

#include "image/sprite_sheet.h"
#include "render/textures/texture_source.h"

enum {
    GUN_FRAMES = 8 /* in the order that docs/art.md gives */
};

/* Of the built-in pictures that have its layout. */
const char *sheet_folder(const struct sheet *sheet);

bool own_sprite_create(struct sprite_sheet *frames, const struct sheet *sheet,
                       const struct texture_picture *picture, struct error *error);
