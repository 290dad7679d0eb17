/* What is sprayed or spilt straight on the wall, which shows through it. */
#include "pictures.h"

#include "base/array.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"
#include "paint/weather.h"

#include <stddef.h>

/* The dark edge lets it show on pale walls too. */
static void number(struct canvas *c, int digit, const char *pattern) {
    draw_stencil(c, 3, 3, 2, pattern, paint(STEEL, 2.4, 0));
    draw_stencil(c, 2, 2, 2, pattern, paint(YELLOW, 10, 0));
    weather_chip(c, YELLOW, RUST, 0.1, digit);
    weather_mottle(c, 1, 0.7, digit);
}

static void number_1(struct canvas *c) {
    number(c, 1,
           "....###... ...####... .######... .##.###... ....###... ....###... ....###... "
           "....###... ....###... ....###... ....###... . .######### .#########");
}

static void number_2(struct canvas *c) {
    number(c, 2,
           "..##.###.. .###.####. ###....### ###....### .......### ......###. .....###.. "
           "....###... ...###.... ..###..... .###...... . ########## ##########");
}

static void number_3(struct canvas *c) {
    number(c, 3,
           "..##.###.. .###.####. ###....### .......### .......### ......###. ...#####.. "
           "...######. .......### .......### .......### ###....### .###.####. ..##.###..");
}

static void number_4(struct canvas *c) {
    number(c, 4,
           "......###. ....#.###. ...##.###. ...##.###. ..##..###. ..##..###. .##...###. "
           ".##...###. ##....###. #####.#### #####.#### ......###. ......###. ......###.");
}

/* One stroke of a can through `points`, with drips where the hand lingered. */
static void spray(struct canvas *c, const struct point *points, int count, struct paint paint) {
    for (int i = 0; i + 1 < count; i++) {
        for (int step = 0; step <= 32; step++) {
            draw_disc(c, mix(points[i].x, points[i + 1].x, step / 32.0),
                      mix(points[i].y, points[i + 1].y, step / 32.0), 1.35, paint);
        }
        int x = (int)points[i + 1].x, y = (int)points[i + 1].y;
        draw_rect(c, x, y, 1, (int)(8 * pow(noise_white(x, y, 5), 3)), paint);
    }
}

/* "RUN", and a robot's head with its eyes crossed out. */
static void graffiti(struct canvas *c) {
    static const struct point r[] = {{4, 24},  {4, 7},  {10, 5}, {13, 9},
                                     {11, 13}, {5, 15}, {13, 22}};
    static const struct point u[] = {{17, 6}, {17, 18}, {20, 21}, {23, 19}, {25, 5}};
    static const struct point n[] = {{29, 20}, {30, 5}, {36, 19}, {38, 3}};
    static const struct point line[] = {{6, 28}, {22, 25.5}, {38, 24}};
    static const struct point head[] = {{53, 4},  {52, 9}, {43, 10}, {44, 25},
                                        {61, 24}, {62, 8}, {52, 9}};
    struct paint red = paint(RED, 7.6, 0), blue = paint(CYAN, 8, 0);
    spray(c, r, ARRAY_LENGTH(r), red);
    spray(c, u, ARRAY_LENGTH(u), red);
    spray(c, n, ARRAY_LENGTH(n), red);
    spray(c, line, ARRAY_LENGTH(line), red);
    spray(c, head, ARRAY_LENGTH(head), blue);
    draw_stencil(c, 47, 13, 1,
                 "#..#...#..# .##.....##. .##.....##. #..#...#..# . . ..#######.. ..#.#.#.#..",
                 blue);
    weather_mottle(c, 1.3, 0.9, 6);
}

/* Rusty water from a split in the wall: a damp patch, and runs that dry as they fall. */
static void stain(struct canvas *c) {
    static const int lengths[24] = {0,  5,  9,  24, 12, 10, 33, 41, 18, 15, 46, 54,
                                    50, 22, 17, 30, 44, 27, 12, 9,  20, 13, 5,  0};
    for (int x = 0; x < 24; x++) {
        int top = 1 + (int)(3 * noise_white(x / 3, 0, 7));
        for (int run = 0; run < lengths[x] && top + run < 56; run++) {
            double dry = (double)run / lengths[x];
            if (dry < 0.75 || (x + top + run) % 2) {
                double shade = 5.6 - lengths[x] / 22.0 + 2 * dry;
                *canvas_at(c, x, top + run) =
                    run == 0 ? flat(CONCRETE, 1.5) : paint(lengths[x] > 26 ? RUST : SAND, shade, 0);
            }
        }
    }
    weather_mottle(c, 0.6, 0.5, 9);
}

const struct picture painted_pictures[] = {
    {"number-1", number_1, 24, 32},
    {"number-2", number_2, 24, 32},
    {"number-3", number_3, 24, 32},
    {"number-4", number_4, 24, 32},
    {"graffiti", graffiti, 64, 32},
    {"stain", stain, 24, 56},
    {NULL, NULL, 0, 0},
};
