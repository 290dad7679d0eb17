/* The cube's first step is from 0 to 95, and this is a dark game. Dithering each channel apart
 * would scatter bright specks over black, so each colour is mixed from the two entries that come
 * closest to it between them without being far from each other. */
#include "platform/display/terminal/palette.h"

#include "base/fixed.h"

#include <limits.h>

enum {
    FIRST_IN_CUBE = 16,
    CUBE_SIDE = 6,
    FIRST_GREY = 232,
    GREYS = 24,
    NEAR_GREYS = 6,
    CANDIDATES = 8 + NEAR_GREYS,
    SHARES = 4,
    GRAIN_TOLERANCE = 4, /* an error of the mean counts this many times as much as one of a pixel */
};

static const int cube_levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};

struct colour {
    int red, green, blue;
};

struct candidate {
    uint8_t number;
    struct colour colour;
};

/* Squared, and weighted as the eye is sensitive. */
static int distance(struct colour a, struct colour b) {
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static int level_below(int value) {
    int level = 0;
    while (level < CUBE_SIDE - 2 && cube_levels[level + 1] <= value) {
        level++;
    }
    return level;
}

/* The corners of the cube's cell that holds the colour, and the greys of about its brightness. */
static void list_candidates(struct colour wanted, struct candidate candidates[CANDIDATES]) {
    for (int corner = 0; corner < 8; corner++) {
        int red = level_below(wanted.red) + (corner >> 2);
        int green = level_below(wanted.green) + (corner >> 1 & 1);
        int blue = level_below(wanted.blue) + (corner & 1);
        *candidates++ =
            (struct candidate){FIRST_IN_CUBE + (red * CUBE_SIDE + green) * CUBE_SIDE + blue,
                               {cube_levels[red], cube_levels[green], cube_levels[blue]}};
    }
    int mean = (wanted.red + wanted.green + wanted.blue) / 3;
    int darkest = int_clamp((mean - 8) / 10 - 2, 0, GREYS - NEAR_GREYS);
    for (int grey = darkest; grey < darkest + NEAR_GREYS; grey++) {
        int level = 8 + 10 * grey;
        *candidates++ = (struct candidate){FIRST_GREY + grey, {level, level, level}};
    }
}

uint8_t palette_nearest(uint32_t rgb) {
    struct colour wanted = {rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff};
    struct candidate candidates[CANDIDATES];
    list_candidates(wanted, candidates);
    const struct candidate *best = candidates;
    for (int i = 1; i < CANDIDATES; i++) {
        if (distance(wanted, candidates[i].colour) < distance(wanted, best->colour)) {
            best = &candidates[i];
        }
    }
    return best->number;
}

static int blend(int first, int second, int share) {
    return (first * (SHARES - share) + second * share + SHARES / 2) / SHARES;
}

static int mix_cost(struct colour wanted, struct colour first, struct colour second, int share) {
    struct colour mean = {blend(first.red, second.red, share),
                          blend(first.green, second.green, share),
                          blend(first.blue, second.blue, share)};
    int grain = blend(distance(wanted, first), distance(wanted, second), share);
    return GRAIN_TOLERANCE * distance(wanted, mean) + grain;
}

static struct palette_mix find_mix(struct colour wanted) {
    struct candidate candidates[CANDIDATES];
    list_candidates(wanted, candidates);
    struct palette_mix best = {0};
    int best_cost = INT_MAX;
    for (int i = 0; i < CANDIDATES; i++) {
        for (int j = i + 1; j < CANDIDATES; j++) {
            for (int share = 0; share <= SHARES; share++) {
                int cost = mix_cost(wanted, candidates[i].colour, candidates[j].colour, share);
                if (cost < best_cost) {
                    best = (struct palette_mix){candidates[i].number, candidates[j].number, share};
                    best_cost = cost;
                }
            }
        }
    }
    return best;
}

static int five_bits(uint32_t channel) {
    return (int)((channel & 0xff) * 31 + 127) / 255;
}

uint8_t palette_dither(struct palette *palette, uint32_t rgb, int x, int y) {
    static const uint8_t bayer[2][2] = {{0, 2}, {3, 1}};
    int red = five_bits(rgb >> 16), green = five_bits(rgb >> 8), blue = five_bits(rgb);
    struct palette_mix *mix = &palette->mixes[red << 10 | green << 5 | blue];
    if (mix->first == 0) {
        *mix = find_mix((struct colour){red * 255 / 31, green * 255 / 31, blue * 255 / 31});
    }
    return bayer[y % 2][x % 2] < mix->share ? mix->second : mix->first;
}
