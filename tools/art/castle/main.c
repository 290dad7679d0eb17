/* Makes the pictures and sounds of docs/examples/castle. */
#include "castle.h"

#include <err.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        errx(EXIT_FAILURE, "usage: draw-castle PACK_DIRECTORY");
    }
    if (chdir(argv[1]) != 0) {
        err(EXIT_FAILURE, "%s", argv[1]);
    }
    castle_textures_save("textures");
    castle_water_save("textures");
    castle_hangings_save("pictures");
    castle_screens_save("pictures");
    castle_skies_save("skies");
    castle_knights_save("sprites");
    castle_props_save("sprites");
    castle_crossbow_save("sprites");
    castle_sounds_save("sounds");
    return EXIT_SUCCESS;
}
