#include "pictures.h"

#include "base/array.h"
#include "paint/bitmap.h"

enum {
    MARGIN = 8 /* of bare wall, which keeps the lighting from wrapping round */
};

void picture_save(const struct picture *picture, const char *folder) {
    struct canvas wall = canvas_create(picture->width + MARGIN, picture->height + MARGIN);
    picture->draw(&wall);
    canvas_light(&wall);
    canvas_brighten(&wall);
    struct canvas cropped = canvas_create(picture->width, picture->height);
    canvas_paste(&cropped, 0, &wall);
    bitmap_save(&cropped, folder, picture->name);
    canvas_destroy(&cropped);
    canvas_destroy(&wall);
}

void pictures_save(const char *folder) {
    const struct picture *const families[] = {sign_pictures, poster_pictures, fitting_pictures,
                                              painted_pictures};
    for (int i = 0; i < ARRAY_LENGTH(families); i++) {
        for (const struct picture *picture = families[i]; picture->name; picture++) {
            picture_save(picture, folder);
        }
    }
}
