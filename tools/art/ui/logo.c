/* The title's logo: slanted block letters over a ray. */
#include "interface.h"
#include "paint/bitmap.h"
#include "paint/maths.h"

#include <string.h>

/* Letters are drawn on a grid of their own. */
enum {
    LETTER_HEIGHT = 18,
    LETTER_PITCH = 14,
    STEEL_LETTERS = 3,
    MOST_CORNERS = 24,
};

static const char title[] = "RAYBREACH";

/* An outline as x, y pairs. A hole is reached and left along one line, which then cancels out. */
static const struct outline {
    char letter;
    signed char corners[2 * MOST_CORNERS];
} outlines[] = {
    {'R', {0,  0, 9,  0, 12, 3, 12, 7, 9, 10, 12, 13, 12, 18, 8, 18, 8, 13, 7,
           12, 4, 12, 4, 18, 0, 18, 0, 0, 4,  4,  8,  4,  8,  8, 4,  8, 4,  4}},
    {'A', {0, 0, 0, 18, 4, 18, 4, 14, 8, 14, 8, 18, 12, 18, 12, 3, 9,
           0, 3, 0, 0,  3, 0,  0, 4,  4, 8,  4, 8,  10, 4,  10, 4, 4}},
    {'Y',
     {0, 0, 4, 0, 4, 7, 5, 8, 7, 8, 8, 7, 8, 0, 12, 0, 12, 9, 8, 13, 8, 18, 4, 18, 4, 13, 0, 9}},
    {'B', {0, 0, 9, 0, 12, 3, 12, 7, 10, 9, 12, 11, 12, 15, 9,  18, 0,  18, 0,
           0, 4, 4, 8, 4,  8, 7,  4, 7,  4, 14, 8,  14, 8,  11, 4,  11, 4,  4}},
    {'E', {0, 0, 12, 0, 12, 4, 4, 4, 4, 7, 10, 7, 10, 11, 4, 11, 4, 14, 12, 14, 12, 18, 0, 18}},
    {'C', {0, 0, 0, 15, 3, 18, 12, 18, 12, 14, 5, 14, 4, 13, 4, 5, 5, 4, 12, 4, 12, 0, 3, 0, 0, 3}},
    {'H', {0, 0, 4, 0, 4, 7, 8, 7, 8, 0, 12, 0, 12, 18, 8, 18, 8, 11, 4, 11, 4, 18, 0, 18}},
};

struct logo {
    const char *name;
    int width, height;
    int left, top; /* of the letters */
    double scale;  /* texels to a step of the letters' grid */
    double slant;
    int depth; /* of the letters' sides, in texels */
    bool has_ray;
};

/* By the even-odd rule. Unused corners are all at the first one, (0, 0). */
static bool outline_contains(const struct outline *outline, double x, double y) {
    bool is_inside = false;
    for (int i = 0; i < MOST_CORNERS; i++) {
        const signed char *a = &outline->corners[2 * i];
        const signed char *b = &outline->corners[2 * ((i + 1) % MOST_CORNERS)];
        if ((a[1] > y) != (b[1] > y) && x < mix(a[0], b[0], (y - a[1]) / (b[1] - a[1]))) {
            is_inside = !is_inside;
        }
    }
    return is_inside;
}

/* The index in the title of the letter that covers a texel, or -1. */
static int letter_at(const struct logo *logo, int x, int y) {
    double down = (y + 0.5 - logo->top) / logo->scale;
    double across = (x + 0.49 - logo->left) / logo->scale - (LETTER_HEIGHT - down) * logo->slant;
    int index = (int)floor(across / LETTER_PITCH);
    if (index < 0 || index >= (int)strlen(title)) {
        return -1;
    }
    const struct outline *outline = outlines;
    while (outline->letter != title[index]) {
        outline++;
    }
    return outline_contains(outline, across - index * LETTER_PITCH, down) ? index : -1;
}

static struct paint face_paint(const struct logo *logo, int x, int y, int index) {
    double down = (y - logo->top) / logo->scale / LETTER_HEIGHT;
    double shade = mix(13.4, index < STEEL_LETTERS ? 8 : 7, down);
    if (logo->has_ray && (letter_at(logo, x, y - 1) < 0 || letter_at(logo, x - 1, y) < 0)) {
        shade += 2.5;
    } else if (logo->has_ray && (letter_at(logo, x, y + 1) < 0 || letter_at(logo, x + 1, y) < 0)) {
        shade -= 2.5;
    }
    return flat(index < STEEL_LETTERS ? SLATE : FIRE, shade);
}

static struct paint letter_paint(const struct logo *logo, int x, int y) {
    for (int back = 0; back <= logo->depth; back++) {
        int index = letter_at(logo, x - back / 2, y - back);
        if (index >= 0) {
            return back == 0 ? face_paint(logo, x, y, index)
                             : flat(index < STEEL_LETTERS ? SLATE : FIRE, 4 - 0.6 * back);
        }
    }
    for (int back = -1; back <= logo->depth + 1; back++) {
        for (int side = -1; side <= 1; side++) {
            if (letter_at(logo, x - back / 2 + side, y - back) >= 0) {
                return flat(STEEL, 0);
            }
        }
    }
    return flat(CLEAR, 0);
}

/* A beam under the letters, which bursts where it ends. */
static void draw_ray(struct canvas *canvas, const struct logo *logo) {
    int row = logo->top + (int)(LETTER_HEIGHT * logo->scale) + logo->depth + 5;
    int end = logo->width - 14;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            double along = fabs((double)x - end), off = fabs((double)y - row);
            double beam = x < end ? mix(0.3, 2.6, sqrt((double)x / end)) - off : -1;
            double burst = 1.6 * (3.8 - sqrt(along) - sqrt(off * 1.2));
            double brightness = fmax(beam, burst);
            if (brightness > 0) {
                *canvas_at(canvas, x, y) = flat(CYAN, 6 + 3.6 * brightness);
            }
        }
    }
}

static void logo_save(const struct logo *logo, const char *folder) {
    struct canvas canvas = canvas_create(logo->width, logo->height);
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            *canvas_at(&canvas, x, y) = letter_paint(logo, x, y);
        }
    }
    if (logo->has_ray) {
        draw_ray(&canvas, logo);
    }
    bitmap_save(&canvas, folder, logo->name);
    canvas_destroy(&canvas);
}

void logos_save(const char *folder) {
    logo_save(&(struct logo){"logo", 288, 62, 10, 4, 2, 0.25, 4, true}, folder);
    logo_save(&(struct logo){"logo-small", 64, 12, 1, 1, 0.5, 0, 1, false}, folder);
}
