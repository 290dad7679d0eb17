/* Enamel plates that warn or point the way. */
#include "pictures.h"

#include "base/array.h"
#include "lettering.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/weather.h"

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

/* A symbol of three equal arms. */
struct threefold {
    bool (*has_ink)(double x, double y); /* for the arm along x */
    double first_arm;                    /* degrees clockwise from the right */
    double middle;                       /* from the plate's top */
};

/* How much of a texel it covers, since its curves are too fine for whole ones. */
static double coverage(struct threefold symbol, int x, int y) {
    int count = 0;
    for (int i = 0; i < 16; i++) {
        int row = i / 4;
        double across = x + (i % 4 + 0.5) / 4 - 16;
        double down = y + (row + 0.5) / 4 - symbol.middle;
        double angle = remainder(atan2(down, across) - radians(symbol.first_arm), radians(120));
        double radius = hypot(across, down);
        count += symbol.has_ink(radius * cos(angle), radius * sin(angle));
    }
    return count / 16.0;
}

static void threefold_sign(struct canvas *c, struct paint enamel, struct threefold symbol) {
    draw_plate(c, 0, 0, 32, 32, 2, paint(STEEL, 3.4, 1));
    draw_plate(c, 1, 1, 30, 30, 2, enamel);
    for (int y = 0; y < 32; y++) {
        for (int x = 0; x < 32; x++) {
            double share = coverage(symbol, x, y);
            struct paint *texel = canvas_at(c, x, y);
            texel->shade -= 9 * share;
            *texel = share > 0.7 ? black_ink : *texel;
        }
    }
}

static bool trefoil_has_ink(double x, double y) {
    double radius = hypot(x, y);
    return radius < 2.7 || (radius > 4.2 && radius < 12.8 && fabs(atan2(y, x)) < radians(30));
}

static void sign_radiation(struct canvas *c) {
    threefold_sign(c, paint(YELLOW, 10, 1), (struct threefold){trefoil_has_ink, 90, 16});
    age_enamel(c, 2);
}

static bool horns_have_ink(double x, double y) {
    double radius = hypot(x, y);
    double hollow = hypot(x - 8.6, y);
    bool is_gap = x > 9 && fabs(y) < 2;
    bool is_horn = hypot(x - 6.2, y) < 7.9 && hollow > 5.3 && radius > 1.9 && !is_gap;
    return is_horn || (hollow < 4.5 && fabs(radius - 6.9) < 0.9);
}

static void sign_biohazard(struct canvas *c) {
    threefold_sign(c, paint(FIRE, 9.4, 1), (struct threefold){horns_have_ink, -90, 17.4});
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
