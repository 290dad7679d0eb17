/* Draws the BMPs under data/. */
#include "actors/actors.h"
#include "base/array.h"
#include "guns/guns.h"
#include "pictures/pictures.h"
#include "props/props.h"
#include "skies.h"
#include "textures/textures.h"
#include "ui/interface.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *name;
    void (*save)(const char *folder);
} folders[] = {
    {"textures", textures_save}, {"skies", skies_save}, {"ui", interface_save},
    {"actors", actors_save},     {"props", props_save}, {"guns", guns_save},
    {"pictures", pictures_save},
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
