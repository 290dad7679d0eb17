/* The quick ways of shrinking an image, against the rules of rendering.md. */
#include "base/random.h"
#include "image/mipmap.h"
#include "support/suite.h"

enum {
    MAX_WIDTH = 40,
    MAX_ACROSS = 4,
};

static uint16_t obvious_mean(const struct image *source, struct rect area) {
    int sums[3] = {0}, opaque = 0, glowing = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        int texel = image_row(source, area.y + i / area.width)[area.x + i % area.width];
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += texel >> 5 * channel & 31;
        }
        opaque += texel != TEXEL_HOLE;
        glowing += texel > TEXEL_HOLE;
    }
    if (opaque == 0 || 3 * opaque <= area.width * area.height) {
        return TEXEL_HOLE;
    }
    int mean = 0;
    for (int channel = 0; channel < 3; channel++) {
        mean |= (sums[channel] + opaque / 2) / opaque << 5 * channel;
    }
    return (uint16_t)(mean != 0 && 4 * glowing >= opaque ? mean | TEXEL_GLOWS : mean);
}

/* Every width is tried, since a vectorised loop has other code for its last few texels. */
START_TEST(a_shrunken_texel_is_the_mean_of_those_under_it) {
    const int across = 2 + _i % 3, down = 1 + _i / 3;
    struct random random = {(uint32_t)_i};
    for (int width = 1; width <= MAX_WIDTH; width++) {
        uint16_t texels[2 * MAX_ACROSS * MAX_WIDTH], shrunken[MAX_WIDTH];
        for (int i = 0; i < down * across * width; i++) {
            bool is_hole = random_between(&random, 0, 2) == 0;
            texels[i] = is_hole ? TEXEL_HOLE : (uint16_t)random_between(&random, 0, UINT16_MAX);
        }
        const struct image source = {texels, across * width, down, across * width};
        texels_resample(shrunken, width, width, 1, &source);
        for (int x = 0; x < width; x++) {
            ck_assert_uint_eq(shrunken[x],
                              obvious_mean(&source, (struct rect){x * across, 0, across, down}));
        }
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_shrunken_texel_is_the_mean_of_those_under_it, 0, 6);
}
