/* Floors that flow. They sway and ripple in place, so that a short loop can still be slow. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"

#include <stddef.h>

/* Where in the unit square a texel's liquid comes from, as waves `height` texels high cross it. */
static struct point swayed(int x, int y, double time, double height) {
    double u = (double)x / TEXTURE_SIZE;
    double v = (double)y / TEXTURE_SIZE;
    return (struct point){u + height / TEXTURE_SIZE * sin(2 * M_PI * (2 * v + u - time)),
                          v + height / TEXTURE_SIZE * cos(2 * M_PI * (2 * u - v - time))};
}

/* Two sets of thin bright crests, crossing over deeper patches. */
static void water(struct canvas *c, double time) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            struct point at = swayed(x, y, time, 1);
            double depth = noise_clouds(at.x, at.y, 3, 4, 21);
            double cross = noise_clouds(at.x, at.y, 4, 3, 22);
            double crests = pow(0.5 + 0.5 * sin(depth * 11 + 2 * M_PI * time), 10) +
                            pow(0.5 + 0.5 * sin(cross * 9 - 2 * M_PI * time), 14);
            *canvas_at(c, x, y) =
                flat(BLUE, 8 + 1.5 * depth + 2.2 * crests + 0.4 * noise_white(x, y, 21));
        }
    }
}

/* It swells, then bursts into a ring. */
static void bubble(struct canvas *c, int x, int y, double size, double age) {
    if (age > 0.8) {
        double radius = size + 9 * (age - 0.8);
        draw_ring(c, x, y, radius - 0.6, radius + 0.4, glow(GREEN, 20 - 12 * age));
        return;
    }
    double radius = size * smooth_step(-0.15, 0.6, age);
    draw_disc(c, x + 1, y + 1, radius, flat(GREEN, 5));
    draw_disc(c, x, y, radius, glow(GREEN, 10));
    if (radius > 1.2) {
        draw_rect(c, x - 1, y - 1, 1, 1, glow(GREEN, 13));
    }
}

static void slime(struct canvas *c, double time) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            struct point at = swayed(x, y, time, 0.8);
            double swirl = noise_clouds(at.x, at.y, 3, 4, 14);
            double ripple = pow(0.5 + 0.5 * sin(swirl * 13 + 2 * M_PI * time), 3);
            double shade = 6.4 + 2.4 * swirl + 2.2 * ripple + 0.7 * noise_white(x, y, 14);
            /* The grain is left out of this, or the glow would sparkle in the dark. */
            bool is_bright = ripple + 0.5 * swirl > 0.55;
            *canvas_at(c, x, y) = is_bright ? glow(GREEN, shade) : flat(GREEN, shade);
        }
    }
    for (int i = 0; i < 9; i++) {
        bubble(c, (int)(64 * noise_white(i, 0, 15)), (int)(64 * noise_white(i, 1, 15)),
               1.6 + i % 3 * 0.6, fmod(time + i * 0.382, 1));
    }
}

static void molten(struct canvas *c, double time) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            struct point at = swayed(x, y, time, 0.6);
            double flow = noise_clouds(at.x, at.y, 3, 3, 16);
            double eddy = noise_clouds(at.x, at.y, 7, 7, 17);
            struct stone crust = noise_stones(at.x + 0.06 * eddy, at.y + 0.08 * flow, 6, 6, 18);
            double cooled = smooth_step(0, 0.13, crust.margin - 0.07 - 0.4 * flow);
            double liquid = 9.4 + 3.5 * flow + 1.3 * sin(9 * eddy + 2 * M_PI * time);
            double solid = 3 + 1.6 * noise_white(x, y, 19) - 1.5 * (crust.x + crust.y);
            double shade = mix(liquid, solid, cooled);
            *canvas_at(c, x, y) = cooled < 0.8 ? glow(FIRE, shade) : flat(FIRE, shade);
        }
    }
}

/* A net of bright ripples, lit from below. */
static void coolant(struct canvas *c, double time) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            struct point at = swayed(x, y, time, 1.1);
            double depth = noise_clouds(at.x, at.y, 3, 3, 23);
            struct stone cell = noise_stones(at.x + 0.05 * depth, at.y - 0.05 * depth, 4, 4, 24);
            double ripple = smooth_step(0.22, 0, cell.margin);
            double shade = 6.4 + 1.6 * depth + ripple * (3.2 + sin(5 * depth + 2 * M_PI * time));
            *canvas_at(c, x, y) = ripple > 0.3 ? glow(CYAN, shade) : flat(CYAN, shade);
        }
    }
}

const struct animation liquid_textures[] = {
    {"water", water, 16},    {"slime", slime, 16}, {"molten", molten, 16},
    {"coolant", coolant, 8}, {NULL, NULL, 0},
};
