/* Lifts, presses, bay doors and the steelwork that carries them. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/weather.h"

#include <stddef.h>

static void lift(struct canvas *c) {
    draw_stripes(c, 0, 0, 64, 64, 16, paint(YELLOW, 9.6, 1.4));
    draw_rect(c, 6, 6, 52, 52, paint(STEEL, 2.5, 0));
    draw_plate(c, 7, 7, 50, 50, 2, paint(SLATE, 6.6, 1));
    for (int i = 0; i < 36; i++) {
        int x = 10 + i % 6 * 8, y = 10 + i / 6 * 8, flip = (i + i / 6) % 2 * 3;
        draw_line(c, x, y + flip, x + 3, y + 3 - flip, paint(SLATE, 8.2, 1.6));
    }
    draw_disc(c, 32, 32, 14, paint(STEEL, 8, 1.8));
    draw_disc(c, 32, 32, 12, paint(STEEL, 3.2, 1));
    for (int row = 0; row < 7; row++) {
        draw_rect(c, 31 - row, 23 + row, 2 + 2 * row, 1, glow(YELLOW, 12 - 0.4 * row));
        draw_rect(c, 31 - row, 40 - row, 2 + 2 * row, 1, glow(YELLOW, 12 - 0.4 * row));
    }
    weather_chip(c, YELLOW, STEEL, 0.1, 31);
    weather_scratch(c, 14, 32);
    weather_mottle(c, 0.9, 0.5, 33);
}

/* A scissor jack in each half, as a lift may show any part of it. */
static void lift_side(struct canvas *c) {
    draw_fill(c, paint(SLATE, 2.6, 0));
    draw_pipe_down(c, 29, 0, 6, 64, paint(STEEL, 9, 0.6));
    for (int y = 0; y < TEXTURE_SIZE; y += 32) {
        for (int i = 0; i < 5; i++) {
            draw_line(c, 7, y + 5 + i, 56, y + 27 + i, paint(YELLOW, 7.6, 1.6));
        }
        for (int i = 0; i < 5; i++) {
            draw_line(c, 56, y + 5 + i, 7, y + 27 + i, paint(YELLOW, 9, 2.6));
        }
        draw_disc(c, 32, y + 18.5, 4, paint(STEEL, 7.5, 3.6));
        draw_rivet(c, 31, y + 17);
        draw_plate(c, 0, y, 64, 5, 0, paint(SLATE, 7, 3));
    }
    draw_plate(c, -7, 0, 14, 64, 0, paint(SLATE, 6.4, 4));
    draw_slats(c, -3, 0, 6, 64, 4, paint(STEEL, 8, 3.4));
    weather_stain(c, RUST, 0.1, 34);
    weather_streak(c, 0.8, 35);
    weather_mottle(c, 0.8, 0.5, 36);
}

/* All that is bright runs down it. Bands across would strobe on a crusher, seen from close up. */
static void piston(struct canvas *c) {
    draw_fill(c, paint(STEEL, 2.6, 0));
    for (int x = 0; x < TEXTURE_SIZE; x += 32) {
        draw_pipe_down(c, x + 11, 0, 10, 50, paint(STEEL, 10.6, 1.5));
        draw_pipe_down(c, x + 7, 38, 18, 12, paint(RED, 4, 2.5));
        draw_rect(c, x - 2, 0, 4, 64, paint(YELLOW, 9.6, 4));
        draw_plate(c, x + 2, 48, 28, 10, 0, paint(STEEL, 3.6, 3));
        for (int tooth = x + 2; tooth < x + 30; tooth += 7) {
            draw_rivet(c, tooth + 2, 52);
            for (int row = 0; row < 6; row++) {
                draw_rect(c, tooth + row / 2, 58 + row, 7 - row / 2 * 2, 1, paint(STEEL, 4.4, 2));
            }
        }
    }
    weather_chip(c, YELLOW, RUST, 0.05, 37);
    weather_streak(c, 1, 38);
    weather_mottle(c, 0.6, 0.3, 39);
}

static void shutter(struct canvas *c) {
    for (int y = 0; y < TEXTURE_SIZE; y += 8) {
        draw_pipe_across(c, 0, y, 64, 7, paint(TEAL, 8, 1));
        draw_rect(c, 0, y + 7, 64, 1, paint(TEAL, 3, 0.4));
    }
    for (int x = 9; x < TEXTURE_SIZE; x += 32) {
        draw_plate(c, x, 17, 14, 5, 1, paint(STEEL, 2, 0.2));
        draw_line(c, x + 3, 20, x + 5, 18, paint(SLATE, 8, 0.2));
    }
    draw_stripes(c, 0, 56, 64, 6, 16, paint(YELLOW, 9.6, 2));
    draw_rect(c, 0, 62, 64, 2, paint(STEEL, 2.6, 1.4));
    draw_pipe_across(c, 25, 49, 14, 3, paint(STEEL, 9, 3));
    weather_chip(c, TEAL, RUST, 0.07, 40);
    weather_streak(c, 0.9, 41);
    weather_scratch(c, 12, 42);
    weather_mottle(c, 0.9, 0.5, 43);
}

static void girder(struct canvas *c) {
    draw_fill(c, paint(CONCRETE, 3.4, 0));
    for (int i = -2; i <= 2; i++) {
        draw_line(c, i, 4, 63 + i, 67, paint(BRICK, 6, 1.6));
    }
    for (int i = -2; i <= 2; i++) {
        draw_line(c, 63 + i, 4, i, 67, paint(BRICK, 6.8, 2.6));
    }
    draw_plate(c, 24, 28, 16, 16, 4, paint(BRICK, 7.4, 3.4));
    draw_rivets(c, 26, 30, 13, 13);
    draw_plate(c, 0, -1, 64, 10, 0, paint(BRICK, 7.4, 4));
    draw_rect(c, 0, 1, 64, 6, paint(BRICK, 6, 3));
    draw_rect(c, -7, 0, 14, 64, paint(BRICK, 7.6, 5));
    draw_rect(c, -4, 0, 8, 64, paint(BRICK, 6.2, 4));
    for (int along = 3; along < TEXTURE_SIZE; along += 8) {
        draw_rivet(c, -1, along);
        draw_rivet(c, along, 3);
    }
    weather_chip(c, BRICK, RUST, 0.25, 44);
    weather_streak(c, 0.9, 45);
    weather_mottle(c, 1, 0.6, 46);
}

const struct drawing works_textures[] = {
    {"lift", lift},       {"lift-side", lift_side}, {"piston", piston},
    {"shutter", shutter}, {"girder", girder},       {NULL, NULL},
};
