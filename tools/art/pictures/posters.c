/* What the facility, and the fort before it, had to say for themselves. */
#include "pictures.h"

#include "base/array.h"
#include "lettering.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/weather.h"

#include <stddef.h>

/* Low, so that paper has hardly any bevel. */
static struct paint print(enum ramp ramp, double shade) {
    return paint(ramp, shade, 0.4);
}

/* Stains a sheet, and turns up its bottom right corner. */
static void age_paper(struct canvas *c, int width, int height, int seed) {
    for (int y = 0; y < 4; y++) {
        draw_rect(c, width - 4, height - 4 + y, 4 - y, 1, paint(CONCRETE, 10, 1));
        draw_rect(c, width - y, height - 4 + y, y, 1, paint(CLEAR, 0, 0));
    }
    weather_mottle(c, 0.7, 0.35, seed);
}

static void robot_portrait(struct canvas *c) {
    draw_rect(c, 17, 23, 6, 5, print(STEEL, 3));
    draw_plate(c, 6, 26, 28, 12, 3, print(SLATE, 2));
    draw_plate(c, 7, 27, 26, 11, 3, print(BLUE, 6.6));
    draw_plate(c, 14, 28, 12, 8, 1, print(STEEL, 11));
    draw_rect(c, 19, 30, 2, 2, print(CYAN, 8));
    draw_rect(c, 10, 6, 1, 7, print(SLATE, 2));
    draw_plate(c, 9, 12, 22, 7, 1, print(BLUE, 4.6));
    draw_plate(c, 11, 6, 18, 19, 4, print(SLATE, 2));
    draw_plate(c, 12, 7, 16, 17, 3, print(STEEL, 12.4));
    draw_rect(c, 25, 10, 3, 11, print(STEEL, 9.4));
    draw_plate(c, 13, 11, 14, 7, 1, print(STEEL, 1.5));
    draw_rect(c, 15, 13, 10, 3, print(RED, 8.6));
    draw_rect(c, 16, 13, 3, 1, print(RED, 12));
    draw_stencil(c, 16, 20, 1, "#.#..#.# #.#..#.#", print(STEEL, 4));
}

static void poster_robot(struct canvas *c) {
    draw_rect(c, 0, 0, 40, 48, print(SAND, 11.4));
    for (int y = 1; y < 33; y++) {
        for (int x = 1; x < 39; x++) {
            bool is_ray = cos(12 * atan2(y - 17.5, x - 19.5)) > 0;
            *canvas_at(c, x, y) = is_ray ? print(FIRE, 8) : print(RED, 6.4);
        }
    }
    robot_portrait(c);
    draw_rect(c, 1, 33, 38, 14, print(SLATE, 2));
    lettering_small(c, 20, 35, "WE NEVER", print(SAND, 12.4));
    lettering_small(c, 20, 41, "SLEEP", print(FIRE, 9.6));
    age_paper(c, 40, 48, 1);
}

static void poster_safety(struct canvas *c) {
    draw_rect(c, 0, 0, 32, 40, print(CONCRETE, 12));
    draw_disc(c, 16, 20, 10, print(BLUE, 5.6));
    /* A head under a hard hat. */
    draw_disc(c, 16, 22.5, 5, print(CONCRETE, 12.6));
    draw_stencil(c, 13, 22, 1, ".#..#. . . ..##..", print(BLUE, 3));
    draw_stencil(c, 9, 13, 1,
                 ".....####..... ...########... ..##########.. ..##########.. .############. "
                 ".############.",
                 print(YELLOW, 10));
    draw_rect(c, 15, 13, 2, 5, print(YELLOW, 12.4));
    draw_rect(c, 8, 19, 16, 2, print(YELLOW, 8));
    draw_rect(c, 1, 1, 30, 8, print(GREEN, 4.6));
    lettering_small(c, 16, 2, "SAFETY", print(CONCRETE, 13.4));
    lettering_small(c, 16, 32, "FIRST", print(GREEN, 3));
    age_paper(c, 32, 40, 2);
}

