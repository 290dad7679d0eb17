/* The moat and the waterfall. A level names each frame as a file, and scrolls them too. */
#include "castle.h"
#include "paint/bitmap.h"
#include "paint/maths.h"
#include "paint/noise.h"
#include "textures/textures.h"

#include <stdio.h>

enum {
    FRAMES = 4
};

/* `u` and `v` run from 0 to 1 over the texture, and `phase` once round over the frames. */
static struct paint moat(double u, double v, double phase) {
    double depth = noise_clouds(u, v, 3, 3, 81);
    double crest = pow(0.5 + 0.5 * sin(10 * noise_clouds(u, v, 5, 3, 82) + phase), 8);
    return flat(SLATE, 6.4 + 1.6 * depth + 2.6 * crest);
}

static struct paint falls(double u, double v, double phase) {
    double rope = noise_clouds(u, v, 12, 1, 83);
    double foam = pow(0.5 + 0.5 * sin(9 * noise_clouds(u, v, 16, 3, 84) + phase), 4);
    return flat(SLATE, 9.2 + 4 * rope + 3.4 * foam);
}

static void save_frames(struct paint (*water)(double u, double v, double phase), const char *folder,
                        const char *name) {
    struct canvas canvas = canvas_create(TEXTURE_SIZE, TEXTURE_SIZE);
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int y = 0; y < TEXTURE_SIZE; y++) {
            for (int x = 0; x < TEXTURE_SIZE; x++) {
                *canvas_at(&canvas, x, y) = water(x / 64.0, y / 64.0, 2 * M_PI * frame / FRAMES);
            }
        }
        char numbered[32];
        snprintf(numbered, sizeof numbered, "%s-%d", name, frame + 1);
        bitmap_save(&canvas, folder, numbered);
    }
    canvas_destroy(&canvas);
}

void castle_water_save(const char *folder) {
    save_frames(moat, folder, "moat");
    save_frames(falls, folder, "falls");
}
