/* The game's skies, with a pine forest where the factories were. */
#include "skies.h"

#include "castle.h"
#include "paint/bitmap.h"
#include "paint/draw.h"
#include "paint/noise.h"

static void draw_pines(struct canvas *c, int spacing, int usual_height, struct paint paint) {
    for (int x = 0; x < c->width; x += spacing) {
        double stand = 1 + 0.7 * noise_clouds((double)x / c->width, 0, 9, 1, spacing);
        int height = (int)(usual_height * stand * (0.7 + 0.6 * noise_white(x, 0, spacing)));
        for (int row = 0; row < height; row++) {
            int reach = (row + 2 * (row % 4)) / 5;
            draw_rect(c, x - reach, c->height - height + row, 2 * reach + 1, 1, paint);
        }
    }
}

static void save_sky(enum time_of_day time, enum ramp land, const char *folder, const char *name) {
    struct canvas canvas = sky_without_factories(time);
    draw_pines(&canvas, 5, 20, flat(land, time == AT_DUSK ? 3 : 1.4));
    draw_pines(&canvas, 8, 14, flat(land, 0.4));
    bitmap_save(&canvas, folder, name);
    canvas_destroy(&canvas);
}

void castle_skies_save(const char *folder) {
    save_sky(AT_DUSK, DUSK, folder, "sunset");
    save_sky(AT_NIGHT, SLATE, folder, "midnight");
}
