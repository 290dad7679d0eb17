/* Walls of machinery at work. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"
#include "paint/weather.h"

#include <stddef.h>

/* Clouds that climb half a tile in a loop: any faster, and the eye loses them between frames. */
static double rising(int x, int y, double time, int across, int down, int seed) {
    return noise_clouds((double)x / TEXTURE_SIZE, 2.0 * y / TEXTURE_SIZE + time, across, down,
                        seed);
}

static void reactor(struct canvas *c, double time) {
    draw_fill(c, paint(VIOLET, 3, 0));
    for (int x = 0; x < TEXTURE_SIZE; x += 32) {
        for (int i = 0; i < 14 * 44; i++) {
            int column = i % 14;
            int y = 10 + i / 14;
            double core = fabs(column - 6.5 + 6 * rising(x + column, y, time, 6, 3, 16));
            *canvas_at(c, x + 9 + column, y) =
                glow(CYAN, 14.5 - 1.1 * core - 0.5 * fabs(column - 6.5));
        }
        for (int y = 20; y < 50; y += 11) {
            draw_pipe_down(c, x + 7, y, 18, 2, paint(STEEL, 5, 2));
        }
        draw_pipe_down(c, x + 6, 6, 20, 6, paint(RUST, 8.5, 2.5));
        draw_pipe_down(c, x + 6, 52, 20, 6, paint(RUST, 8.5, 2.5));
        draw_plate(c, x - 4, 0, 8, 64, 0, paint(SLATE, 5.4, 2));
        draw_slats(c, x - 2, 12, 4, 40, 4, paint(SLATE, 6, 1.6));
    }
    draw_plate(c, 0, 0, 64, 7, 0, paint(SLATE, 6.4, 3.6));
    draw_stripes(c, 0, 57, 64, 6, 8, paint(YELLOW, 9, 3.6));
    draw_rect(c, 0, 63, 64, 1, paint(STEEL, 2, 2));
    for (int x = 3; x < TEXTURE_SIZE; x += 8) {
        draw_rivet(c, x, 2);
    }
    weather_mottle(c, 0.7, 0.5, 17);
}

static void furnace(struct canvas *c, double time) {
    draw_fill(c, paint(RUST, 2.5, 0));
    draw_plate(c, 0, 0, 63, 63, 1, paint(CONCRETE, 5.2, 1));
    draw_rivets(c, 1, 1, 62, 62);
    draw_plate(c, 6, 16, 52, 41, 7, paint(RUST, 6.4, 2.6));
    draw_plate(c, 10, 20, 44, 33, 5, glow(FIRE, 0));
    for (int y = 20; y < 53; y++) {
        for (int x = 10; x < 54; x++) {
            struct paint *texel = canvas_at(c, x, y);
            if (texel->glows) {
                texel->shade = 2.5 + (y - 20) * 0.34 + 5 * rising(x, y, time, 12, 2, 18);
            }
        }
    }
    for (int x = 16; x < 50; x += 7) {
        draw_pipe_down(c, x + 1, 19, 3, 35, paint(RUST, 1.2, 2));
    }
    draw_slats(c, 12, 4, 40, 9, 3, paint(CONCRETE, 5.5, 0.5));
    for (int y = 7; y < 13; y += 3) {
        draw_rect(c, 13, y, 38, 1, glow(FIRE, 1 + y * 0.5));
    }
    draw_stripes(c, 9, 58, 46, 4, 8, paint(YELLOW, 8.5, 1));
    weather_stain(c, RUST, 0.3, 19);
    weather_mottle(c, 1.1, 0.8, 20);
}

/* A loop turns it by one blade. */
static void fan_blades(struct canvas *c, double time) {
    enum {
        BLADES = 4
    };
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            double radius = hypot(x - 31.5, y - 31.5);
            double turns = atan2(y - 31.5, x - 31.5) / (2 * M_PI) + 1;
            double blade = fmod(BLADES * turns - time - radius * 0.012, 1);
            if (radius < 26) {
                *canvas_at(c, x, y) =
                    blade < 0.55 && radius < 24.5 ? flat(TEAL, 5 + 8 * blade) : flat(STEEL, 1.2);
            }
        }
    }
}

static void fan(struct canvas *c, double time) {
    struct paint wire = paint(STEEL, 6, 0.5);
    draw_fill(c, paint(STEEL, 3, 0));
    draw_plate(c, 0, 0, 63, 63, 1, paint(STEEL, 6.8, 1.2));
    draw_rivets(c, 2, 2, 60, 60);
    draw_disc(c, 32, 32, 29, paint(STEEL, 8.6, 2.5));
    weather_streak(c, 0.5, 21);
    weather_stain(c, RUST, 0.14, 22);
    fan_blades(c, time);
    for (int radius = 12; radius < 24; radius += 7) {
        draw_ring(c, 32, 32, radius - 0.5, radius + 0.5, wire);
    }
    draw_line(c, 13, 13, 50, 50, wire);
    draw_line(c, 50, 13, 13, 50, wire);
    draw_rect(c, 6, 31, 52, 2, wire);
    draw_rect(c, 31, 6, 2, 52, wire);
    draw_disc(c, 32, 32, 6, paint(STEEL, 8, 2));
    draw_disc(c, 32, 32, 3, paint(RED, 7, 3));
    weather_mottle(c, 0.9, 0.5, 23);
}

const struct animation engine_textures[] = {
    {"reactor", reactor, 8},
    {"furnace", furnace, 8},
    {"fan", fan, 4},
    {NULL, NULL, 0},
};
