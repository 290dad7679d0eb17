/* The castle's stone, wood and cloth. */
#include "textures/textures.h"

#include "base/array.h"
#include "castle.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"
#include "paint/weather.h"

/* Blocks of uneven lengths, in courses `height` texels high. */
static void lay_courses(struct canvas *c, int height, int length, double shade, int seed) {
    draw_fill(c, paint(CONCRETE, shade - 3.6, 0));
    for (int y = 0; y < TEXTURE_SIZE; y += height) {
        int start = (int)(TEXTURE_SIZE * noise_white(0, y, seed));
        for (int x = 0, width; x < TEXTURE_SIZE; x += width) {
            width = (int)(length * (0.7 + 0.6 * noise_white(x, y, seed + 1)));
            width = TEXTURE_SIZE - x - width < 0.6 * length ? TEXTURE_SIZE - x : width;
            draw_plate(c, start + x, y, width - 1, height - 1, 1,
                       paint(CONCRETE, shade + 2.4 * (noise_white(x, y, seed + 2) - 0.5), 1.4));
        }
    }
    weather_roughen(c, 1.1, seed);
    weather_mottle(c, 1.0, 0.8, seed);
    weather_pit(c, 30, seed);
}

static void wall(struct canvas *c) {
    lay_courses(c, 8, 16, 8, 11);
    weather_streak(c, 0.4, 12);
}

static void cracked_wall(struct canvas *c) {
    wall(c);
    for (int degrees = 10; degrees < 360; degrees += 50) {
        weather_crack(c, 32, 36, degrees, 30, 2.6);
    }
}

static void ivy(struct canvas *c) {
    wall(c);
    for (int i = 0; i < 900; i++) {
        int x = (int)(TEXTURE_SIZE * noise_white(i, 0, 21));
        int y = (int)(TEXTURE_SIZE * noise_white(i, 1, 21));
        if (weather_clouds(c, x, y, 3, 2, 22) > 0.3 * fabs(x - 32.0) / 16 - 0.35) {
            draw_disc(c, x, y, 1.5, paint(OLIVE, 5 + 4 * noise_white(i, 2, 21), 2 + i % 3));
        }
    }
}

static void flagstones(struct canvas *c) {
    lay_courses(c, 16, 22, 7, 31);
    weather_crack(c, 20, 18, 70, 12, 0.5);
}

/* The floor of an exit. */
static void magic_circle(struct canvas *c) {
    struct paint light = flat(CYAN, 11.6);
    lay_courses(c, 32, 32, 4, 32);
    draw_ring(c, 32, 32, 27, 29.4, light);
    draw_ring(c, 32, 32, 6, 8, light);
    for (int i = 0; i < 8; i++) {
        double from = i * M_PI / 4, to = from + 3 * M_PI / 4;
        draw_line(c, 32 + (int)(27 * cos(from)), 32 + (int)(27 * sin(from)),
                  32 + (int)(27 * cos(to)), 32 + (int)(27 * sin(to)), light);
    }
}

static void cobbles(struct canvas *c) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            struct stone stone = noise_stones(x / 64.0, y / 64.0, 7, 7, 41);
            *canvas_at(c, x, y) = stone.margin < 0.06 ? paint(OLIVE, 4.4, 0)
                                                      : paint(CONCRETE, 6.2 + 2.6 * stone.tag,
                                                              lesser(7 * stone.margin, 1.8));
        }
    }
    weather_mottle(c, 0.8, 0.7, 42);
}

/* Upright boards, eight texels wide. */
static void lay_boards(struct canvas *c, double shade) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            int board = x / 8;
            double grain = weather_clouds(c, x, y + 23 * board, 24, 2, 51);
            *canvas_at(c, x, y) =
                x % 8 == 7 ? paint(RUST, shade - 3, 0)
                           : paint(RUST, shade + 1.4 * (grain + noise_white(board, 0, 52)), 0.7);
        }
    }
}

static void draw_strap(struct canvas *c, int y) {
    draw_plate(c, 0, y, TEXTURE_SIZE, 5, 0, paint(STEEL, 4.6, 2));
    for (int x = 3; x < TEXTURE_SIZE; x += 8) {
        draw_rivet(c, x, y + 1);
    }
}

