#include "weather.h"

#include "maths.h"
#include "noise.h"

double weather_clouds(const struct canvas *canvas, int x, int y, int across, int down, int seed) {
    return noise_clouds((double)x / canvas->width, (double)y / canvas->height, across, down, seed);
}

static void add_shade(struct canvas *canvas, int x, int y, double shade) {
    struct paint *texel = canvas_at(canvas, x, y);
    texel->shade += texel->is_flat ? 0 : shade;
}

void weather_mottle(struct canvas *canvas, double blotches, double grain, int seed) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            add_shade(canvas, x, y,
                      blotches * weather_clouds(canvas, x, y, 5, 5, seed) +
                          grain * (noise_white(x, y, seed) - 0.5));
        }
    }
}

void weather_roughen(struct canvas *canvas, double depth, int seed) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            canvas_at(canvas, x, y)->height += depth * weather_clouds(canvas, x, y, 9, 11, seed);
        }
    }
}

void weather_streak(struct canvas *canvas, double shades, int seed) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            if (canvas_at(canvas, x, y - 1)->height - canvas_at(canvas, x, y)->height < 0.8) {
                continue;
            }
            double length = 2 + 34 * fmax(0, weather_clouds(canvas, x, y, 14, 3, seed));
            for (int run = 0; run < length; run++) {
                add_shade(canvas, x, y + run, -shades * (1 - run / length));
            }
        }
    }
}

void weather_stain(struct canvas *canvas, enum ramp ramp, double share, int seed) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            struct paint *texel = canvas_at(canvas, x, y);
            double shelter = clamp(canvas_at(canvas, x, y - 2)->height - texel->height, 0, 1);
            double dryness = 0.5 + 0.8 * weather_clouds(canvas, x, y, 6, 3, seed) +
                             0.2 * (noise_white(x, y, seed) - 0.5) - 0.18 * shelter;
            if (dryness < share && !texel->is_flat && texel->ramp != CLEAR) {
                texel->ramp = ramp;
                texel->shade += noise_white(y, x, seed) - 0.9;
            }
        }
    }
}

void weather_chip(struct canvas *canvas, enum ramp ramp, enum ramp under, double share, int seed) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            struct paint *texel = canvas_at(canvas, x, y);
            double cover = 0.5 + 0.8 * weather_clouds(canvas, x, y, 11, 13, seed);
            if (texel->ramp == ramp && !texel->is_flat && cover < share) {
                texel->ramp = under;
                texel->shade = mix(texel->shade, 6, 0.6);
            }
        }
    }
}

void weather_scratch(struct canvas *canvas, int count, int seed) {
    for (int i = 0; i < count; i++) {
        int x = (int)(noise_white(i, 0, seed) * canvas->width);
        double y = noise_white(i, 1, seed) * canvas->height;
        double slope = noise_white(i, 2, seed) * 1.6 - 0.8;
        for (int run = 0; run < 3 + i % 5; run++) {
            add_shade(canvas, x + run, (int)(y + run * slope), 1.2);
            add_shade(canvas, x + run, (int)(y + run * slope) - 1, -0.7);
        }
    }
}

void weather_pit(struct canvas *canvas, int count, int seed) {
    for (int i = 0; i < count; i++) {
        int x = (int)(noise_white(i, 0, seed) * canvas->width);
        int y = (int)(noise_white(i, 1, seed) * canvas->height);
        for (int run = 0; run <= (i % 4 == 0); run++) {
            add_shade(canvas, x + run, y, -1.8);
            add_shade(canvas, x + run, y + 1, 0.9);
        }
    }
}

void weather_crack(struct canvas *canvas, double x, double y, double heading, int length,
                   double width) {
    int seed = (int)(heading + x);
    for (int step = 0; step < length; step++) {
        double open = width * (1 - (double)step / length);
        for (int i = 0; i < (open > 1.4 ? 4 : 1); i++) {
            struct paint *texel = canvas_at(canvas, (int)x + i % 2, (int)y + i / 2);
            texel->shade = fmin(texel->shade, 6.5 - 4 * open);
            texel->height -= fmin(0.3 + open, 1.2);
        }
        double course = radians(heading + 110 * (noise_white(step / 3, 0, seed) - 0.5));
        x += cos(course);
        y += sin(course);
    }
}
