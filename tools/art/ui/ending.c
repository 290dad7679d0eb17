/* Dawn over the dead facility. The sky's upper half is left calm, for the closing words. */
#include "interface.h"

#include "base/array.h"
#include "paint/bitmap.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"

enum {
    WIDTH = 320,
    HEIGHT = 180,
    HORIZON = 146,
    SUN_X = 84,
    SUN_Y = 133,
    TOWER_X = 250,
    EYE_Y = 104,
};

static double clouds(double x, double y, int across, int down, int seed) {
    return noise_clouds(x / WIDTH, y / HEIGHT, across, down, seed);
}

static struct paint sky_at(int x, int y) {
    double from_sun = hypot(x - SUN_X, y - SUN_Y);
    double shade = 0.6 + 10.4 * pow((double)y / HORIZON, 2.3) +
                   4.4 * exp(-hypot(0.5 * (x - SUN_X), y - SUN_Y) / 26);
    double cloud = clouds(x, y, 4, 26, 71) - smooth_step(112, 72, y) - 0.12;
    if (from_sun < 11) {
        return flat(FIRE, from_sun < 10 ? 14 : 12.6);
    }
    if (cloud > 0) {
        shade += clouds(x, y + 2, 4, 26, 71) < 0.14 ? 1.8 : -1.5;
    } else if (y < 60 && noise_white(x, y, 72) < 0.003 * (1 - y / 60.0)) {
        shade += 4;
    }
    /* Smoke leans away from the broken tower. */
    double rise = EYE_Y - 8 - y;
    double aside = fabs(x - TOWER_X - 8 - 0.012 * rise * rise + 9 * clouds(x, y, 20, 14, 73));
    if (rise > -6 && aside < 4 + 0.22 * rise) {
        shade *= mix(0.3, 1, smooth_step(0, 70, rise + 14 * clouds(x, y, 30, 20, 74)));
    }
    return flat(DUSK, shade + 0.4 * ((x + y) % 2 - 0.5));
}

static struct paint ground_at(int x, int y) {
    double near = (double)(y - HORIZON) / (HEIGHT - HORIZON);
    double sunlit = exp(-pow((x - SUN_X) / (16 + 50 * near), 2));
    double from_road = fabs(x - mix(186, 120, sqrt(near))) - (3 + 26 * near);
    double shade = 2.6 - 2 * near + 4.4 * sunlit * (1 - 0.6 * near);
    if (from_road < 0) {
        return flat(DUSK, shade + (from_road > -1.5 ? 3.4 : 2));
    }
    return flat(DUSK, shade + (0.8 + 2 * sunlit) * clouds(x, y, 14, 70, 75));
}

/* A block with unlit windows, whose sunward edge catches the light. */
static void building(struct canvas *c, int left, int width, int height, double shade) {
    int top = HORIZON + 2 - height;
    draw_rect(c, left, top, width, height, flat(DUSK, shade));
    draw_rect(c, left, top, width, 1, flat(DUSK, shade + 3));
    draw_rect(c, left < SUN_X ? left + width - 1 : left, top, 1, height, flat(DUSK, shade + 7));
    for (int y = top + 4; y < HORIZON - 2; y += 5) {
        for (int x = left + 3; x < left + width - 3; x += 4) {
            draw_rect(c, x, y, 2, 2,
                      flat(DUSK, noise_white(x, y, 76) < 0.1 ? shade + 3 : shade - 1.6));
        }
    }
}

