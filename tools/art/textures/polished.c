/* Pale and glossy surfaces: the cold store's and the showroom's. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"
#include "paint/weather.h"

#include <stddef.h>

static void ice(struct canvas *c) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            double depth = weather_clouds(c, x, y, 3, 3, 51);
            double bend = 0.025 * weather_clouds(c, x, y, 8, 8, 52);
            struct stone floe = noise_stones(x / 64.0 + bend, y / 64.0 - bend, 3, 3, 53);
            double crack = smooth_step(0.05, 0, floe.margin) * (2.4 + 2.5 * depth);
            double sheen = pow(0.5 + 0.5 * sin((x + y) * M_PI / 16 + 9 * floe.tag), 8);
            *canvas_at(c, x, y) = flat(SKY, 7.6 + 1.8 * depth + 1.6 * floe.tag + crack +
                                                1.3 * sheen - 1.4 * (floe.x + floe.y));
        }
    }
    for (int i = 0; i < 30; i++) {
        canvas_at(c, (int)(64 * noise_white(i, 0, 54)), (int)(64 * noise_white(i, 1, 54)))->shade +=
            3;
    }
}

static void frost(struct canvas *c) {
    draw_fill(c, paint(SLATE, 4, 0));
    for (int x = 0; x < TEXTURE_SIZE; x += 32) {
        draw_plate(c, x, 0, 31, 64, 0, paint(SLATE, 8.2, 1));
        for (int rib = 6; rib < 26; rib += 8) {
            draw_plate(c, x + rib, 12, 3, 44, 0, paint(SLATE, 7.6, 0.4));
        }
    }
    draw_pipe_across(c, 0, 2, 64, 6, paint(SLATE, 9, 2.5));
    for (int x = 0; x < TEXTURE_SIZE; x++) {
        for (int y = 0; y < TEXTURE_SIZE; y++) {
            double rime = weather_clouds(c, x, y, 5, 4, 55) + 0.3 * noise_white(x, y, 55) +
                          0.7 * smooth_step(40, 64, y) + 0.5 * smooth_step(6, 0, y);
            canvas_at(c, x, y)->shade += 3.8 * smooth_step(0.15, 0.7, rime);
        }
    }
    for (int x = 1; x < TEXTURE_SIZE; x += 5) {
        int length = 4 + (int)(20 * pow(noise_white(x, 0, 56), 2));
        draw_rect(c, x, 7, 3, length / 3, paint(SKY, 11, 2));
        draw_rect(c, x, 7, 2, 2 * length / 3, paint(SKY, 11, 2));
        draw_rect(c, x + 1, 7, 1, length, paint(SKY, 12, 2));
    }
    weather_mottle(c, 0.4, 0.4, 57);
}

static void marble(struct canvas *c) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            int slab = x / 32 + y / 32 * 2;
            double swirl = weather_clouds(c, x, y, 3, 3, 58 + slab);
            double vein = pow(1 - fabs(sin((x + 0.6 * y) * 0.13 + 3.4 * swirl)), 4);
            bool is_joint = x % 32 == 31 || y % 32 == 31;
            *canvas_at(c, x, y) = is_joint   ? paint(SAND, 7, 0)
                                  : slab % 3 ? paint(TEAL, 3.8 + swirl + 3.4 * vein, 0.4)
                                             : paint(CONCRETE, 12 + swirl - 3 * vein, 0.4);
        }
    }
}

static void showroom(struct canvas *c) {
    draw_fill(c, paint(CONCRETE, 12, 1));
    draw_plate(c, 11, 9, 42, 35, 4, paint(YELLOW, 9, 1.6));
    draw_plate(c, 13, 11, 38, 31, 3, paint(VIOLET, 4.6, 0.6));
    for (int y = 11; y < 42; y++) {
        for (int x = 13; x < 51; x++) {
            struct paint *texel = canvas_at(c, x, y);
            bool is_seam = (x + y) % 8 == 0 || wrap(x - y, 8) == 7;
            if (texel->ramp == VIOLET) {
                texel->shade += 3 * smooth_step(26, 0, hypot(x - 31.5, y - 11)) - is_seam;
            }
        }
    }
    draw_light(c, 26, 9, 12, 2, SKY);
    for (int x = -6; x < 6; x += 3) {
        draw_pipe_down(c, x, 0, 3, 64, paint(CONCRETE, 12.4, 2));
    }
    draw_plate(c, 0, 0, 64, 4, 0, paint(CONCRETE, 12, 3));
    draw_plate(c, 0, 51, 64, 13, 0, paint(TEAL, 3.8, 2.6));
    draw_pipe_across(c, 0, 49, 64, 3, paint(YELLOW, 9.6, 3));
    weather_mottle(c, 0.4, 0.25, 62);
}

const struct drawing polished_textures[] = {
    {"ice", ice}, {"frost", frost}, {"marble", marble}, {"showroom", showroom}, {NULL, NULL},
};
