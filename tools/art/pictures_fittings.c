/* What is screwed to the wall and wired in. */
#include "pictures.h"

#include "draw.h"
#include "lettering.h"
#include "maths.h"
#include "weather.h"

#include <stddef.h>

static void sign_exit(struct canvas *c) {
    draw_plate(c, 0, 0, 31, 15, 1, paint(STEEL, 6, 2));
    draw_plate(c, 2, 2, 27, 11, 0, glow(GREEN, 4.6));
    lettering_large(c, 17, 5, "EXIT", glow(GREEN, 2));
    lettering_large(c, 16, 4, "EXIT", glow(GREEN, 13));
    weather_mottle(c, 0.5, 0.4, 1);
}

/* The lever moves too, for those who cannot tell the colours apart. */
static void lever_box(struct canvas *c, bool is_on) {
    draw_plate(c, 0, 0, 24, 32, 2, paint(STEEL, 3.6, 1));
    draw_stripes(c, 1, 2, 22, 28, 6, paint(YELLOW, 9, 1));
    draw_plate(c, 4, 1, 16, 30, 1, paint(STEEL, 7.4, 2));
    draw_rect(c, 10, 11, 4, 17, paint(STEEL, 1.6, 1.4));
    weather_mottle(c, 0.7, 0.5, 2);
    draw_light(c, 8, 4, 8, 4, is_on ? GREEN : RED);
    for (int i = 0; i < 32; i++) {
        canvas_at(c, 8 + i % 8, 4 + i / 8)->shade -= 2; /* or the red would be pink */
    }
    draw_pipe_down(c, 11, is_on ? 13 : 19, 2, 7, paint(STEEL, 11, 2.4));
    draw_pipe_across(c, 6, is_on ? 11 : 24, 12, 4, paint(RED, 7, 3.6));
}

static void switch_off(struct canvas *c) {
    lever_box(c, false);
}

static void switch_on(struct canvas *c) {
    lever_box(c, true);
}

static void monitor(struct canvas *c) {
    draw_plate(c, 0, 0, 32, 24, 1, paint(STEEL, 5.4, 2));
    for (int y = 2; y < 19; y++) {
        draw_rect(c, 2, y, 28, 1, glow(CYAN, y % 2 ? 3 : 4));
    }
    lettering_small(c, 16, 3, "STATUS", glow(CYAN, 12));
    for (int i = 0; i < 3; i++) {
        static const int lengths[] = {15, 19, 7};
        draw_rect(c, 4, 10 + 3 * i, 2, 2, glow(CYAN, 10));
        draw_rect(c, 8, 10 + 3 * i, 20, 2, glow(CYAN, 2));
        draw_rect(c, 8, 10 + 3 * i, lengths[i], 2, glow(i < 2 ? GREEN : FIRE, 9));
    }
    draw_stencil(c, 4, 21, 1, "##.##.##", paint(STEEL, 9, 0));
    draw_rect(c, 26, 21, 2, 1, glow(GREEN, 11));
    weather_mottle(c, 0.5, 0.4, 3);
}

static void wall_clock(struct canvas *c) {
    struct paint ink = paint(STEEL, 2, 1.4);
    draw_disc(c, 11.5, 11.5, 11.4, paint(STEEL, 4.6, 2));
    draw_disc(c, 11.5, 11.5, 9.4, paint(CONCRETE, 12.6, 1.4));
    for (int hour = 0; hour < 12; hour++) {
        double x = sin(radians(30 * hour)), y = cos(radians(30 * hour));
        int inner = hour % 3 ? 8 : 7;
        draw_line(c, 11 + (int)lround(inner * x), 11 + (int)lround(inner * y),
                  11 + (int)lround(8 * x), 11 + (int)lround(8 * y),
                  hour % 3 ? paint(STEEL, 7, 1.4) : ink);
    }
    draw_line(c, 11, 11, 9, 17, paint(RED, 8, 1.4));
    draw_line(c, 11, 11, 8, 8, ink);
    draw_line(c, 11, 11, 16, 6, ink);
    weather_mottle(c, 0.4, 0.3, 4);
}

const struct picture fitting_pictures[] = {
    {"sign-exit", sign_exit, 32, 16}, {"switch-off", switch_off, 24, 32},
    {"switch-on", switch_on, 24, 32}, {"monitor", monitor, 32, 24},
    {"clock", wall_clock, 24, 24},    {NULL, NULL, 0, 0},
};
