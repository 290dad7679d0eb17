/* Panoramas: a gradient, a sun or moon, clouds, hills, and two ranks of factories. */
#include "skies.h"

#include "base/array.h"
#include "paint/bitmap.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"

enum {
    WIDTH = 832,
    ORB_X = WIDTH * 213 / 360, /* where the game's sunlight comes from */
    HEIGHT = 120,
};

struct sky {
    const char *name;
    enum ramp air, land, orb;
    double zenith, horizon;       /* shades of the air */
    double cloud_top, cloud_base; /* likewise */
    double hills, far, near;      /* shades of the land */
    double relief;                /* shades between the lit and unlit sides of a building */
    double lit_windows;           /* their share */
    int orb_y, orb_radius;
    int stars;
};

static const struct sky skies[] = {
    [AT_NOON] = {"day", SKY, SLATE, FIRE, 1, 11, 14.5, 9.5, 10.6, 9, 6.6, 1.6, 0, 44, 7, 0},
    [AT_DUSK] = {"dusk", DUSK, DUSK, FIRE, 2, 14, 3, 11, 5.2, 3, 1, 0.8, 0.2, 66, 12, 0},
    [AT_NIGHT] = {"night", SLATE, SLATE, STEEL, 1, 8, 6.6, 3, 2.6, 1.6, 0.4, 0.8, 0.35, 42, 10,
                  500},
};

static double cloud_density(int x, int y) {
    /* Clouds flatten and crowd together towards the horizon, and none touches the top row. */
    double depth = pow((double)y / HEIGHT, 1.7);
    double u = (double)x / WIDTH;
    return noise_clouds(u, depth, 13, 8, 3) + 0.22 * noise_clouds(u, depth, 70, 26, 9) -
           smooth_step(30, 0, y) - 0.14;
}

static struct paint air_at(const struct sky *sky, int x, int y) {
    double from_orb = hypot(remainder(x - ORB_X, WIDTH), y - sky->orb_y) - sky->orb_radius;
    double halo = (3 * exp(-from_orb / 12) + 2 * exp(-from_orb / 110)) * smooth_step(0, 24, y);
    double dither = y < 4 ? 0 : 0.3 * ((x + y) % 2 - 0.5);
    double shade = mix(sky->zenith, sky->horizon, pow((double)y / HEIGHT, 1.5)) + halo;
    if (from_orb < 0) {
        double seas = sky->stars ? 3 * fmin(0, noise_solid(x / 3.5, y / 3.5, 0)) : 0;
        return flat(sky->orb, 13.6 + seas);
    }
    double density = cloud_density(x, y);
    if (density > 0) {
        double lit = clamp(0.55 + 2.6 * (density - cloud_density(x - 1, y - 3)) - density, 0, 1);
        double cloud = mix(sky->cloud_base, sky->cloud_top, lit) + 0.5 * halo;
        shade = mix(shade, cloud, smooth_step(-0.03, 0.1, density));
    } else if (y > 3 && y < 90 && noise_white(x, y, 1) < sky->stars / (90.0 * WIDTH)) {
        shade += 3 + 10 * pow(noise_white(x, y, 2), 3);
    }
    return flat(sky->air, shade + dither);
}

static double ridge(int x) {
    return HEIGHT - 18 - 40 * fabs(noise_clouds((double)x / WIDTH, 0, 13, 1, 21) + 0.25) -
           3 * noise_clouds((double)x / WIDTH, 0, 80, 1, 22);
}

static void draw_hills(struct canvas *c, const struct sky *sky) {
    for (int x = 0; x < WIDTH; x++) {
        int top = (int)ridge(x);
        for (int y = top; y < HEIGHT; y++) {
            int spur = x + (int)((y - top) * 0.7 * noise_solid(x / 9.0, y / 7.0, 0));
            double lit = ridge(spur + 3) < ridge(spur - 3) ? 0.5 : -0.3;
            *canvas_at(c, x, y) = flat(sky->land, sky->hills + lit * sky->relief);
        }
    }
}

/* Stands on the horizon, lit from the left. */
static void draw_block(struct canvas *c, const struct sky *sky, int x, int width, int height,
                       double shade) {
    draw_rect(c, x, HEIGHT - height, width, height, flat(sky->land, shade));
    draw_rect(c, x, HEIGHT - height, (width + 2) / 3, height, flat(sky->land, shade + sky->relief));
}

