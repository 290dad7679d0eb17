#include "glowing.h"

#include "base/array.h"
#include "base/image.h"
#include "maths.h"

#include <err.h>
#include <stdlib.h>

static const enum ramp glowing_ramps[] = {RED, FIRE, YELLOW, GREEN, CYAN, BLUE, SKY};

static bool can_glow(int index) {
    for (int i = 0; i < ARRAY_LENGTH(glowing_ramps); i++) {
        int darkest = palette_index(glowing_ramps[i], 0);
        if (index >= darkest && index < darkest + SHADE_COUNT) {
            return true;
        }
    }
    return false;
}

/* Black is taken too, as the game shows it through holes. */
static bool is_taken(uint16_t texel) {
    for (int index = 0; index < PALETTE_SIZE; index++) {
        if (texel_from_rgb(palette_rgb(index)) == texel) {
            return true;
        }
    }
    return texel == 0;
}

uint32_t glowing_rgb(int index) {
    /* One step in one channel, those that show least first. */
    static const struct { int shift, step; } nudges[] = {{0, 1}, {0, -1}, {10, 1}, {10, -1}};
    if (!can_glow(index)) {
        errx(EXIT_FAILURE, "colour %06x is not in a ramp that can glow", palette_rgb(index));
    }
    int shared = texel_from_rgb(palette_rgb(index));
    for (int i = 0; i < ARRAY_LENGTH(nudges); i++) {
        int shift = nudges[i].shift;
        int level = (int)clamp((shared >> shift & 31) + nudges[i].step, 0, 31);
        uint16_t twin = (uint16_t)((shared & ~(31 << shift)) | level << shift);
        if (!is_taken(twin)) {
            return texel_to_rgb(twin);
        }
    }
    errx(EXIT_FAILURE, "colour %06x has no glowing twin unlike the rest", palette_rgb(index));
}

struct canvas glowing_swatch(void) {
    struct canvas swatch = canvas_create(SHADE_COUNT, ARRAY_LENGTH(glowing_ramps));
    for (int y = 0; y < swatch.height; y++) {
        for (int x = 0; x < swatch.width; x++) {
            *canvas_at(&swatch, x, y) = glow(glowing_ramps[y], x);
        }
    }
    return swatch;
}
