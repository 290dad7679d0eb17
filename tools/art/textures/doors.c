/* Doors, and the signs of the way out. Doors have no lettering, as one side is seen mirrored. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/weather.h"

#include <stddef.h>

static const char exit_word[] = "####.#...#.###.##### "
                                "#.....#.#...#....#.. "
                                "###....#....#....#.. "
                                "#.....#.#...#....#.. "
                                "####.#...#.###...#..";

static void door_leaf(struct canvas *c, enum ramp ramp, double shade) {
    draw_fill(c, paint(STEEL, 3, 0));
    draw_plate(c, 0, 0, 63, 63, 0, paint(STEEL, 6.5, 2));
    draw_plate(c, 4, 3, 56, 49, 5, paint(STEEL, 3, 0));
    draw_plate(c, 5, 4, 54, 47, 5, paint(ramp, shade, 1.2));
    for (int x = 10; x < 50; x += 34) {
        draw_plate(c, x, 10, 10, 14, 2, paint(ramp, shade - 1, 0.3));
        draw_slats(c, x, 38, 10, 9, 3, paint(ramp, shade - 0.6, 0.6));
    }
    draw_plate(c, 2, 28, 60, 6, 0, paint(STEEL, 7, 2.8));
    for (int x = 5; x < 60; x += 10) {
        draw_rivet(c, x + 1, 30);
    }
    draw_stripes(c, 3, 54, 58, 7, 12, paint(ramp == STEEL ? YELLOW : ramp, 9.5, 2));
    weather_streak(c, 0.5, 1);
    weather_scratch(c, 14, 2);
    weather_mottle(c, 0.7, 0.45, 3);
}

static void door(struct canvas *c) {
    door_leaf(c, STEEL, 9.6);
    draw_plate(c, 23, 8, 18, 16, 3, paint(STEEL, 7, 2.2));
    draw_plate(c, 25, 10, 14, 12, 2, flat(CYAN, 4));
    draw_line(c, 27, 18, 34, 11, flat(CYAN, 8));
    draw_line(c, 28, 18, 35, 11, flat(CYAN, 6));
    draw_line(c, 31, 19, 37, 13, flat(CYAN, 6));
    draw_plate(c, 24, 26, 16, 11, 2, paint(STEEL, 8.5, 4));
    draw_light(c, 28, 30, 8, 3, GREEN);
    draw_plate(c, 25, 40, 14, 7, 1, paint(STEEL, 8.4, 0.5));
}

/* Each lock has its own emblem too, for those who cannot tell the colours apart. */
static void locked_door(struct canvas *c, enum ramp ramp, double shade, const char *emblem) {
    door_leaf(c, ramp, shade);
    draw_disc(c, 32, 30, 13, paint(STEEL, 9, 4));
    draw_disc(c, 32, 30, 10.5, glow(ramp, 10));
    draw_disc(c, 32, 30, 9, flat(ramp, 2));
    draw_stencil(c, 27, 25, 1, emblem, glow(ramp, 12));
    draw_light(c, 25, 8, 14, 3, ramp);
}

static void door_red(struct canvas *c) {
    locked_door(c, RED, 7.5,
                "....##.... ....##.... ...####... ...####... ..######.. ..######.. .########. "
                ".########. ##########");
}

static void door_blue(struct canvas *c) {
    locked_door(c, BLUE, 7.4,
                "...####... .########. .########. ########## ########## ########## ########## "
                ".########. .########. ...####...");
}

static void door_yellow(struct canvas *c) {
    locked_door(c, YELLOW, 9.4,
                ". .########. .########. .########. .########. .########. .########. "
                ".########. .########.");
}

static void jamb(struct canvas *c) {
    draw_fill(c, paint(STEEL, 2, 0));
    for (int side = 0; side < 2; side++) {
        int x = side * 38;
        draw_plate(c, x, 0, 26, 64, 0, paint(STEEL, 7.2, 2));
        draw_stripes(c, 20 + side * 19, 0, 5, 64, 8, paint(YELLOW, 9.5, 2));
        draw_plate(c, 5 + side * 44, 9, 10, 46, 2, paint(STEEL, 5, 1));
        for (int y = 13; y < 50; y += 13) {
            draw_light(c, 8 + side * 44, y, 4, 11, SKY);
        }
        draw_rivet(c, 9 + side * 44, 3);
        draw_rivet(c, 9 + side * 44, 58);
    }
    draw_slats(c, 29, 0, 6, 64, 4, paint(STEEL, 6, 0.5));
    weather_mottle(c, 0.7, 0.5, 4);
}

static void exit_wall(struct canvas *c) {
    draw_fill(c, paint(STEEL, 3, 0));
    draw_plate(c, 0, 0, 63, 63, 1, paint(STEEL, 7, 2));
    draw_plate(c, 6, 3, 52, 19, 2, paint(STEEL, 9, 3));
    draw_plate(c, 8, 5, 48, 15, 1, glow(GREEN, 4));
    draw_stencil(c, 13, 9, 2, exit_word, glow(GREEN, 1));
    draw_stencil(c, 12, 8, 2, exit_word, glow(GREEN, 13));
    draw_rect(c, 11, 25, 42, 38, paint(STEEL, 2, 0));
    for (int side = 0; side < 2; side++) {
        draw_plate(c, 12 + side * 20, 26, 19, 37, 0, paint(STEEL, 9, 1));
        draw_light(c, 5 + side * 52, 27, 2, 32, GREEN);
    }
    draw_plate(c, 20, 29, 24, 30, 2, glow(GREEN, 2));
    for (int i = 0; i < 3; i++) {
        draw_stencil(c, 24, 31 + 9 * i, 2, "##....## .##..##. ..####.. ...##...",
                     glow(GREEN, 8 + 2 * i));
    }
    weather_mottle(c, 0.6, 0.4, 5);
}

static void exit_pad(struct canvas *c) {
    draw_stripes(c, 0, 0, 64, 64, 8, paint(GREEN, 9, 1));
    draw_plate(c, 4, 4, 56, 56, 0, paint(STEEL, 7.5, 2));
    draw_rivets(c, 5, 5, 55, 55);
    draw_disc(c, 32, 32, 27, glow(GREEN, 7));
    draw_disc(c, 32, 32, 26, glow(GREEN, 12));
    draw_disc(c, 32, 32, 24, glow(GREEN, 7));
    draw_disc(c, 32, 32, 23, glow(GREEN, 4));
    draw_stencil(c, 12, 27, 2, exit_word, glow(GREEN, 13));
    draw_stencil(c, 24, 14, 2, "##....## .##..##. ..####.. ...##...", glow(GREEN, 10));
    draw_stencil(c, 24, 42, 2, "...##... ..####.. .##..##. ##....##", glow(GREEN, 10));
    weather_mottle(c, 0.6, 0.4, 6);
}

const struct drawing door_textures[] = {
    {"door", door}, {"door-red", door_red}, {"door-blue", door_blue}, {"door-yellow", door_yellow},
    {"jamb", jamb}, {"exit", exit_wall},    {"exit-pad", exit_pad},   {NULL, NULL},
};
