/* What hangs on the castle's walls. */
#include "base/array.h"
#include "castle.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"
#include "paint/weather.h"
#include "pictures/pictures.h"

static const char tower[] = "##.##.##.## ##.##.##.## ########### .#########. ..#######.. "
                            "..###.###.. ..###.###.. ..#######.. ..#######.. ..#######.. "
                            "..##...##.. .###...###. ####...####";

static void banner(struct canvas *c) {
    for (int x = 3; x < 29; x++) {
        double fold = 0.9 * sin(0.7 * x);
        int length = 51 + (int)(0.9 * fabs(x - 15.5));
        draw_rect(c, x, 2, 1, length, paint(YELLOW, 8 + fold, 1));
        if (x > 4 && x < 27) {
            draw_rect(c, x, 2, 1, length - 3, paint(RED, 5.6 + fold, 1));
        }
    }
    draw_stencil(c, 10, 20, 1, tower, paint(YELLOW, 10, 1));
    draw_rect(c, 5, 12, 22, 1, paint(YELLOW, 8, 1));
    draw_rect(c, 5, 40, 22, 1, paint(YELLOW, 8, 1));
    draw_pipe_across(c, 0, 0, 32, 3, paint(RUST, 6, 2));
    weather_mottle(c, 0.5, 0.5, 1);
}

static void shield(struct canvas *c) {
    static const struct point rim[] = {{6, 5},     {25, 5},  {25, 18}, {21, 26},
                                       {15.5, 30}, {10, 26}, {6, 18}};
    static const struct point field[] = {{8, 7},     {23, 7},  {23, 18}, {20, 24},
                                         {15.5, 28}, {11, 24}, {8, 18}};
    for (int i = 0; i < 2; i++) {
        draw_line(c, i, 0, 30 + i, 30, paint(STEEL, 11 - 3 * i, 1));
        draw_line(c, 30 + i, 0, i, 30, paint(STEEL, 11 - 3 * i, 1));
    }
    draw_line(c, 1, 24, 7, 30, paint(YELLOW, 9, 2));
    draw_line(c, 30, 24, 24, 30, paint(YELLOW, 9, 2));
    draw_polygon(c, rim, ARRAY_LENGTH(rim), paint(STEEL, 8, 3));
    draw_polygon(c, field, ARRAY_LENGTH(field), paint(BLUE, 6, 2.6));
    draw_stencil(c, 10, 9, 1, tower, paint(YELLOW, 10, 2.6));
}

/* How far inside a pointed arch, 32 by 64, a texel is. */
static double inside_arch(int x, int y) {
    double across = fabs(x - 15.5);
    return lesser(y < 26 ? 29 - hypot(across + 13, 26 - y) : 16 - across, 63.5 - y);
}

static void stained_glass(struct canvas *c) {
    static const enum ramp tints[] = {BLUE, BLUE, CYAN, RED, BLUE, YELLOW};
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 32; x++) {
            struct stone pane = noise_stones(x / 32.0, y / 64.0, 6, 11, 2);
            double from_rose = hypot(x - 15.5, y - 21.0);
            bool is_lead = pane.margin < 0.08 || fabs(from_rose - 7) < 0.7;
            enum ramp tint = from_rose < 7 ? FIRE : tints[(int)(ARRAY_LENGTH(tints) * pane.tag)];
            if (inside_arch(x, y) > 3) {
                *canvas_at(c, x, y) = is_lead ? flat(STEEL, 0) : flat(tint, 8 + 3 * pane.tag);
            }
        }
    }
}

static void window(struct canvas *c) {
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 32; x++) {
            if (inside_arch(x, y) > 0) {
                *canvas_at(c, x, y) = paint(CONCRETE, y % 9 ? 8.6 : 6, 1.5);
            }
        }
    }
    stained_glass(c);
}

/* `tip` is the row of the handle's knob. */
static void lever(struct canvas *c, int tip) {
    draw_plate(c, 4, 4, 24, 24, 3, paint(RUST, 6.6, 1.5));
    draw_plate(c, 10, 6, 12, 20, 2, paint(STEEL, 5.4, 2.6));
    draw_rivets(c, 5, 5, 22, 22);
    draw_rect(c, 14, 8, 4, 16, paint(STEEL, 1, 0));
    draw_pipe_down(c, 14, tip < 16 ? tip : 16, 4, 12, paint(STEEL, 10, 4));
    draw_pipe_across(c, 11, 14, 10, 4, paint(YELLOW, 8, 4.6));
    draw_disc(c, 16, tip, 3.8, paint(tip < 16 ? RED : GREEN, 8, 6));
}

static void lever_up(struct canvas *c) {
    lever(c, 4);
}

static void lever_down(struct canvas *c) {
    lever(c, 28);
}

void castle_hangings_save(const char *folder) {
    static const struct picture pictures[] = {
        {"banner", banner, 32, 64},     {"shield", shield, 32, 32},
        {"window", window, 32, 64},     {"window.glow", stained_glass, 32, 64},
        {"lever-up", lever_up, 32, 32}, {"lever-down", lever_down, 32, 32},
    };
    for (int i = 0; i < ARRAY_LENGTH(pictures); i++) {
        picture_save(&pictures[i], folder);
    }
}
