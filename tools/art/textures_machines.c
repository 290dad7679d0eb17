/* Walls of plumbing and machinery. */
#include "textures.h"

#include "draw.h"
#include "maths.h"
#include "noise.h"
#include "weather.h"

#include <stddef.h>

static void flanged_pipe(struct canvas *c, int y, int bore, int flange_x, struct paint metal) {
    draw_pipe_across(c, 0, y, 64, bore, metal);
    metal.height += 1.2;
    draw_pipe_across(c, flange_x, y - 1, 3, bore + 2, metal);
    draw_pipe_across(c, flange_x + 4, y - 1, 3, bore + 2, metal);
}

static void pipes(struct canvas *c) {
    draw_fill(c, paint(STEEL, 4.6, 0));
    draw_plate(c, 8, 0, 6, 64, 0, paint(STEEL, 6, 1));
    draw_plate(c, 48, 0, 6, 64, 0, paint(STEEL, 6, 1));
    flanged_pipe(c, 3, 13, 36, paint(TEAL, 7.4, 4));
    flanged_pipe(c, 20, 5, 8, paint(RUST, 9, 3));
    flanged_pipe(c, 27, 5, 47, paint(RUST, 8.4, 3));
    flanged_pipe(c, 37, 16, 2, paint(STEEL, 8, 4));
    flanged_pipe(c, 57, 4, 22, paint(YELLOW, 7.5, 3));
    draw_pipe_across(c, 48, 37, 6, 16, paint(YELLOW, 9, 4));
    weather_stain(c, RUST, 0.15, 1);
    draw_disc(c, 28.5, 44.5, 8, paint(RED, 7.5, 6.5));
    draw_disc(c, 28.5, 44.5, 5.6, paint(STEEL, 6, 4.5));
    draw_rect(c, 22, 44, 13, 2, paint(RED, 7, 6));
    draw_rect(c, 28, 38, 2, 13, paint(RED, 7, 6));
    draw_disc(c, 29, 45, 2, paint(STEEL, 10, 7));
    draw_disc(c, 18.5, 9.5, 5, paint(STEEL, 7, 6));
    draw_disc(c, 18.5, 9.5, 3.6, paint(CONCRETE, 13.5, 6));
    draw_line(c, 18, 9, 20, 7, paint(RED, 6, 6));
    weather_mottle(c, 0.8, 0.6, 2);
}

static void fan(struct canvas *c) {
    draw_disc(c, 32, 32, 25, paint(STEEL, 9.5, 2.5));
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            double radius = hypot(x - 31.5, y - 31.5);
            double blade = fmod(atan2(y - 31.5, x - 31.5) * 3.5 / M_PI + 8 - radius * 0.025, 1);
            if (radius < 22) {
                *canvas_at(c, x, y) = blade < 0.68 && radius < 20.5
                                          ? paint(STEEL, 4 + 7 * blade, -0.5)
                                          : paint(STEEL, 2, -1.5);
            }
        }
    }
    draw_rect(c, 9, 31, 46, 2, paint(STEEL, 8, 2.2));
    draw_rect(c, 31, 9, 2, 46, paint(STEEL, 8, 2.2));
    draw_disc(c, 32, 32, 6, paint(STEEL, 8.5, 3));
    draw_disc(c, 32, 32, 3, paint(YELLOW, 9, 4));
}

static void vent(struct canvas *c) {
    draw_fill(c, paint(STEEL, 3.5, 0));
    draw_plate(c, 0, 0, 63, 63, 1, paint(STEEL, 7.8, 1.2));
    draw_rivets(c, 2, 2, 60, 60);
    fan(c);
    weather_streak(c, 0.5, 3);
    weather_scratch(c, 10, 4);
    weather_mottle(c, 0.9, 0.5, 5);
}

static void screen(struct canvas *c, int x, int y, int width, int height, enum ramp ramp) {
    draw_plate(c, x - 2, y - 2, width + 4, height + 4, 1, paint(STEEL, 4, 2));
    for (int row = 0; row < height; row++) {
        draw_rect(c, x, y + row, width, 1, glow(ramp, row % 2 ? 2 : 3));
    }
}

static void displays(struct canvas *c) {
    screen(c, 6, 6, 29, 22, CYAN);
    for (int x = 7; x < 34; x++) {
        int from = (int)(14 + 5 * sin(x * 0.55) * sin(x * 0.13 - 1));
        int to = (int)(14 + 5 * sin(x * 0.55 + 0.55) * sin(x * 0.13 - 0.87));
        draw_line(c, x, from, x, to, glow(CYAN, 12));
    }
    for (int x = 8; x < 33; x += 3) {
        int level = 1 + (int)(5 * noise_white(x, 0, 6));
        draw_rect(c, x, 27 - level, 2, level, glow(CYAN, 8));
    }
    screen(c, 41, 6, 16, 22, GREEN);
    for (int y = 8; y < 27; y += 2) {
        for (int x = 0; x < 5 + 9 * noise_white(y, 0, 7); x++) {
            if (noise_white(x, y, 8) < 0.75) {
                *canvas_at(c, 42 + x, y) = glow(GREEN, y % 6 ? 8 : 11);
            }
        }
    }
}