static void draw_offices(struct canvas *c, const struct sky *sky, int x, int height, double shade) {
    int width = 11 + x % 4 * 3;
    draw_block(c, sky, x + 3, width / 2, height + 3, shade);
    draw_block(c, sky, x + 5, 1, height + 9, shade);
    draw_block(c, sky, x, width, height, shade);
    for (int y = HEIGHT - height + 3; y < HEIGHT; y += 3) {
        for (int left = x + 2; left < x + width - 2; left += 3) {
            bool is_lit = noise_white(left, y, 5) < sky->lit_windows;
            draw_rect(c, left, y, 2, 1,
                      is_lit ? flat(YELLOW, 8 + y % 4) : flat(sky->land, shade - 1));
        }
    }
}

static void draw_works(struct canvas *c, const struct sky *sky, int x, int height, double shade) {
    for (int i = 0; i < 28; i++) {
        draw_block(c, sky, x + i, 1, height / 3 + 3 + i % 7 / 2, shade - sky->relief);
    }
    for (int i = 0; i < 2; i++) {
        int top = HEIGHT - height - 8 + 5 * i;
        draw_block(c, sky, x + 5 + 8 * i, 3, HEIGHT - top, shade);
        draw_rect(c, x + 4 + 8 * i, top + 3, 5, 1, flat(sky->land, shade));
        draw_rect(c, x + 6 + 8 * i, top - 1, 1, 1, flat(RED, 10));
    }
}

static void draw_cooling_tower(struct canvas *c, const struct sky *sky, int x, int height,
                               double shade) {
    for (int row = 0; row < height; row++) {
        int half = (int)(height * 0.26 * hypot(1, 1.7 * ((double)row / height - 0.25)));
        for (int i = -half; i < half; i++) {
            *canvas_at(c, x + i, HEIGHT - height + row) =
                flat(sky->land, shade + sky->relief * (0.5 - (double)i / half));
        }
    }
}

static void draw_crane(struct canvas *c, const struct sky *sky, int x, int height, double shade) {
    struct paint iron = flat(sky->land, shade);
    int top = HEIGHT - height - 4;
    draw_block(c, sky, x, 2, height + 10, shade);
    draw_rect(c, x - 8, top, 32, 1, iron);
    draw_rect(c, x - 8, top, 4, 3, iron);
    draw_line(c, x, top - 6, x + 20, top, iron);
    draw_line(c, x, top - 6, x - 7, top, iron);
    draw_rect(c, x + 18, top, 1, 9, iron);
    draw_rect(c, x + 15, top + 9, 7, 3, iron);
}

static void draw_skyline(struct canvas *c, const struct sky *sky, int pitch, double shade) {
    static void (*const buildings[])(struct canvas *, const struct sky *, int, int, double) = {
        draw_offices, draw_works, draw_offices, draw_cooling_tower,
        draw_works,   draw_crane, draw_offices,
    };
    for (int i = 0; i < WIDTH / pitch; i++) {
        int x = (int)((i + 0.7 * noise_white(i, 0, pitch)) * pitch);
        int height = (int)(16 + pitch * 0.85 * noise_white(i, 1, pitch));
        buildings[i % ARRAY_LENGTH(buildings)](c, sky, x, height, shade);
        draw_block(c, sky, i * pitch, 2 * pitch, 3 + i * 7 % 5, shade - 0.5);
    }
}

struct canvas sky_without_factories(enum time_of_day time) {
    struct canvas canvas = canvas_create(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            *canvas_at(&canvas, x, y) = air_at(&skies[time], x, y);
        }
    }
    draw_hills(&canvas, &skies[time]);
    return canvas;
}

void skies_save(const char *folder) {
    for (int time = 0; time < ARRAY_LENGTH(skies); time++) {
        const struct sky *sky = &skies[time];
        struct canvas canvas = sky_without_factories(time);
        draw_skyline(&canvas, sky, 28, sky->far);
        draw_skyline(&canvas, sky, 39, sky->near);
        bitmap_save(&canvas, folder, sky->name);
        canvas_destroy(&canvas);
    }
}
