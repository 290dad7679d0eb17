/* The logo of the castle's title, and the picture of its ending. */
#include "base/array.h"
#include "castle.h"
#include "paint/bitmap.h"
#include "paint/draw.h"
#include "paint/maths.h"
#include "paint/noise.h"

enum {
    WIDTH = 320,
    HEIGHT = 180,
    LAKE = 160, /* the row of its far shore */
    SUN_X = 78,
};

/* CASTLE, in blocks of stone. */
static const char *const word[] = {
    "#.#.#..#.#.#..#.#.#..#.#.#..#.#....#.#.#", "#####..#####..#####..#####..###....#####",
    "##..#..##.##..##.....#####..##.....##...", "##.....##.##..##......###...##.....##...",
    "##.....#####..#####...###...##.....####.", "##.....##.##.....##...###...##.....##...",
    "##..#..##.##.....##...###...##..#..##...", "#####..##.##..#####...###...#####..#####",
};

static void save_logo(const char *folder) {
    const int block = 6;
    struct canvas c = canvas_create(40 * block + 8, ARRAY_LENGTH(word) * block + 8);
    for (int layer = 0; layer < 2; layer++) {
        for (int row = 0; row < ARRAY_LENGTH(word); row++) {
            for (int column = 0; word[row][column]; column++) {
                int x = 3 + column * block, y = 3 + row * block;
                double shade = 12 - 0.55 * row + 1.6 * noise_white(column, row, 1);
                if (word[row][column] == '#' && layer == 0) {
                    draw_rect(&c, x - 2, y - 2, block + 4, block + 5, flat(RED, 1));
                } else if (word[row][column] == '#') {
                    draw_rect(&c, x, y, block, block, paint(SAND, shade - 2.6, 0.6));
                    draw_rect(&c, x, y, block - 1, block - 1, paint(SAND, shade, 1));
                }
            }
        }
    }
    canvas_light(&c);
    bitmap_save(&c, folder, "logo");
    canvas_destroy(&c);
}

static struct paint dawn_at(int x, int y) {
    double from_sun = hypot(x - SUN_X, y - 136.0);
    double hills = LAKE - 14 + 12 * noise_clouds((double)x / WIDTH, 0, 4, 1, 2);
    double crag = 132 + pow((x - 226) / 14.0, 2) + 4 * noise_clouds((double)x / WIDTH, 0, 30, 1, 3);
    if (y > crag || y > hills) {
        return flat(DUSK, y > crag ? 1 : 4.4);
    }
    double cloud = noise_clouds((double)x / WIDTH, (double)y / HEIGHT, 3, 22, 4);
    double shade = 0.4 + 10 * pow((double)y / LAKE, 2.4) + 5 * exp(-from_sun / 30);
    return from_sun < 10 ? flat(FIRE, 14)
                         : flat(DUSK, shade + (y > 88 && cloud > 0.2) + 0.4 * ((x + y) % 2));
}

/* With battlements, a sunlit edge and, if it is tall, a lit window and a flag. */
static void draw_tower(struct canvas *c, int left, int width, int top) {
    struct paint dark = flat(DUSK, 1);
    draw_rect(c, left, top, width, 146 - top, dark);
    draw_rect(c, left, top, 1, 138 - top, flat(DUSK, 6));
    for (int x = left - 1; x < left + width; x += 4) {
        draw_rect(c, x, top - 2, 2, 4, dark);
    }
    if (top < 115) {
        int middle = left + width / 2;
        draw_rect(c, middle - 1, top + 7, 2, 4, flat(FIRE, 11));
        draw_rect(c, middle, top - 11, 1, 11, dark);
        draw_stencil(c, middle + 1, top - 11, 1, "####... ####### ###....", flat(RED, 8));
    }
}

static void save_ending(const char *folder) {
    struct canvas c = canvas_create(WIDTH, HEIGHT);
    for (int y = 0; y < LAKE; y++) {
        for (int x = 0; x < WIDTH; x++) {
            *canvas_at(&c, x, y) = dawn_at(x, y);
        }
    }
    draw_tower(&c, 196, 60, 122);
    draw_tower(&c, 215, 20, 96);
    draw_tower(&c, 188, 12, 110);
    draw_tower(&c, 250, 12, 106);
    draw_rect(&c, 208, 138, 4, LAKE - 138, flat(SLATE, 9));
    for (int y = LAKE; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int ripple = (int)(5 * noise_white(0, y, 5)) - 2;
            struct paint mirrored =
                *canvas_at(&c, (int)clamp(x + ripple, 0, WIDTH - 1), LAKE - 1 - 3 * (y - LAKE));
            mirrored.shade *= 0.8;
            *canvas_at(&c, x, y) = mirrored;
        }
    }
    bitmap_save(&c, folder, "ending");
    canvas_destroy(&c);
}

void castle_screens_save(const char *folder) {
    save_logo(folder);
    save_ending(folder);
}
