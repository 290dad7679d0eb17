/* Walls of brick, concrete, tile and stone. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"
#include "paint/weather.h"

#include <stddef.h>

/* Courses of blocks, every other one shifted by half a block, each with its own tone and chips. */
static void lay_blocks(struct canvas *c, int width, int height, struct paint block,
                       struct paint mortar) {
    draw_fill(c, mortar);
    for (int row = 0; row < TEXTURE_SIZE / height; row++) {
        for (int left = 0; left < TEXTURE_SIZE; left += width) {
            int x = left + row % 2 * width / 2;
            int y = row * height;
            struct paint own = block;
            own.shade += 2.4 * (noise_white(left, row, 3) - 0.5);
            draw_plate(c, x, y, width - 1, height - 1, 0, own);
            for (int corner = 0; corner < 4; corner++) {
                if (noise_white(x, y, corner) < 0.3) {
                    draw_rect(c, x + corner % 2 * (width - 3), y + corner / 2 * (height - 2), 2, 1,
                              mortar);
                }
            }
        }
    }
}

static void brick(struct canvas *c) {
    lay_blocks(c, 16, 8, paint(BRICK, 7.7, 1), paint(CONCRETE, 5.4, 0));
    weather_roughen(c, 0.55, 1);
    weather_mottle(c, 1.2, 1.0, 2);
    weather_pit(c, 40, 3);
}

static void brick_moss(struct canvas *c) {
    lay_blocks(c, 16, 8, paint(CONCRETE, 7.4, 1.1), paint(OLIVE, 4.6, 0));
    weather_roughen(c, 0.8, 4);
    weather_stain(c, OLIVE, 0.46, 5);
    weather_streak(c, 0.4, 6);
    weather_mottle(c, 1.4, 1.0, 7);
    weather_pit(c, 40, 8);
}

static void pour_slabs(struct canvas *c) {
    draw_fill(c, paint(CONCRETE, 6.5, 0));
    for (int y = 0; y < TEXTURE_SIZE; y += 32) {
        draw_plate(c, 0, y, 63, 31, 1, paint(CONCRETE, y ? 8.7 : 9.1, 1));
        for (int i = 0; i < 4; i++) {
            draw_rect(c, 8 + i % 2 * 45, y + 6 + i / 2 * 17, 2, 2, paint(CONCRETE, 6.5, 0.1));
        }
    }
}

static void age_concrete(struct canvas *c) {
    weather_streak(c, 1.1, 11);
    weather_roughen(c, 0.25, 12);
    weather_mottle(c, 0.9, 0.8, 13);
    weather_pit(c, 36, 14);
}

static void concrete(struct canvas *c) {
    pour_slabs(c);
    age_concrete(c);
    weather_crack(c, 40, 32, 100, 11, 0.3);
}

static void concrete_stripe(struct canvas *c) {
    pour_slabs(c);
    draw_plate(c, 0, 45, 64, 19, 0, paint(TEAL, 6, 1));
    draw_rect(c, 0, 36, 64, 10, paint(STEEL, 6, 2.2));
    draw_stripes(c, 0, 37, 64, 8, 16, paint(YELLOW, 10, 2.2));
    draw_rect(c, 0, 60, 64, 4, paint(CONCRETE, 5.5, 2));
    weather_chip(c, YELLOW, RUST, 0.14, 15);
    weather_chip(c, TEAL, CONCRETE, 0.2, 16);
    age_concrete(c);
}