static void computer(struct canvas *c) {
    static const enum ramp lights[] = {RED, YELLOW, GREEN, GREEN, CYAN};
    draw_fill(c, paint(STEEL, 3, 0));
    draw_plate(c, 0, 0, 63, 33, 1, paint(STEEL, 8.4, 1.2));
    displays(c);
    draw_plate(c, 0, 34, 63, 15, 0, paint(STEEL, 7.4, 2.2));
    draw_rect(c, 4, 37, 31, 10, paint(STEEL, 3, 1.6));
    for (int i = 0; i < 30; i++) {
        draw_rect(c, 5 + i % 10 * 3, 38 + i / 10 * 3, 2, 2, paint(CONCRETE, 10.5, 2));
    }
    for (int i = 0; i < 5; i++) {
        draw_light(c, 39 + 4 * i, 38, 2, 2, lights[i]);
    }
    for (int x = 41; x < 60; x += 7) {
        draw_disc(c, x, 45, 2, paint(STEEL, 5, 3.4));
    }
    draw_plate(c, 0, 50, 63, 13, 0, paint(STEEL, 6.6, 1.2));
    draw_slats(c, 5, 52, 23, 9, 3, paint(STEEL, 7, 0.6));
    draw_slats(c, 35, 52, 23, 9, 3, paint(STEEL, 7, 0.6));
    weather_mottle(c, 0.5, 0.4, 9);
}

static void server_unit(struct canvas *c, int x, int y) {
    static const enum ramp lights[] = {GREEN, CYAN, GREEN, CYAN, YELLOW, RED};
    int style = (int)(3 * noise_white(x, y, 12));
    draw_plate(c, x, y, 24, 6, 0, paint(style == 1 ? STEEL : SLATE, 4.6 + 0.5 * style, 1));
    for (int slot = 2; slot < 13; slot += 2 + style) {
        draw_rect(c, x + slot, y + 2, 1 + style, 3 - style % 2, paint(STEEL, 2, 0.8));
    }
    for (int i = 0; i < 3; i++) {
        enum ramp ramp = lights[(int)(5.9 * noise_white(x + i, y, 13))];
        bool is_on = noise_white(x + i, y, 14) < 0.75;
        draw_rect(c, x + 15 + 3 * i, y + 2, 2, 2, glow(ramp, is_on ? 10 : 3));
        canvas_at(c, x + 15 + 3 * i, y + 2)->shade += is_on ? 3 : 0;
    }
}

static void server(struct canvas *c) {
    draw_fill(c, paint(STEEL, 1.5, 0));
    for (int x = 0; x < TEXTURE_SIZE; x += 32) {
        draw_plate(c, x, 0, 31, 64, 0, paint(SLATE, 5.4, 2));
        draw_rect(c, x + 3, 7, 25, 50, paint(STEEL, 1.5, 0));
        for (int y = 8; y < 56; y += 7) {
            server_unit(c, x + 4, y);
        }
        draw_light(c, x + 6, 3, 19, 1, BLUE);
        draw_slats(c, x + 4, 58, 23, 4, 2, paint(SLATE, 4.5, 1.6));
    }
    weather_mottle(c, 0.4, 0.3, 15);
}

static void reactor(struct canvas *c) {
    draw_fill(c, paint(VIOLET, 3, 0));
    for (int x = 0; x < TEXTURE_SIZE; x += 32) {
        for (int i = 0; i < 14 * 44; i++) {
            int column = i % 14;
            int y = 10 + i / 14;
            double core = fabs(column - 6.5 + 6 * weather_clouds(c, x + column, y, 6, 7, 16));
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

static void furnace(struct canvas *c) {
    draw_fill(c, paint(RUST, 2.5, 0));
    draw_plate(c, 0, 0, 63, 63, 1, paint(CONCRETE, 5.2, 1));
    draw_rivets(c, 1, 1, 62, 62);
    draw_plate(c, 6, 16, 52, 41, 7, paint(RUST, 6.4, 2.6));
    draw_plate(c, 10, 20, 44, 33, 5, glow(FIRE, 0));
    for (int y = 20; y < 53; y++) {
        for (int x = 10; x < 54; x++) {
            struct paint *texel = canvas_at(c, x, y);
            if (texel->glows) {
                texel->shade = 2.5 + (y - 20) * 0.34 + 5 * weather_clouds(c, x, y, 12, 4, 18);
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

const struct drawing machine_textures[] = {
    {"pipes", pipes},     {"vent", vent},       {"computer", computer}, {"server", server},
    {"reactor", reactor}, {"furnace", furnace}, {NULL, NULL},
};
