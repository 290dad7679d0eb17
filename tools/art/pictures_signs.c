/* Enamel plates that warn or point the way. */
#include "pictures.h"

#include "base/array.h"
#include "draw.h"
#include "lettering.h"
#include "maths.h"
#include "weather.h"

#include <stddef.h>

static const struct paint black_ink = {.ramp = STEEL, .shade = 2, .height = 1};

static void age_enamel(struct canvas *c, int seed) {
    weather_scratch(c, 3, seed);
    weather_mottle(c, 0.7, 0.4, seed);
}

static void sign_danger(struct canvas *c) {
    draw_plate(c, 2, 0, 43, 24, 1, paint(CONCRETE, 11.6, 1));
    draw_rect(c, 4, 2, 39, 11, paint(RED, 6.6, 1));
    lettering_large(c, 24, 4, "DANGER", paint(CONCRETE, 13.4, 0));
    lettering_small(c, 24, 16, "KEEP OUT", black_ink);
    age_enamel(c, 1);
}

/* A square plate whose symbol has three arms. `arm_has_ink` draws the one along x. */
static void threefold_sign(struct canvas *c, struct paint enamel, double first_arm,
                           bool (*arm_has_ink)(double x, double y)) {
    draw_plate(c, 0, 0, 32, 32, 2, paint(STEEL, 3.4, 1));
    draw_plate(c, 1, 1, 30, 30, 2, enamel);
    /* The symbol is longer on the side of its upright arm. */
    double middle = first_arm < 0 ? 17.4 : 16;
    for (int y = 0; y < 32; y++) {
        for (int x = 0; x < 32; x++) {
            double across = fabs(x - 15.5), down = y + 0.5 - middle;
            double angle = remainder(atan2(down, across) - radians(first_arm), radians(120));
            double radius = hypot(across, down);
            if (arm_has_ink(radius * cos(angle), radius * sin(angle))) {
                *canvas_at(c, x, y) = black_ink;
            }
        }
    }
}

static bool trefoil_has_ink(double x, double y) {
    double radius = hypot(x, y);
    return radius < 2.5 || (radius > 4 && radius < 12.6 && fabs(atan2(y, x)) < radians(30));
}

static void sign_radiation(struct canvas *c) {
    threefold_sign(c, paint(YELLOW, 10, 1), 90, trefoil_has_ink);
    age_enamel(c, 2);
}

static bool horns_have_ink(double x, double y) {
    double radius = hypot(x, y);
    double hollow = hypot(x - 8.6, y);
    bool is_horn = hypot(x - 6.2, y) < 7.9 && hollow > 5.5 && radius > 1.7;
    return is_horn || (hollow < 4.6 && fabs(radius - 6.6) < 0.9);
}

static void sign_biohazard(struct canvas *c) {
    threefold_sign(c, paint(FIRE, 8.6, 1), -90, horns_have_ink);
    age_enamel(c, 3);
}

static void sign_voltage(struct canvas *c) {
    static const struct point rim[] = {{15, 1}, {17, 1}, {32, 28}, {31, 30}, {1, 30}, {0, 28}};
    static const struct point face[] = {{16, 3.6}, {29.4, 28}, {2.6, 28}};
    draw_polygon(c, rim, ARRAY_LENGTH(rim), paint(STEEL, 2.6, 1));
    draw_polygon(c, face, ARRAY_LENGTH(face), paint(YELLOW, 10, 1));
    draw_stencil(c, 12, 11, 1,
                 "...###.. ...##... ..###... ..##.... .###.... .####### ######## ....###. "
                 "....##.. ...###.. .#.##... .####... .####... .###.... .#......",
                 black_ink);
    age_enamel(c, 4);
}

/* `way` is 1 for the right and -1 for the left. */
static void arrow(struct canvas *c, int way) {
    struct point corners[] = {{-12, -2}, {3, -2}, {3, -6}, {13, 0}, {3, 6}, {3, 2}, {-12, 2}};
    for (int i = 0; i < ARRAY_LENGTH(corners); i++) {
        corners[i] = (struct point){16 + way * corners[i].x, 8 + corners[i].y};
    }
    draw_plate(c, 0, 0, 32, 16, 1, paint(BLUE, 5.4, 1));
    draw_polygon(c, corners, ARRAY_LENGTH(corners), paint(STEEL, 12.6, 1));
    age_enamel(c, 6 + way);
}

static void arrow_left(struct canvas *c) {
    arrow(c, -1);
}

static void arrow_right(struct canvas *c) {
    arrow(c, 1);
}

const struct picture sign_pictures[] = {
    {"sign-danger", sign_danger, 48, 24},
    {"sign-radiation", sign_radiation, 32, 32},
    {"sign-biohazard", sign_biohazard, 32, 32},
    {"sign-voltage", sign_voltage, 32, 32},
    {"arrow-left", arrow_left, 32, 16},
    {"arrow-right", arrow_right, 32, 16},
    {NULL, NULL, 0, 0},
};
