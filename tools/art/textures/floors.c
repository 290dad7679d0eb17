/* Floors: low in contrast, so that what stands on them stands out. */
#include "textures.h"

#include "paint/draw.h"
#include "paint/noise.h"
#include "paint/weather.h"

#include <math.h>
#include <stddef.h>

static void tile(struct canvas *c) {
    draw_fill(c, paint(CONCRETE, 6.2, 0));
    for (int i = 0; i < 16; i++) {
        double tone = 0.5 * noise_white(i, 0, 1);
        bool is_light = (i + i / 4) % 2;
        draw_plate(c, i % 4 * 16, i / 4 * 16, 15, 15, 0,
                   paint(CONCRETE, (is_light ? 9 : 7.6) + tone, 0.45));
    }
    weather_scratch(c, 6, 2);
    weather_mottle(c, 0.5, 0.3, 3);
}

static void plate(struct canvas *c) {
    draw_fill(c, paint(STEEL, 4, 0));
    draw_rect(c, 0, 0, 63, 63, paint(STEEL, 6.8, 0.8));
    for (int i = 0; i < 49; i++) {
        int x = 7 + i % 7 * 8;
        int y = 7 + i / 7 * 8;
        int lean = i % 2 ? 2 : -2;
        draw_line(c, x - 2, y - lean + 1, x + 2, y + lean + 1, paint(STEEL, 5.4, 0.8));
        draw_line(c, x - 2, y - lean, x + 2, y + lean, paint(STEEL, 8.4, 0.8));
    }
    draw_rivets(c, 0, 0, 64, 64);
    weather_mottle(c, 0.9, 0.45, 4);
}

static void mesh(struct canvas *c) {
    draw_fill(c, paint(STEEL, 3.6, 0));
    draw_pipe_down(c, 12, 0, 12, 64, paint(RUST, 3, 0));
    draw_pipe_down(c, 42, 0, 8, 64, paint(STEEL, 3.6, 0));
    for (int i = 0; i < TEXTURE_SIZE; i += 4) {
        draw_rect(c, i, 0, 1, 64, paint(STEEL, 5.6, 0.3));
    }
    for (int i = 0; i < TEXTURE_SIZE; i += 8) {
        draw_rect(c, 0, i, 64, 2, paint(STEEL, 6.2, 0.5));
    }
    draw_rect(c, -3, 0, 6, 64, paint(STEEL, 6.6, 1));
    draw_rect(c, 0, -3, 64, 6, paint(STEEL, 6.6, 1));
    draw_rivet(c, -1, -1);
    draw_rivet(c, 31, -1);
    draw_rivet(c, -1, 31);
    weather_mottle(c, 0.9, 0.4, 5);
}

static void asphalt(struct canvas *c) {
    draw_fill(c, paint(STEEL, 5.2, 0));
    for (int i = 0; i < TEXTURE_SIZE * TEXTURE_SIZE; i++) {
        if (noise_white(i, 0, 6) < 0.2) {
            c->texels[i] = paint(CONCRETE, 4.7, 0);
        }
    }
    weather_mottle(c, 0.45, 1.1, 7);
    weather_pit(c, 30, 8);
}

static void gravel(struct canvas *c) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            struct stone pebble = noise_stones(x / 64.0, y / 64.0, 14, 14, 9);
            double shade = 6.4 + 1.6 * pebble.tag - 1.4 * (pebble.x + pebble.y);
            *canvas_at(c, x, y) = pebble.margin < 0.06
                                      ? paint(SAND, 5.4, 0)
                                      : paint(pebble.tag < 0.3 ? SAND : CONCRETE, shade, 0.2);
        }
    }
    weather_mottle(c, 0.6, 0.6, 10);
}

static void grass(struct canvas *c) {
    draw_fill(c, paint(OLIVE, 6.6, 0));
    for (int i = 0; i < 900; i++) {
        int x = (int)(64 * noise_white(i, 0, 11));
        int y = (int)(64 * noise_white(i, 1, 11));
        draw_line(c, x, y, x + i % 3 - 1, y - 2, paint(OLIVE, 6.8 + i / 400.0, 0));
        canvas_at(c, x, y + 1)->shade -= 1.2;
    }
    weather_mottle(c, 1.1, 0.4, 12);
}

static void carpet(struct canvas *c) {
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            double diamond = fabs(x % 32 - 15.5) + fabs(y % 32 - 15.5);
            bool is_pale = fabs(diamond - 16) < 1 || diamond < 4;
            double shade = is_pale ? 6.2 : 4.5 + 0.6 * (diamond < 16);
            *canvas_at(c, x, y) = paint(TEAL, shade + 0.4 * ((x + y) % 2), 0);
        }
    }
    weather_mottle(c, 0.25, 0.5, 13);
}

/* The belt runs along x, and nothing beside it shows the scrolling. */
static void conveyor(struct canvas *c) {
    draw_fill(c, paint(STEEL, 4, 0));
    for (int x = 0; x < TEXTURE_SIZE; x += 8) {
        draw_rect(c, x + 2, 9, 3, 46, paint(STEEL, x % 32 ? 5 : 5.8, 0.8));
    }
    for (int i = 0; i < TEXTURE_SIZE * TEXTURE_SIZE; i++) {
        c->texels[i].shade += 0.9 * weather_clouds(c, i % 64, i / 64, 2, 16, 23);
    }
    weather_mottle(c, 0.4, 0.5, 24);
    for (int side = 0; side < 2; side++) {
        draw_rect(c, 0, side * 58, 64, 6, paint(STEEL, 7, 2));
        draw_rect(c, 0, 2 + side * 58, 64, 2, paint(YELLOW, 8.5, 2));
    }
}

const struct drawing floor_textures[] = {
    {"tile", tile},       {"plate", plate},       {"mesh", mesh},
    {"asphalt", asphalt}, {"gravel", gravel},     {"grass", grass},
    {"carpet", carpet},   {"conveyor", conveyor}, {NULL, NULL},
};
