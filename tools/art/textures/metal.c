/* Walls of sheet metal, and the two that can be seen through. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"
#include "paint/weather.h"

#include <stddef.h>

static void panel(struct canvas *c) {
    draw_fill(c, paint(CONCRETE, 4.5, 0));
    for (int x = 0; x < TEXTURE_SIZE; x += 32) {
        draw_plate(c, x, 6, 31, 33, 0, paint(CONCRETE, 11, 1));
        draw_plate(c, x + 4, 10, 23, 25, 2, paint(CONCRETE, 10.7, 0.4));
    }
    for (int x = 0; x < TEXTURE_SIZE; x += 8) {
        draw_plate(c, x, 42, 7, 17, 0, paint(RUST, 7.2 + noise_white(x, 0, 1), 0.7));
    }
    draw_plate(c, 0, 0, 64, 5, 0, paint(CONCRETE, 8, 2));
    draw_pipe_across(c, 0, 39, 64, 4, paint(STEEL, 8.5, 2));
    draw_plate(c, 0, 59, 64, 5, 0, paint(STEEL, 4.5, 2));
    weather_streak(c, 0.4, 2);
    weather_mottle(c, 0.4, 0.35, 3);
}

static void panel_blue(struct canvas *c) {
    draw_fill(c, paint(SLATE, 3, 0));
    draw_plate(c, 5, 1, 54, 14, 0, paint(SLATE, 7.6, 1));
    draw_plate(c, 5, 16, 54, 32, 0, paint(SLATE, 8, 1));
    draw_plate(c, 11, 20, 42, 24, 4, paint(SLATE, 7.2, 0));
    for (int y = 23; y < 40; y += 6) {
        draw_plate(c, 14, y, 36, 5, 1, paint(BLUE, 7, 1));
    }
    draw_rect(c, 20, 21, 3, 22, paint(STEEL, 8, 1.8));
    draw_rect(c, 41, 21, 3, 22, paint(STEEL, 8, 1.8));
    draw_plate(c, 5, 49, 54, 14, 0, paint(SLATE, 6.4, 1));
    draw_slats(c, 14, 52, 36, 9, 3, paint(SLATE, 6.5, 0.4));
    draw_rivets(c, 6, 2, 53, 13);
    draw_rivets(c, 6, 49, 53, 14);
    draw_plate(c, -4, 0, 8, 64, 0, paint(STEEL, 7.5, 2.4));
    draw_rect(c, -1, 0, 2, 64, paint(STEEL, 5, 1.8));
    draw_light(c, 23, 7, 18, 2, CYAN);
    weather_streak(c, 0.5, 4);
    weather_scratch(c, 8, 5);
    weather_mottle(c, 0.6, 0.4, 6);
}

static void riveted_plate(struct canvas *c, int x, int y, int width, int height, double shade) {
    draw_plate(c, x, y, width - 1, height - 1, 1, paint(STEEL, shade, 1.3));
    draw_rivets(c, x + 1, y + 1, width - 2, height - 2);
}

static void steel(struct canvas *c) {
    draw_fill(c, paint(STEEL, 3.5, 0));
    riveted_plate(c, 0, 0, 40, 24, 8.6);
    riveted_plate(c, 40, 0, 24, 24, 7.8);
    riveted_plate(c, 0, 24, 20, 28, 7.9);
    riveted_plate(c, 20, 24, 44, 28, 8.3);
    draw_plate(c, 30, 32, 24, 11, 2, paint(STEEL, 7.4, 0.5));
    draw_plate(c, 0, 52, 64, 11, 0, paint(STEEL, 6.4, 2.2));
    for (int x = 3; x < TEXTURE_SIZE; x += 16) {
        draw_plate(c, x, 56, 10, 3, 0, paint(STEEL, 4, 1));
    }
    weather_streak(c, 0.8, 7);
    weather_scratch(c, 14, 8);
    weather_mottle(c, 0.8, 0.5, 9);
}

/* A caged lamp, to go in a run of `steel`. */
static void wall_lamp(struct canvas *c) {
    steel(c);
    draw_pipe_down(c, 30, 0, 4, 14, paint(STEEL, 7, 2.6));
    draw_plate(c, 23, 13, 18, 25, 4, paint(STEEL, 4.6, 3.4));
    draw_plate(c, 25, 16, 14, 19, 3, glow(FIRE, 9.4));
    draw_plate(c, 26, 17, 12, 17, 3, glow(FIRE, 11.6));
    draw_plate(c, 28, 19, 8, 13, 2, glow(FIRE, 14));
    for (int i = 0; i < 2; i++) {
        draw_rect(c, 29 + 5 * i, 16, 1, 19, flat(RUST, 4));
        draw_rect(c, 25, 22 + 6 * i, 14, 1, flat(RUST, 4));
    }
}

static void rust(struct canvas *c) {
    for (int x = 0; x < TEXTURE_SIZE; x++) {
        double wave = x * M_PI / 4;
        draw_rect(c, x, 0, 1, 64, paint(RUST, 7.8 + 1.5 * cos(wave), 0.6 * sin(wave)));
    }
    weather_chip(c, RUST, CONCRETE, 0.24, 11);
    for (int y = 0; y < TEXTURE_SIZE; y += 32) {
        draw_plate(c, 0, y, 64, 7, 0, paint(CONCRETE, 5.6, 2.4));
        for (int x = 3; x < TEXTURE_SIZE; x += 8) {
            draw_rivet(c, x, y + 2);
        }
    }
    weather_chip(c, RUST, BRICK, 0.3, 12);
    weather_chip(c, CONCRETE, RUST, 0.4, 10);
    weather_streak(c, 1.6, 13);
    weather_mottle(c, 1.2, 0.9, 14);
    weather_pit(c, 40, 15);
}

