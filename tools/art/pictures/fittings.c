/* What is screwed to the wall and wired in. */
#include "pictures.h"

#include "lettering.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/weather.h"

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

static void lamp_wall(struct canvas *c) {
    draw_plate(c, 0, 1, 32, 14, 3, paint(STEEL, 5.6, 2));
    draw_plate(c, 3, 3, 26, 10, 2, glow(YELLOW, 10.6));
    draw_plate(c, 4, 4, 24, 8, 2, glow(YELLOW, 13));
    draw_plate(c, 6, 6, 20, 4, 1, glow(SKY, 14));
    for (int x = 9; x < 24; x += 13) {
        draw_rect(c, x, 2, 1, 12, flat(STEEL, 5));
        draw_rect(c, x - 1, 0, 3, 2, paint(STEEL, 7, 2.6));
        draw_rect(c, x - 1, 14, 3, 2, paint(STEEL, 6, 2.6));
    }
}

static void terminal_screen(struct canvas *c) {
    draw_plate(c, 0, 0, 40, 40, 2, paint(CONCRETE, 8.4, 2));
    draw_plate(c, 2, 2, 36, 26, 2, paint(STEEL, 2.5, 1));
    for (int y = 4; y < 26; y++) {
        draw_rect(c, 4, y, 32, 1, glow(GREEN, y % 2 ? 2 : 3));
    }
    draw_rect(c, 4, 4, 32, 7, glow(GREEN, 9));
    lettering_small(c, 20, 5, "MESSAGE", glow(GREEN, 1));
    draw_stencil(c, 6, 13, 1,
                 "####.######.###.#####.####.. . . ##.#####.####.#######.##.... . . "
                 "######.###.#####",
                 glow(GREEN, 10));
    draw_stencil(c, 6, 22, 1, "#..### .#.### #..###", glow(GREEN, 13));
    draw_rect(c, 3, 30, 28, 8, paint(STEEL, 3, 1.4));
    for (int i = 0; i < 18; i++) {
        draw_rect(c, 4 + i % 9 * 3, 31 + i / 9 * 3, 2, 2, flat(CONCRETE, 11));
    }
    draw_light(c, 34, 32, 3, 3, FIRE);
    weather_mottle(c, 0.5, 0.4, 5);
}

static void sign_lift(struct canvas *c) {
    draw_plate(c, 0, 0, 40, 16, 1, paint(STEEL, 6, 2));
    draw_plate(c, 2, 2, 36, 12, 0, glow(BLUE, 5));
    lettering_large(c, 26, 4, "LIFT", glow(BLUE, 14));
    draw_stencil(c, 5, 3, 1, "...#... ..###.. .#####. ####### . . ####### .#####. ..###.. ...#...",
                 glow(YELLOW, 11));
    weather_mottle(c, 0.5, 0.4, 6);
}

static void overseer_eye(struct canvas *c) {
    draw_plate(c, 0, 0, 48, 48, 13, paint(STEEL, 4.4, 1.5));
    draw_disc(c, 24, 24, 22, paint(STEEL, 10.6, 3));
    for (int y = 0; y < 48; y++) {
        for (int x = 0; x < 48; x++) {
            double radius = hypot(x - 23.5, y - 23.5), angle = atan2(y - 23.5, x - 23.5);
            double lid = 14 * (1 - pow((x - 23.5) / 21, 2)) - fabs(y - 23.5);
            if (lid > 1.5 && radius < 12) {
                *canvas_at(c, x, y) =
                    glow(radius < 7 ? FIRE : RED, 15 - 0.75 * radius + 0.8 * sin(14 * angle));
            } else if (lid > 0) {
                *canvas_at(c, x, y) = paint(STEEL, 1.6, 1);
            } else if (radius < 22 && fabs(remainder(angle, M_PI / 4)) * radius < 0.6) {
                *canvas_at(c, x, y) = paint(STEEL, 5, 2.4);
            }
        }
    }
    draw_plate(c, 22, 17, 4, 14, 1, flat(RED, 1));
    draw_rect(c, 18, 18, 2, 2, glow(FIRE, 14));
    weather_mottle(c, 0.6, 0.4, 7);
}

const struct picture fitting_pictures[] = {
    {"sign-exit", sign_exit, 32, 16},
    {"switch-off", switch_off, 24, 32},
    {"switch-on", switch_on, 24, 32},
    {"monitor", monitor, 32, 24},
    {"clock", wall_clock, 24, 24},
    {"lamp-wall", lamp_wall, 32, 16},
    {"terminal-screen", terminal_screen, 40, 40},
    {"sign-lift", sign_lift, 40, 16},
    {"overseer-eye", overseer_eye, 48, 48},
    {NULL, NULL, 0, 0},
};
