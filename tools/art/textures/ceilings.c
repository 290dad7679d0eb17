/* A ceiling, and the lamps that fit into it. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/weather.h"

#include <stddef.h>

static void ceiling(struct canvas *c) {
    draw_fill(c, paint(STEEL, 8, 1.6));
    for (int i = 0; i < 4; i++) {
        int x = 2 + i % 2 * 31;
        int y = 2 + i / 2 * 31;
        draw_plate(c, x, y, 29, 29, 2, paint(STEEL, 7.2, 0.8));
        draw_rect(c, x + 5, y + 5, 19, 19, paint(STEEL, 6.9, 0.4));
        for (int row = 8; row < 22 && i % 3 == 0; row += 3) {
            draw_rect(c, x + 8, y + row, 13, 1, paint(STEEL, 5.4, 0.3));
        }
    }
    draw_rivet(c, -1, -1);
    weather_mottle(c, 0.4, 0.3, 20);
}

static void lamp(struct canvas *c) {
    ceiling(c);
    draw_plate(c, 7, 7, 50, 50, 4, paint(STEEL, 7.6, 2.6));
    draw_plate(c, 11, 11, 42, 42, 2, flat(SAND, 11));
    for (int y = 14; y < 50; y += 13) {
        draw_plate(c, 13, y - 1, 38, 12, 1, glow(YELLOW, 13.4));
        draw_rect(c, 15, y + 1, 34, 8, glow(FIRE, 14));
    }
}

static void lamp_strip(struct canvas *c) {
    ceiling(c);
    draw_plate(c, 3, 24, 58, 16, 2, paint(STEEL, 8, 2.6));
    draw_rect(c, 6, 27, 52, 10, paint(STEEL, 8, 1.8));
    for (int row = 0; row < 6; row++) {
        static const double tube[] = {10, 13, 14, 14, 13, 10};
        draw_rect(c, 9, 29 + row, 46, 1, glow(SKY, tube[row]));
    }
    for (int x = 6; x < 58; x += 49) {
        draw_pipe_across(c, x, 28, 3, 8, paint(STEEL, 5, 3));
    }
}

static void lamp_red(struct canvas *c) {
    ceiling(c);
    draw_disc(c, 32, 32, 13, paint(STEEL, 6.4, 2.6));
    for (int i = 0; i < 4; i++) {
        draw_rivet(c, i % 2 ? 38 : 23, i / 2 ? 38 : 23);
    }
    draw_disc(c, 32, 32, 9, paint(RED, 3, 3));
    draw_disc(c, 32, 32, 7.6, glow(RED, 7));
    draw_disc(c, 32, 32, 6, glow(RED, 8.6));
    draw_disc(c, 32, 32, 4, glow(RED, 10.5));
    draw_disc(c, 32, 32, 2, glow(RED, 13));
}

const struct drawing ceiling_textures[] = {
    {"ceiling", ceiling},   {"lamp", lamp}, {"lamp-strip", lamp_strip},
    {"lamp-red", lamp_red}, {NULL, NULL},
};
