/* Walls of screens and blinking lights. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"
#include "paint/weather.h"

#include <stddef.h>

/* On for `share` of the loop, from a moment that `seed` picks. */
static bool blinks_on(double time, double share, int seed) {
    return fmod(time + noise_white(seed, 0, 30), 1) < share;
}

/* From 0 to 1: a reading that wavers about its own level. */
static double reading(double time, int seed) {
    return 0.6 * noise_white(seed, 0, 6) + 0.2 +
           0.2 * sin(2 * M_PI * (time + noise_white(seed, 1, 6)));
}

static void screen(struct canvas *c, int x, int y, int width, int height, enum ramp ramp) {
    draw_plate(c, x - 2, y - 2, width + 4, height + 4, 1, paint(STEEL, 4, 2));
    for (int row = 0; row < height; row++) {
        draw_rect(c, x, y + row, width, 1, glow(ramp, row % 2 ? 2 : 3));
    }
}

static void displays(struct canvas *c, double time) {
    screen(c, 6, 6, 29, 22, CYAN);
    for (int x = 7; x < 34; x++) {
        int from = (int)(14 + 5 * sin(x * 0.55 + 2 * M_PI * time) * sin(x * 0.13 - 1));
        int to = (int)(14 + 5 * sin(x * 0.55 + 0.55 + 2 * M_PI * time) * sin(x * 0.13 - 0.87));
        draw_line(c, x, from, x, to, glow(CYAN, 12));
    }
    for (int x = 8; x < 33; x += 3) {
        int level = 1 + (int)(6 * reading(time, x));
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
    if (time < 0.5) {
        draw_rect(c, 54, 25, 2, 2, glow(GREEN, 12));
    }
}

static void computer(struct canvas *c, double time) {
    static const enum ramp lights[] = {RED, YELLOW, GREEN, GREEN, CYAN};
    draw_fill(c, paint(STEEL, 3, 0));
    draw_plate(c, 0, 0, 63, 33, 1, paint(STEEL, 8.4, 1.2));
    displays(c, time);
    draw_plate(c, 0, 34, 63, 15, 0, paint(STEEL, 7.4, 2.2));
    draw_rect(c, 4, 37, 31, 10, paint(STEEL, 3, 1.6));
    for (int i = 0; i < 30; i++) {
        draw_rect(c, 5 + i % 10 * 3, 38 + i / 10 * 3, 2, 2, paint(CONCRETE, 10.5, 2));
    }
    for (int i = 0; i < 5; i++) {
        draw_light(c, 39 + 4 * i, 38, 2, 2, lights[i]);
        if (i % 2 == 0 && !blinks_on(time, 0.6, i)) {
            draw_rect(c, 39 + 4 * i, 38, 2, 2, flat(lights[i], 4));
        }
    }
    for (int x = 41; x < 60; x += 7) {
        draw_disc(c, x, 45, 2, paint(STEEL, 5, 3.4));
    }
    draw_plate(c, 0, 50, 63, 13, 0, paint(STEEL, 6.6, 1.2));
    draw_slats(c, 5, 52, 23, 9, 3, paint(STEEL, 7, 0.6));
    draw_slats(c, 35, 52, 23, 9, 3, paint(STEEL, 7, 0.6));
    weather_mottle(c, 0.5, 0.4, 9);
}

static void server_unit(struct canvas *c, int x, int y, double time) {
    static const enum ramp lights[] = {GREEN, CYAN, GREEN, CYAN, YELLOW, RED};
    int style = (int)(3 * noise_white(x, y, 12));
    draw_plate(c, x, y, 24, 6, 0, paint(style == 1 ? STEEL : SLATE, 4.6 + 0.5 * style, 1));
    for (int slot = 2; slot < 13; slot += 2 + style) {
        draw_rect(c, x + slot, y + 2, 1 + style, 3 - style % 2, paint(STEEL, 2, 0.8));
    }
    for (int i = 0; i < 3; i++) {
        enum ramp ramp = lights[(int)(5.9 * noise_white(x + i, y, 13))];
        /* Most are steady; the rest show traffic. */
        double habit = noise_white(x + i, y, 14);
        bool is_on = habit < 0.45 || (habit < 0.9 && blinks_on(time, 0.6, 64 * y + x + i));
        draw_rect(c, x + 15 + 3 * i, y + 2, 2, 2, is_on ? glow(ramp, 10) : flat(ramp, 3));
        canvas_at(c, x + 15 + 3 * i, y + 2)->shade += is_on ? 3 : 0;
    }
}

static void server(struct canvas *c, double time) {
    draw_fill(c, paint(STEEL, 1.5, 0));
    for (int x = 0; x < TEXTURE_SIZE; x += 32) {
        draw_plate(c, x, 0, 31, 64, 0, paint(SLATE, 5.4, 2));
        draw_rect(c, x + 3, 7, 25, 50, paint(STEEL, 1.5, 0));
        for (int y = 8; y < 56; y += 7) {
            server_unit(c, x + 4, y, time);
        }
        draw_light(c, x + 6, 3, 19, 1, BLUE);
        draw_slats(c, x + 4, 58, 23, 4, 2, paint(SLATE, 4.5, 1.6));
    }
    weather_mottle(c, 0.4, 0.3, 15);
}

/* A sweep over range rings, with blips that fade behind it. */
static void radar(struct canvas *c, int middle_x, int middle_y, double time) {
    static const struct point blips[] = {{7, -8}, {-9, 3}, {3, 9}};
    for (int y = -15; y <= 15; y++) {
        for (int x = -15; x <= 15; x++) {
            double radius = hypot(x, y);
            double behind = fmod(time - atan2(y, x) / (2 * M_PI) + 1, 1);
            bool is_line = x == 0 || y == 0 || fabs(radius - 7.5) < 0.5;
            double shade = 3.4 + 2.4 * is_line + 5 * smooth_step(0.36, -0.08, behind);
            if (radius < 15.4) {
                *canvas_at(c, middle_x + x, middle_y + y) = glow(CYAN, radius > 14.4 ? 9 : shade);
            }
        }
    }
    for (int i = 0; i < 3; i++) {
        double behind = fmod(time - atan2(blips[i].y, blips[i].x) / (2 * M_PI) + 1, 1);
        draw_rect(c, middle_x + (int)blips[i].x, middle_y + (int)blips[i].y, 2, 2,
                  glow(FIRE, 13 - 6 * behind));
    }
}

/* A row of dashes that stand for words. */
static void words(struct canvas *c, int x, int y, int length, struct paint ink) {
    for (int i = 0; i < length; i++) {
        if (noise_white(i, y, 8) < 0.75) {
            *canvas_at(c, x + i, y) = ink;
        }
    }
}

static void big_screen(struct canvas *c, double time) {
    draw_fill(c, paint(STEEL, 3, 0));
    draw_plate(c, 0, 0, 63, 63, 1, paint(STEEL, 7.4, 1.2));
    screen(c, 4, 4, 55, 48, CYAN);
    draw_rect(c, 4, 4, 55, 5, glow(CYAN, 6));
    words(c, 6, 6, 22, glow(CYAN, 13));
    draw_rect(c, 54, 5, 3, 3, glow(FIRE, time < 0.5 ? 11 : 6));
    radar(c, 21, 26, time);
    for (int line = 0; line < 7; line++) {
        words(c, 40, 12 + 2 * line, 8 + (int)(10 * noise_white(line, 0, 31)),
              glow(CYAN, line == (int)(8 * time) ? 13 : 8));
    }
    for (int x = 40; x < 57; x += 3) {
        int level = 2 + (int)(13 * reading(time, x));
        draw_rect(c, x, 42 - level, 2, level, glow(GREEN, 8));
        draw_rect(c, x, 42 - level, 2, 1, glow(GREEN, 12));
    }
    for (int x = 6; x < 57; x++) {
        double wave = sin(x * M_PI / 8 + 2 * M_PI * time) * sin(x * 0.11);
        *canvas_at(c, x, (int)lround(47 + 2.4 * wave)) = glow(CYAN, 11);
    }
    draw_slats(c, 5, 56, 36, 6, 3, paint(STEEL, 7, 0.6));
    draw_light(c, 48, 57, 2, 2, GREEN);
    draw_light(c, 54, 57, 2, 2, YELLOW);
    weather_mottle(c, 0.5, 0.4, 32);
}

const struct animation console_textures[] = {
    {"computer", computer, 8},
    {"server", server, 8},
    {"screen", big_screen, 8},
    {NULL, NULL, 0},
};
