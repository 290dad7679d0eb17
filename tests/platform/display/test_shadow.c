/* Scaling, rotating and packing, against the same done one pixel at a time. */
#include "rig.h"

#include "base/array.h"
#include "base/random.h"
#include "platform/display/shadow.h"

#include <string.h>

enum {
    MAX_SIDE = 70,
    MAX_PADDING = 9,
};

static const struct pixel_format formats[] = {
    {4, {16, 8}, {8, 8}, {0, 8}, 0},          {2, {11, 5}, {5, 6}, {0, 5}, 0},
    {3, {16, 8}, {8, 8}, {0, 8}, 0},          {3, {0, 8}, {8, 8}, {16, 8}, 0},
    {2, {10, 5}, {5, 5}, {0, 5}, 0x8000},     {4, {20, 10}, {10, 10}, {0, 10}, 0xc0000000},
    {4, {16, 8}, {8, 8}, {0, 8}, 0xff000000}, {4, {0, 8}, {8, 8}, {16, 8}, 0xff000000},
};

static uint32_t reference_field(uint32_t channel, struct bit_field field) {
    uint32_t value = 0;
    for (int bit = 0; bit < field.bits; bit++) {
        value = value << 1 | (channel >> (7 - bit % 8) & 1);
    }
    return value << field.shift;
}

static void reference_present(const struct shadow *shadow, const struct scanout *target) {
    const struct pixel_format *format = &target->format;
    for (int y = 0; y < target->height; y++) {
        for (int x = 0; x < target->width; x++) {
            struct rect at = {x, y, target->width, target->height};
            for (int turned = 0; turned < shadow->rotate; turned += 90) {
                at = (struct rect){at.y, at.width - 1 - at.x, at.height, at.width};
            }
            uint32_t rgb = surface_row(&shadow->frame, at.y / shadow->scale)[at.x / shadow->scale];
            uint32_t pixel = reference_field(rgb >> 16, format->red) | format->opaque |
                             reference_field(rgb >> 8, format->green) |
                             reference_field(rgb, format->blue);
            memcpy(target->bytes + y * target->pitch + x * format->bytes, &pixel, format->bytes);
        }
    }
}

static void fill_with_noise(const struct surface *frame, struct random *random) {
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            surface_row(frame, y)[x] = random_next(random) & 0xffffff;
        }
    }
}

START_TEST(matches_the_reference_and_writes_nowhere_else) {
    uint8_t actual[(MAX_SIDE + 2) * (4 * MAX_SIDE + MAX_PADDING)];
    uint8_t expected[sizeof actual];
    struct random random = {_i + 1};
    struct shadow shadow = {0};
    for (int trial = 0; trial < 6 * 4 * DISPLAY_MAX_SCALE; trial++) {
        struct scanout target = {.width = random_between(&random, 1, trial % 3 ? MAX_SIDE : 4),
                                 .height = random_between(&random, 1, MAX_SIDE),
                                 .format = formats[_i]};
        target.pitch = target.width * target.format.bytes + random_between(&random, 0, MAX_PADDING);
        int scale = 1 + trial / 4 % DISPLAY_MAX_SCALE;
        ck_assert(shadow_prepare(&shadow, &target, scale, trial % 4 * 90, &rig.failure.error));
        fill_with_noise(&shadow.frame, &random);
        memset(actual, 0xa5, sizeof actual);
        memset(expected, 0xa5, sizeof expected);
        target.bytes = actual + target.pitch;
        shadow_present(&shadow, &target);
        target.bytes = expected + target.pitch;
        reference_present(&shadow, &target);
        ck_assert_msg(memcmp(actual, expected, sizeof actual) == 0, "trial %d", trial);
    }
    shadow_destroy(&shadow);
}

void add_shadow_tests(TCase *tests) {
    tcase_add_loop_test(tests, matches_the_reference_and_writes_nowhere_else, 0,
                        ARRAY_LENGTH(formats));
}