/* A hole down to the reinforcing bars, with cracks running out from it. */
static void shatter(struct canvas *c) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            struct paint *texel = canvas_at(c, x, y);
            struct stone shard = noise_stones(x / 64.0, y / 64.0, 11, 11, 2);
            double reach = hypot(x - shard.x * 5.8 - 32, y - shard.y * 5.8 - 32) + 4 * shard.tag;
            if (reach < 11) {
                bool bar = x % 7 == 0 || y % 8 == 3;
                *texel = bar ? paint(RUST, 9, -2.5) : paint(CONCRETE, 2.5, -4);
            } else if (reach < 17) {
                texel->shade += 2.5 * shard.tag - 1.2 - (shard.margin < 0.07 ? 2 : 0);
                texel->height = -1 - 1.3 * (shard.x + shard.y) * (shard.tag - 0.5) - shard.tag;
            }
        }
    }
    for (int i = 0; i < 9; i++) {
        double heading = 40 * i + 25 * noise_white(i, 0, 4);
        weather_crack(c, 32 + 11 * cos(radians(heading)), 32 + 11 * sin(radians(heading)), heading,
                      i % 2 ? 19 : 24, i % 2 ? 1.6 : 2.4);
    }
}

static void cracked(struct canvas *c) {
    concrete(c);
    shatter(c);
}

static void cracked_brick(struct canvas *c) {
    brick(c);
    shatter(c);
}

static void stone(struct canvas *c) {
    lay_blocks(c, 32, 16, paint(SAND, 8.4, 1.5), paint(CONCRETE, 4.5, 0));
    weather_roughen(c, 1.2, 21);
    weather_streak(c, 0.6, 22);
    weather_mottle(c, 1.0, 0.8, 23);
    weather_pit(c, 50, 24);
    weather_crack(c, 24, 16, 80, 13, 0.6);
    weather_crack(c, 58, 48, 110, 10, 0.5);
}

static void rock(struct canvas *c) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            double warp = 0.04 * weather_clouds(c, x, y, 4, 4, 25);
            struct stone mass = noise_stones(x / 64.0 + warp, y / 64.0 + warp, 3, 5, 26);
            struct stone facet = noise_stones(x / 64.0, y / 64.0 + warp, 7, 11, 27);
            double shade = 5.6 + 1.4 * mass.tag + 1.6 * facet.tag - 1.4 * mass.x - 2.2 * mass.y;
            *canvas_at(c, x, y) = paint(CONCRETE, shade - (mass.margin < 0.03 ? 2 : 0),
                                        fmin(mass.margin * 20, 2.5) + 0.7 * facet.tag);
        }
    }
    weather_stain(c, SAND, 0.36, 28);
    weather_mottle(c, 0.6, 0.9, 29);
}

static void lab(struct canvas *c) {
    draw_fill(c, paint(TEAL, 10, 0));
    for (int i = 0; i < 12; i++) {
        draw_plate(c, i % 4 * 16, 5 + i / 4 * 16, 15, 15, 0,
                   paint(STEEL, 11.8 + 0.5 * noise_white(i, 0, 31), 0.6));
    }
    draw_plate(c, 0, 0, 64, 5, 0, paint(STEEL, 9.5, 1.6));
    draw_plate(c, 0, 53, 64, 11, 0, paint(TEAL, 7, 1.6));
    draw_slats(c, 6, 56, 20, 6, 2, paint(TEAL, 6, 1.2));
    draw_slats(c, 38, 56, 20, 6, 2, paint(TEAL, 6, 1.2));
    weather_mottle(c, 0.3, 0.15, 32);
}

static void lab_stripe(struct canvas *c) {
    lab(c);
    draw_plate(c, 0, 21, 64, 15, 0, paint(TEAL, 7.6, 1.4));
    draw_rect(c, 0, 33, 64, 2, paint(FIRE, 8, 1.4));
    draw_light(c, 5, 25, 22, 3, CYAN);
    draw_light(c, 37, 25, 22, 3, CYAN);
}

const struct drawing masonry_textures[] = {
    {"brick", brick},       {"brick-moss", brick_moss},
    {"concrete", concrete}, {"concrete-stripe", concrete_stripe},
    {"cracked", cracked},   {"cracked-brick", cracked_brick},
    {"stone", stone},       {"rock", rock},
    {"lab", lab},           {"lab-stripe", lab_stripe},
    {NULL, NULL},
};
