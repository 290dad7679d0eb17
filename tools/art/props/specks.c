/* Marks on walls, which are centred, and particles, which stand on their bottom edge. */
#include "props.h"

#include "paint/maths.h"
#include "paint/noise.h"

#include <stddef.h>

/* Whether a texel is among the `share` of them that an ordered dither keeps. */
static bool is_kept(int x, int y, double share) {
    static const int order[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return order[y % 4][x % 4] + 0.5 < 16 * share;
}

/* Rows end in spaces. A hexadecimal digit is a shade of `ramp`, and '*' is brass. */
static void draw_shades(struct canvas *c, int left, int y, enum ramp ramp, const char *pattern) {
    for (int x = left; *pattern; pattern++, x++) {
        if (*pattern == ' ') {
            x = left - 1;
            y++;
        } else if (*pattern == '*') {
            *canvas_at(c, x, y) = flat(YELLOW, 10);
        } else if (*pattern != '.') {
            *canvas_at(c, x, y) = flat(ramp, *pattern - (*pattern > '9' ? 'a' - 10 : '0'));
        }
    }
}

static void draw_glowing(struct canvas *c, int left, int y, enum ramp ramp, const char *pattern) {
    draw_shades(c, left, y, ramp, pattern);
    for (int i = 0; i < c->width * c->height; i++) {
        c->texels[i].glows = true;
    }
}

static void bullet_mark(struct canvas *c, int frame) {
    static const char *const holes[] = {
        "..5... .4335. 53117. .3019a .58a9. ...8..",
        "4..... .434.. .3118. 53109. ..9a8. ....5.",
        "...4.. ..435. .4108. .3119. 5.8a.7 ......",
        "...... .5345. 43017. .4119. .79a.. .5..8.",
    };
    draw_shades(c, 1, 1, CONCRETE, holes[frame]);
}

static void scorch_mark(struct canvas *c, int frame) {
    for (int y = 0; y < c->height; y++) {
        for (int x = 0; x < c->width; x++) {
            double around = atan2(y - 23.5, x - 23.5) / (2 * M_PI);
            double reach = fmin(21 + 7 * noise_clouds(around, 0, 13, 1, 40 + 9 * frame), 24);
            double out = hypot(x - 23.5, y - 23.5) / reach;
            double blotch = noise_clouds(x / 48.0, y / 48.0, 8, 8, 41 + 9 * frame);
            if (is_kept(x, y, (1 - out) * (1.9 + blotch))) {
                *canvas_at(c, x, y) = flat(CONCRETE, 0.6 + 2.6 * out + 1.5 * blotch);
            }
        }
    }
}

static void ember(struct canvas *c, int frame) {
    static const char *const embers[] = {"ee ed", "ba a9", ".. 8.", ".. 4."};
    draw_glowing(c, 1, 2, FIRE, embers[frame]);
}

static void scrap(struct canvas *c, int frame) {
    static const char *const turns[] = {
        ". .cb9. a8864 .543.",
        ".b... .a8.. ..74. ..53.",
        ". . 8db9. .4463",
        "...a. ..b7. .975. .53..",
    };
    draw_shades(c, 2, 4, STEEL, turns[frame]);
}

static void casing(struct canvas *c, int frame) {
    static const char *const turns[] = {". . 7cb", "..c .a. 7..", ".c. .a. .7.", "c.. .a. ..7"};
    draw_shades(c, 0, 1, YELLOW, turns[frame]);
}

static void shell_casing(struct canvas *c, int frame) {
    static const char *const turns[] = {". . *999 *666", "..9. .986 *86. .*..",
                                        ".96. .96. .96. .**.", ".9.. 689. .68* ..*."};
    draw_shades(c, 0, 0, RED, turns[frame]);
}

static void dust(struct canvas *c, int frame) {
    static const double radii[] = {2.2, 3.2, 3.8, 4};
    static const double shares[] = {1.6, 1, 0.55, 0.26};
    for (int y = 0; y < c->height; y++) {
        for (int x = 0; x < c->width; x++) {
            double across = (x - 3.5) / radii[frame];
            double down = (y - 7.5 + radii[frame]) / radii[frame];
            double out = hypot(across, down);
            if (out < 1 && is_kept(x + frame, y, shares[frame] * (1.1 - 0.5 * out))) {
                *canvas_at(c, x, y) = flat(CONCRETE, 10 - 0.4 * frame - across - 1.4 * down);
            }
        }
    }
}

/* Billows drawn back to front, which spread and thin to nothing. */
static void dust_cloud(struct canvas *c, int frame) {
    static const double shares[] = {3, 2.2, 1.4, 0.85, 0.5, 0.22};
    double growth = 1 - 0.55 * pow(0.55, frame);
    for (int i = 17; i >= 0; i--) {
        double away = 18 * growth * sqrt(i / 17.0), radius = (13 - 0.22 * i) * growth;
        double middle_x = 27.5 + away * cos(2.4 * i);
        double middle_y = 55 - 25 * growth + 0.9 * away * sin(2.4 * i);
        for (int y = 0; y < c->height; y++) {
            for (int x = 0; x < c->width; x++) {
                double across = (x - middle_x) / radius, down = (y - middle_y) / radius;
                double out = hypot(across, down) + 0.2 * noise_solid(x / 4.0, y / 4.0, i);
                if (out < 1 && is_kept(x, y, shares[frame] * (1.1 - 0.85 * out * out))) {
                    *canvas_at(c, x, y) = flat(CONCRETE, 8.6 - across - 1.8 * down);
                }
            }
        }
    }
}

static void beam(struct canvas *c, int frame) {
    (void)frame;
    draw_glowing(c, 0, 0, RED, ".9. 9c9 .9.");
}

static void ray(struct canvas *c, int frame) {
    (void)frame;
    draw_glowing(c, 0, 0, CYAN, ".aa. aeea aeea .aa.");
}

const struct speck specks[] = {
    {"bullet-mark", bullet_mark, 8, 4},
    {"scorch-mark", scorch_mark, 48, 2},
    {"ember", ember, 4, 4},
    {"scrap", scrap, 8, 4},
    {"casing", casing, 4, 4},
    {"shell-casing", shell_casing, 4, 4},
    {"dust", dust, 8, 4},
    {"dust-cloud", dust_cloud, 56, 6},
    {"beam", beam, 3, 1},
    {"ray", ray, 4, 1},
    {NULL, NULL, 0, 0},
};
