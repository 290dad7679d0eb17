/* Surfaces with a current running through them. */
#include "textures.h"

#include "base/array.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/weather.h"

#include <stddef.h>

/* Rings of light close in on its middle. */
static void teleporter(struct canvas *c, double time) {
    draw_fill(c, paint(STEEL, 3, 0));
    draw_plate(c, 0, 0, 63, 63, 2, paint(SLATE, 5.6, 1));
    draw_disc(c, 32, 32, 30, paint(STEEL, 8.6, 2.4));
    draw_disc(c, 32, 32, 26, paint(VIOLET, 4, 1));
    weather_scratch(c, 8, 63);
    weather_mottle(c, 0.7, 0.4, 64);
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            double radius = hypot(x - 31.5, y - 31.5);
            double wave = pow(0.5 + 0.5 * cos(2 * M_PI * (radius / 11 + time)), 2);
            double spoke = fabs(remainder(atan2(y - 31.5, x - 31.5), M_PI / 4)) * radius;
            if (radius > 19 && radius < 30 && spoke < 2.2) {
                *canvas_at(c, x, y) = paint(YELLOW, 8, 3.2);
            } else if (radius < 23.5) {
                *canvas_at(c, x, y) = glow(BLUE, 5 + 6 * wave + 8 * smooth_step(11, 0, radius));
            }
        }
    }
    for (int i = 0; i < 4; i++) {
        draw_light(c, 4 + i % 2 * 52, 4 + i / 2 * 52, 3, 3, CYAN);
    }
}

/* Each digit of `route` is four texels' travel, in eighths of a turn clockwise from the right. */
static void track(struct canvas *c, int x, int y, const char *route, double time) {
    draw_disc(c, x + 0.5, y + 0.5, 1.6, paint(YELLOW, 7.5, 1.4));
    for (int i = 0; route[i / 4]; i++) {
        int heading = route[i / 4] - '0';
        x += (int)lround(cos(heading * M_PI / 4));
        y += (int)lround(sin(heading * M_PI / 4));
        double pulse = fmod(i / 24.0 - time + 2, 1);
        *canvas_at(c, x, y) = glow(RED, 4.6 + 8 * pow(pulse, 4));
    }
    draw_disc(c, x + 0.5, y + 0.5, 1.6, paint(YELLOW, 7.5, 1.4));
}

static void chip(struct canvas *c, int x, int y, int width, int height) {
    for (int pin = 1; pin < width - 1; pin += 3) {
        draw_rect(c, x + pin, y - 2, 1, height + 4, paint(STEEL, 9, 1.4));
    }
    draw_plate(c, x, y, width, height, 1, paint(STEEL, 4.4, 2.6));
}

static void circuit(struct canvas *c, double time) {
    static const struct {
        int x, y;
        const char *route;
    } tracks[] = {
        {4, 4, "2221000"}, {10, 3, "2210"},      {3, 36, "00000"}, {4, 59, "667000"},
        {59, 28, "44444"}, {59, 36, "4444"},     {28, 52, "6666"}, {59, 59, "44556"},
        {36, 3, "222222"}, {28, 58, "22222222"}, {59, 21, "4443"}, {58, 43, "2100"},
    };
    draw_fill(c, paint(STEEL, 1.5, 0));
    draw_plate(c, 0, 0, 63, 63, 2, paint(SLATE, 3.2, 1));
    weather_mottle(c, 0.7, 0.4, 65);
    for (int i = 0; i < ARRAY_LENGTH(tracks); i++) {
        track(c, tracks[i].x, tracks[i].y, tracks[i].route, fmod(time + i * 0.375, 1));
    }
    chip(c, 43, 7, 15, 7);
    chip(c, 11, 54, 12, 5);
    chip(c, 23, 24, 18, 16);
    draw_plate(c, 28, 28, 8, 8, 2, glow(RED, 7 + 1.5 * sin(2 * M_PI * time)));
    draw_rect(c, 30, 30, 4, 4, glow(RED, 10.5 + 1.5 * sin(2 * M_PI * time)));
}

const struct animation circuit_textures[] = {
    {"teleporter", teleporter, 4},
    {"circuit", circuit, 6},
    {NULL, NULL, 0},
};