static void poster_map(struct canvas *c) {
    static const struct {
        int x, y, width, height;
    } rooms[] = {{5, 11, 9, 7},   {18, 11, 10, 5}, {33, 11, 10, 9}, {5, 22, 7, 5},
                 {17, 20, 12, 7}, {35, 23, 8, 4},  {12, 13, 22, 1}, {8, 17, 1, 6},
                 {22, 15, 2, 6},  {11, 24, 25, 1}, {38, 19, 1, 5}};
    draw_plate(c, 0, 0, 48, 32, 0, paint(STEEL, 8, 1.2));
    draw_rect(c, 2, 2, 44, 28, print(BLUE, 4));
    lettering_small(c, 24, 4, "SITE PLAN", print(BLUE, 12.6));
    /* Walls first, so that floors open the doorways through them. */
    for (int wall = 1; wall >= 0; wall--) {
        for (int i = 0; i < ARRAY_LENGTH(rooms); i++) {
            draw_rect(c, rooms[i].x - wall, rooms[i].y - wall, rooms[i].width + 2 * wall,
                      rooms[i].height + 2 * wall, print(BLUE, wall ? 11 : 5.6));
        }
    }
    draw_disc(c, 22.5, 23.5, 1.6, print(RED, 9.4));
    draw_rect(c, 37, 13, 3, 3, print(GREEN, 10));
    weather_mottle(c, 0.4, 0.3, 3);
}

static void hexagon(struct canvas *c, double radius, struct paint paint) {
    struct point corners[6];
    for (int i = 0; i < ARRAY_LENGTH(corners); i++) {
        corners[i] =
            (struct point){24 + radius * sin(radians(60 * i)), 24 + radius * cos(radians(60 * i))};
    }
    draw_polygon(c, corners, ARRAY_LENGTH(corners), paint);
}

/* A cog with a robot's eye, on a nut. */
static void logo(struct canvas *c) {
    hexagon(c, 24, paint(STEEL, 9, 2));
    hexagon(c, 20.6, paint(SLATE, 3.8, 1));
    for (int y = 0; y < 48; y++) {
        for (int x = 0; x < 48; x++) {
            bool is_tooth = cos(8 * atan2(y - 23.5, x - 23.5)) > 0;
            if (hypot(x - 23.5, y - 23.5) < (is_tooth ? 15.2 : 11.8)) {
                *canvas_at(c, x, y) = paint(FIRE, 10 - 0.08 * y, 2);
            }
        }
    }
    draw_disc(c, 24, 24, 8, paint(SLATE, 2.6, 1.2));
    draw_disc(c, 24, 24, 4.6, paint(CYAN, 8.6, 1.8));
    draw_disc(c, 24, 24, 2, paint(CYAN, 13, 1.8));
    weather_scratch(c, 5, 4);
    weather_mottle(c, 0.6, 0.4, 5);
}

static void banner(struct canvas *c) {
    static const struct point hem[] = {{3, 2}, {29, 2}, {29, 56}, {16, 46}, {3, 56}};
    static const struct point field[] = {{5, 2}, {27, 2}, {27, 52}, {16, 43.5}, {5, 52}};
    struct paint gold = print(YELLOW, 8.6);
    draw_polygon(c, hem, ARRAY_LENGTH(hem), gold);
    draw_polygon(c, field, ARRAY_LENGTH(field), print(RED, 5.2));
    draw_rect(c, 5, 8, 22, 1, gold);
    draw_stencil(c, 9, 14, 1,
                 "###..####..### ###..####..### ############## ############## .############. "
                 "..##########.. ..####..####.. ..####..####.. ..####..####.. ..##########.. "
                 "..##########.. ..##########.. ..####..####.. ..###....###.. ..###....###.. "
                 ".####....####. #####....##### #####....#####",
                 gold);
    draw_stencil(c, 10, 35, 1, ".#...##...#. ###.####.### .#...##...#.", gold);
    /* The folds deepen as the cloth hangs. */
    for (int y = 0; y < 56; y++) {
        for (int x = 0; x < 32; x++) {
            canvas_at(c, x, y)->shade += (0.4 + y / 50.0) * sin(0.72 * x + 0.9 * sin(y * 0.07));
        }
    }
    draw_pipe_across(c, 0, 1, 32, 3, paint(RUST, 6, 1.5));
    for (int i = 0; i < 4; i++) {
        draw_rect(c, 3 + (int)(7.7 * i), 0, 3, 5, paint(RED, 5.4, 1.8));
    }
    for (int side = 0; side < 2; side++) {
        draw_rect(c, 30 * side, 0, 2, 5, paint(YELLOW, 7, 1.8));
    }
    weather_mottle(c, 0.8, 0.6, 6);
}

const struct picture poster_pictures[] = {
    {"poster-robot", poster_robot, 40, 48},
    {"poster-safety", poster_safety, 32, 40},
    {"poster-map", poster_map, 48, 32},
    {"logo", logo, 48, 48},
    {"banner", banner, 32, 56},
    {NULL, NULL, 0, 0},
};
