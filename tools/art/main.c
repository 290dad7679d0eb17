/* Draws the BMPs under data/. */
#include "actors.h"
#include "base/array.h"
#include "guns.h"
#include "interface.h"
#include "maths.h"
#include "props.h"
#include "skies.h"
#include "textures.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The game's lighting only ever darkens, so the middle shades start a little too bright. */
static void brighten(struct canvas *canvas) {
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct paint *texel = &canvas->texels[i];
        texel->shade +=
            texel->glows ? 0 : sin(M_PI * clamp(texel->shade / (SHADE_COUNT - 1), 0, 1));
    }
}

static void textures_save(const char *folder) {
    const struct drawing *const families[] = {masonry_textures, metal_textures, machine_textures,
                                              door_textures, floor_textures};
    for (int i = 0; i < ARRAY_LENGTH(families); i++) {
        for (const struct drawing *drawing = families[i]; drawing->name; drawing++) {
            struct canvas canvas = canvas_create(TEXTURE_SIZE, TEXTURE_SIZE);
            drawing->draw(&canvas);
            canvas_light(&canvas);
            brighten(&canvas);
            canvas_save(&canvas, folder, drawing->name);
            canvas_destroy(&canvas);
        }
    }
}

static const struct {
    const char *name;
    void (*save)(const char *folder);
} folders[] = {
    {"textures", textures_save}, {"skies", skies_save}, {"ui", interface_save},
    {"actors", actors_save},     {"props", props_save}, {"guns", guns_save},
};

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3) {
        errx(EXIT_FAILURE, "usage: draw-art DATA_DIRECTORY [FOLDER]");
    }
    if (chdir(argv[1]) != 0) {
        err(EXIT_FAILURE, "%s", argv[1]);
    }
    bool is_known = false;
    for (int i = 0; i < ARRAY_LENGTH(folders); i++) {
        if (argc == 2 || strcmp(argv[2], folders[i].name) == 0) {
            folders[i].save(folders[i].name);
            is_known = true;
        }
    }
    if (!is_known) {
        errx(EXIT_FAILURE, "%s: not a folder of pictures", argv[2]);
    }
    return EXIT_SUCCESS;
}