static void crate_frame(struct canvas *c, int y) {
    for (int side = 0; side < 2; side++) {
        draw_plate(c, side * 58, y, 6 - side, 31, 0, paint(SAND, 8.4, 2.6));
        draw_plate(c, 0, y + side * 26, 63, 5, 0, paint(SAND, 8.8 - 0.6 * side, 3));
    }
    for (int i = 0; i < 4; i++) {
        draw_plate(c, i % 2 * 56, y + i / 2 * 24, 7, 7, 0, paint(STEEL, 6.4, 4));
        draw_rivet(c, i % 2 * 56 + 2, y + i / 2 * 24 + 2);
    }
}

/* Two crates, one on the other, since levels often show only the lower half. */
static void crate(struct canvas *c) {
    draw_fill(c, paint(RUST, 3, 0));
    for (int x = 0; x < TEXTURE_SIZE; x += 8) {
        draw_plate(c, x + 4, 0, 7, 64, 0, paint(SAND, 7 + 1.2 * noise_white(x, 0, 16), 0.6));
    }
    for (int i = 0; i < TEXTURE_SIZE * TEXTURE_SIZE; i++) {
        c->texels[i].shade += 1.3 * weather_clouds(c, i % 64, i / 64, 24, 2, 17);
    }
    for (int y = 0; y < 21; y++) {
        draw_rect(c, 45 - 2 * y, 5 + y, 12, 1, paint(SAND, 8, 1.7));
    }
    draw_stencil(c, 13, 42, 1,
                 "...#.......#... ..###.....###.. .#####...#####. #######.####### "
                 "..###.....###.. ..###.....###.. ..###.....###.. ..###.....###.. . "
                 "###############",
                 paint(RED, 4.5, 0));
    draw_rect(c, 37, 42, 15, 11, paint(CONCRETE, 12, 0.9));
    draw_stencil(c, 39, 44, 1, "#####.###.. . #.##.#.#.## #.##.#.#.## #.##.#.#.## #.##.#.#.##",
                 paint(STEEL, 3, 0));
    crate_frame(c, 0);
    crate_frame(c, 32);
    weather_scratch(c, 10, 18);
    weather_mottle(c, 0.7, 0.7, 19);
}

static void hazard(struct canvas *c) {
    draw_fill(c, paint(STEEL, 3, 0));
    for (int y = 0; y < TEXTURE_SIZE; y += 16) {
        draw_rect(c, 0, y, 64, 15, paint(STEEL, 7, 1.2));
        draw_stripes(c, 0, y + 2, 64, 11, 16, paint(YELLOW, 10, 1.2));
    }
    weather_chip(c, YELLOW, RUST, 0.13, 21);
    weather_scratch(c, 18, 22);
    weather_mottle(c, 1.1, 0.6, 23);
}

static void step(struct canvas *c) {
    draw_fill(c, paint(STEEL, 5.8, 0.8));
    for (int y = 0; y < TEXTURE_SIZE; y += 16) {
        draw_plate(c, 0, y, 64, 4, 0, paint(STEEL, 10, 2.2));
        draw_rect(c, 0, y + 15, 64, 1, paint(STEEL, 3, 0));
        for (int x = 0; x < TEXTURE_SIZE; x += 32) {
            draw_light(c, x + 11, y + 8, 10, 2, YELLOW);
            draw_rivet(c, x + 3, y + 8);
            draw_rivet(c, x + 26, y + 8);
        }
    }
    weather_scratch(c, 12, 24);
    weather_mottle(c, 0.8, 0.5, 25);
}

static void grate(struct canvas *c) {
    for (int x = 2; x < TEXTURE_SIZE; x += 8) {
        draw_pipe_down(c, x, 0, 3, 64, paint(STEEL, 7, 0.5));
    }
    for (int i = 0; i < 3; i++) {
        static const int rails[] = {0, 40, 59};
        draw_plate(c, 0, rails[i], 64, 5, 0, paint(STEEL, 7, 2));
        for (int x = 2; x < TEXTURE_SIZE; x += 8) {
            draw_rivet(c, x, rails[i] + 1);
        }
    }
    weather_stain(c, RUST, 0.25, 26);
    weather_mottle(c, 0.8, 0.6, 27);
}

static void fence(struct canvas *c) {
    for (int x = 0; x < TEXTURE_SIZE; x += 8) {
        draw_line(c, x, 0, x + 63, 63, paint(STEEL, 10, 0));
        draw_line(c, x, 0, x - 63, 63, paint(STEEL, 7.5, 0));
    }
    draw_pipe_across(c, 0, 0, 64, 3, paint(STEEL, 8.5, 1));
    draw_pipe_across(c, 0, 61, 64, 3, paint(STEEL, 7.5, 1));
    draw_pipe_down(c, -2, 0, 4, 64, paint(STEEL, 8.5, 2));
    for (int y = 8; y < TEXTURE_SIZE; y += 22) {
        draw_pipe_down(c, -3, y, 6, 3, paint(STEEL, 7, 3));
    }
    weather_stain(c, RUST, 0.2, 28);
}

const struct drawing metal_textures[] = {
    {"panel", panel}, {"panel-blue", panel_blue}, {"steel", steel}, {"rust", rust},
    {"crate", crate}, {"hazard", hazard},         {"step", step},   {"grate", grate},
    {"fence", fence}, {"wall-lamp", wall_lamp},   {NULL, NULL},
};
