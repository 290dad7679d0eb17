/* Walls of plumbing and machinery. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/weather.h"

#include <math.h>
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

const struct drawing machine_textures[] = {
    {"pipes", pipes},
    {"vent", vent},
    {NULL, NULL},
};