static void tower(struct canvas *c) {
    static const struct point shaft[] = {{TOWER_X - 15, HORIZON},
                                         {TOWER_X - 6, EYE_Y},
                                         {TOWER_X + 6, EYE_Y},
                                         {TOWER_X + 15, HORIZON}};
    draw_polygon(c, shaft, ARRAY_LENGTH(shaft), flat(DUSK, 1));
    draw_line(c, TOWER_X - 15, HORIZON, TOWER_X - 6, EYE_Y, flat(DUSK, 8));
    for (int y = EYE_Y - 17; y <= EYE_Y + 17; y++) {
        for (int x = TOWER_X - 17; x <= TOWER_X + 17; x++) {
            double across = x - TOWER_X, down = y - EYE_Y, radius = hypot(across, down);
            bool is_missing = hypot(across - 11, down + 14) < 10 + 6 * clouds(x, y, 70, 40, 77);
            bool is_open = fabs(down - 0.15 * across) < 7 * (1 - across * across / 170);
            double shade = 1.2 + 9 * smooth_step(9, 18, -across + 0.2 * down);
            if (radius < 16.5 && !is_missing) {
                *canvas_at(c, x, y) = !is_open                 ? flat(DUSK, shade)
                                      : fabs(radius - 4.5) < 1 ? flat(RED, 3.4)
                                                               : flat(STEEL, 0.6);
            }
        }
    }
    draw_line(c, TOWER_X + 5, EYE_Y - 7, TOWER_X - 3, EYE_Y + 12, flat(STEEL, 0));
}

static void facility(struct canvas *c) {
    static const struct {
        int left, width, height;
    } far[] = {{6, 20, 17},  {30, 5, 30},   {128, 22, 19}, {156, 5, 46},
               {167, 5, 38}, {186, 26, 35}, {280, 24, 38}, {308, 5, 52}},
      near[] = {{140, 36, 14}, {172, 32, 21}, {208, 30, 27}, {234, 40, 16}, {272, 48, 23}};
    for (int i = 0; i < ARRAY_LENGTH(far); i++) {
        building(c, far[i].left, far[i].width, far[i].height, 3.6);
    }
    tower(c);
    for (int i = 0; i < ARRAY_LENGTH(near); i++) {
        building(c, near[i].left, near[i].width, near[i].height, 1.4);
    }
    draw_plate(c, 181, HORIZON - 7, 11, 9, 0, flat(STEEL, 0));
}

/* The player, on a bank with a torn fence. */
static void foreground(struct canvas *c) {
    struct paint dark = flat(SLATE, 0.4);
    for (int x = 0; x < WIDTH; x++) {
        int top =
            (int)(173 - 13 * exp(-pow((x - 60) / 50.0, 2)) - 3 * pow(noise_white(x, 0, 78), 4));
        draw_rect(c, x, top, 1, HEIGHT - top, dark);
    }
    for (int x = 196; x < WIDTH; x += 30) {
        draw_rect(c, x, 153, 2, 22, dark);
        draw_line(c, x, 153, x - 3, 149, dark);
    }
    for (int x = 198; x < WIDTH - 18; x += 6) {
        draw_line(c, x, 156, x + 17, 173, dark);
        draw_line(c, x + 17, 156, x, 173, dark);
    }
    draw_stencil(c, 52, 135, 1,
                 ".....###..... ....#####.... ....#####.... ....#####.... .....###..... "
                 "..#########.. .###########. .###########. .###########. ##.#######.## "
                 "##.#######.## ##.#######.## ##..#####..## ##.#######.## ...#######.#. "
                 "...#######.#. ...###.###.#. ...###.###.#. ...###.###.## ...##...##.## "
                 "..###...###.. ..###...###.. ..##.....##.. ..##.....##.. ..##.....##.. "
                 ".###.....###.",
                 dark);
}

void ending_save(const char *folder) {
    struct canvas canvas = canvas_create(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            double ridge = HORIZON - 8 + 7 * clouds(x, 0, 5, 1, 79);
            struct paint hills = flat(DUSK, 5 + 3 * exp(-pow((x - SUN_X) / 50.0, 2)));
            *canvas_at(&canvas, x, y) = y >= HORIZON ? ground_at(x, y)
                                        : y > ridge  ? hills
                                                     : sky_at(x, y);
        }
    }
    facility(&canvas);
    foreground(&canvas);
    bitmap_save(&canvas, folder, "ending");
    canvas_destroy(&canvas);
}
