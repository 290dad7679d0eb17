/* What hangs or is painted on walls, by family. They are drawn and lit as textures are, but start
 * out transparent. */
#pragma once

#include "paint/canvas.h"

struct picture {
    const char *name; /* NULL ends a list */
    void (*draw)(struct canvas *canvas);
    int width, height;
};

extern const struct picture sign_pictures[];
extern const struct picture poster_pictures[];
extern const struct picture fitting_pictures[];
extern const struct picture painted_pictures[];

void picture_save(const struct picture *picture, const char *folder);

/* Draws them all into `folder`. */
void pictures_save(const char *folder);