static void planks(struct canvas *c) {
    lay_boards(c, 5.4);
    for (int x = 0; x < TEXTURE_SIZE; x += 8) {
        int end = x * 3;
        draw_rect(c, x, end, 7, 1, paint(RUST, 2.6, 0));
        draw_rect(c, x + 3, end + 2, 1, 1, paint(STEEL, 6, 1));
        draw_rect(c, x + 3, end - 2, 1, 1, paint(STEEL, 6, 1));
    }
}

static void beams(struct canvas *c) {
    lay_boards(c, 5);
    for (int y = 25; y < 39; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            *canvas_at(c, x, y) = paint(RUST, 4.4 + 1.6 * weather_clouds(c, x, y, 2, 24, 53), 4);
        }
    }
}

static void lift(struct canvas *c) {
    lay_boards(c, 7);
    draw_strap(c, 0);
    draw_strap(c, 30);
    draw_strap(c, 59);
}

static void door(struct canvas *c) {
    lay_boards(c, 5.6);
    draw_strap(c, 10);
    draw_strap(c, 49);
    draw_disc(c, 50, 28, 3.4, paint(STEEL, 4.6, 2));
    draw_ring(c, 50, 34, 3.4, 5.4, paint(YELLOW, 8, 3));
    weather_mottle(c, 0.6, 0.4, 61);
}

/* It has the red key's triangle. */
static void locked_door(struct canvas *c) {
    static const struct point emblem[] = {{32, 23}, {40, 37}, {24, 37}};
    door(c);
    draw_plate(c, 20, 19, 24, 24, 4, paint(YELLOW, 7.4, 2.4));
    draw_polygon(c, emblem, ARRAY_LENGTH(emblem), paint(RED, 8, 3));
}

static void portcullis(struct canvas *c) {
    for (int x = 6; x < TEXTURE_SIZE; x += 16) {
        draw_pipe_down(c, x, 0, 4, 60, paint(STEEL, 5, 1));
        draw_rect(c, x + 1, 60, 2, 4, paint(STEEL, 7, 1));
    }
    for (int y = 2; y < TEXTURE_SIZE; y += 16) {
        draw_plate(c, 0, y, TEXTURE_SIZE, 4, 0, paint(STEEL, 5, 2));
        for (int x = 7; x < TEXTURE_SIZE; x += 16) {
            draw_rivet(c, x, y + 1);
        }
    }
    weather_stain(c, RUST, 0.3, 62);
}

static void carpet(struct canvas *c) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            double from_middle = fabs(x % 32 - 15.5) + fabs(y % 32 - 15.5);
            bool is_gold = from_middle == 16 || from_middle < 3;
            *canvas_at(c, x, y) =
                is_gold ? paint(YELLOW, 6.6, 0) : paint(RED, from_middle < 10 ? 4.2 : 5.2, 0);
        }
    }
    weather_mottle(c, 0.6, 0.9, 63);
}

static void shelves(struct canvas *c) {
    static const enum ramp bindings[] = {RED, OLIVE, SLATE, SAND, BRICK};
    draw_fill(c, paint(RUST, 1.6, -2));
    for (int y = 0; y < TEXTURE_SIZE; y += 16) {
        for (int x = 3; x < 60; x += 3) {
            int height = 8 + (int)(5 * noise_white(x, y, 64));
            enum ramp ramp = bindings[(int)(ARRAY_LENGTH(bindings) * noise_white(x, y, 65))];
            if (noise_white(x, y, 66) < 0.88) {
                draw_plate(c, x, y + 16 - height, 3, height, 0, paint(ramp, 5, x % 2));
                draw_rect(c, x, y + 18 - height, 2, 1, paint(YELLOW, 8, x % 2));
            }
        }
        draw_plate(c, 0, y, TEXTURE_SIZE, 3, 0, paint(RUST, 6, 2));
    }
    draw_rect(c, -3, 0, 6, TEXTURE_SIZE, paint(RUST, 5.6, 2.6));
    weather_mottle(c, 0.5, 0.5, 67);
}

void castle_textures_save(const char *folder) {
    static const struct drawing drawings[] = {
        {"wall", wall},
        {"ivy", ivy},
        {"cobbles", cobbles},
        {"flagstones", flagstones},
        {"planks", planks},
        {"beams", beams},
        {"lift", lift},
        {"carpet", carpet},
        {"door", door},
        {"locked-door", locked_door},
        {"cracked-wall", cracked_wall},
        {"magic-circle", magic_circle},
        {"shelves", shelves},
        {"portcullis", portcullis},
    };
    for (int i = 0; i < ARRAY_LENGTH(drawings); i++) {
        drawing_save(&drawings[i], folder);
    }
}
