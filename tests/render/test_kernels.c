/* This CPU's vector kernels against the portable ones, bit for bit, on random input. */
#include "base/array.h"
#include "base/fixed.h"
#include "base/random.h"
#include "render/kernels/kernels.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROWS = 50,
    GUARD = 2,
    FIRST_PIXEL = GUARD * TILE_WIDTH + LANES,
    IMAGE_ROWS = 128,
    MAX_LIGHT = MAX_SAMPLE * CLARITY_FULL / 4,
    FRAME_ROWS = 300,
    ROUNDS = 800,
};

struct tiles {
    _Alignas(64) uint32_t portable[(ROWS + 2 * GUARD) * TILE_WIDTH],
        vector[(ROWS + 2 * GUARD) * TILE_WIDTH];
};

/* Each test runs once for every set but the first, which is the portable one. */
static const struct kernels *sets[MAX_KERNEL_SETS];

static void fill_randomly(void *memory, size_t bytes, struct random *random) {
    for (size_t i = 0; i < bytes; i++) {
        ((uint8_t *)memory)[i] = (uint8_t)random_next(random);
    }
}

/* Exactly the size asked for, so that the sanitizer sees any load past its end. */
static uint16_t *random_texels(int count, struct random *random) {
    uint16_t *texels = calloc(count, sizeof *texels);
    for (int i = 0; i < count; i++) {
        uint16_t texel = (uint16_t)random_next(random);
        texels[i] = texel % 5 == 0 ? TEXEL_HOLE : texel;
    }
    return texels;
}

static struct coverage random_coverage(struct window *window, struct tiles *tiles,
                                       struct random *random) {
    int top = random_between(random, 10, FRAME_ROWS - ROWS);
    int raggedness = random_between(random, 0, 3) * 13;
    for (int lane = 0; lane < LANES; lane++) {
        window->top.rows[lane] = (int16_t)(top - 5 + random_between(random, 0, raggedness));
        window->bottom.rows[lane] = (int16_t)(top + ROWS - random_between(random, 0, raggedness));
    }
    uint32_t seed = random_next(random);
    for (int i = 0; i < ARRAY_LENGTH(tiles->portable); i++) {
        tiles->portable[i] = seed * (uint32_t)i >> 8;
    }
    memcpy(tiles->vector, tiles->portable, sizeof tiles->vector);
    return (struct coverage){
        window, {top, top + random_between(random, 1, ROWS)}, window_core(window)};
}

static void assert_tiles_equal(const struct tiles *tiles, int round) {
    if (memcmp(tiles->portable, tiles->vector, sizeof tiles->vector) != 0) {
        ck_abort_msg("round %d differs", round);
    }
}

static struct light random_light(struct random *random, int most) {
    struct light light;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        light.channels[i] =
            (int16_t)int_clamp(random_between(random, -most / 4, most * 5 / 4), 0, most);
    }
    return light;
}

static struct light_knot random_knot(struct random *random, int most, int row) {
    struct light_knot knot = {.left = random_light(random, most), .row = row};
    knot.right = random_light(random, most);
    knot.first_lane = (uint8_t)random_between(random, 0, LANES - 1);
    knot.last_lane = (uint8_t)random_between(random, knot.first_lane, LANES - 1);
    return knot;
}

static void choose_knots(struct light_knot *knots, struct rows rows, struct random *random) {
    *knots = random_knot(random, MAX_LIGHT, rows.top);
    for (; knots->row < rows.bottom; knots++) {
        int row = int_min(knots->row + random_between(random, 1, MAX_KNOT_GAP), rows.bottom);
        knots[1] = random_knot(random, MAX_LIGHT, row);
    }
}

START_TEST(flats_are_identical) {
    struct random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        struct window window;
        struct tiles tiles;
        struct coverage coverage = random_coverage(&window, &tiles, &random);
        int size = 1 << random_between(&random, 0, 5);
        uint16_t *texels = random_texels((size + FLAT_BLOCK) * (size + FLAT_BLOCK), &random);
        struct flat_row rows[FRAME_ROWS];
        for (struct flat_row *row = rows + coverage.rows.top; row < rows + coverage.rows.bottom;
             row++) {
            fill_randomly(row, sizeof *row, &random);
            row->texels = texels;
            row->haze &= 0xffffff;
            row->light = random_light(&random, MAX_LIGHT);
            row->mask = (uint16_t)(size - 1);
            row->step_u =
                (uint16_t)int_clamp(random_between(&random, -200, 2200), 0, FLAT_MAX_STEP);
            row->step_v =
                (uint16_t)int_clamp(random_between(&random, -200, 2200), 0, FLAT_MAX_STEP);
        }
        struct light_knot knots[ROWS + 1];
        choose_knots(knots, coverage.rows, &random);
        struct flat flat = {rows,
                            round & 4 ? knots : NULL,
                            random_between(&random, 0, 7680),
                            round & 1,
                            round & 2,
                            round & 8};
        kernels_portable.draw_flat(tiles.portable + FIRST_PIXEL, &coverage, &flat);
        sets[_i]->draw_flat(tiles.vector + FIRST_PIXEL, &coverage, &flat);
        assert_tiles_equal(&tiles, round);
        free(texels);
    }
}

static void choose_lanes(struct upright *upright, int width, bool repeats, struct random *random) {
    int32_t half_step = random_between(random, 0, 1 << random_between(random, 10, 19));
    int32_t spread = random_between(random, 0, 3) == 0 ? 0 : 1 << random_between(random, 4, 15);
    int column = random_between(random, 0, 16 * width);
    int column_step = random_between(random, 0, 20);
    upright->least_half_step = INT32_MAX;
    for (int lane = 0; lane < LANES; lane++, column += column_step) {
        upright->half_steps[lane] = half_step + random_between(random, 0, spread);
        upright->least_half_step = int_min(upright->least_half_step, upright->half_steps[lane]);
        upright->greatest_half_step =
            int_max(upright->greatest_half_step, upright->half_steps[lane]);
        upright->columns[lane] =
            (uint16_t)(repeats ? column / 16 % width : int_min(column / 16, width - 1));
    }
}

/* The rows of the image that any lane shows, by trying them all. */
static struct rows find_footprint(const struct upright *upright, struct rows rows,
                                  int *rows_per_line) {
    struct rows all = {INT32_MAX, INT32_MIN};
    *rows_per_line = 1;
    for (int y = rows.top; y < rows.bottom; y++) {
        int64_t half_rows = 2 * y + 1 - upright->horizon;
        int one = (int)((upright->horizon_v + half_rows * upright->least_half_step) >> TEXEL_BITS);
        int other =
            (int)((upright->horizon_v + half_rows * upright->greatest_half_step) >> TEXEL_BITS);
        all = (struct rows){int_min(all.top, int_min(one, other)),
                            int_max(all.bottom, int_max(one, other) + 1)};
        *rows_per_line = int_max(*rows_per_line, abs(one - other) + 1);
    }
    return all;
}

static void draw_upright_both_ways(const struct kernels *vector, struct tiles *tiles,
                                   const struct coverage *coverage, struct upright *upright,
                                   bool is_even, struct random *random) {
    static struct shaded_row shaded[2 * IMAGE_ROWS];
    struct footprint footprint = {.rows = shaded};
    struct rows rows = find_footprint(upright, coverage->rows, &footprint.rows_per_line);
    footprint.origin = (uint32_t)upright->horizon_v - ((uint32_t)rows.top << TEXEL_BITS);
    struct light_knot knots[IMAGE_ROWS + 1];
    choose_knots(knots, rows, random);
    upright->haze = random_knot(random, 255, 0);
    for (int i = 0; is_even && (i == 0 || knots[i - 1].row < rows.bottom); i++) {
        knots[i].left = knots[i].right = knots->left;
        upright->haze.right = upright->haze.left;
    }
    for (int i = 0; i < 2; i++) {
        const struct kernels *kernels = i == 0 ? &kernels_portable : vector;
        memset(shaded, i, sizeof shaded);
        kernels->shade_upright(shaded, upright, knots, rows.bottom);
        kernels->stretch_upright((i == 0 ? tiles->portable : tiles->vector) + FIRST_PIXEL, coverage,
                                 upright, &footprint);
    }
}

START_TEST(uprights_are_identical) {
    struct random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        struct window window;
        struct tiles tiles;
        struct coverage coverage = random_coverage(&window, &tiles, &random);
        bool repeats = round & 1;
        int width = repeats ? 1 << random_between(&random, 0, 6) : random_between(&random, 1, 50);
        int height = repeats ? 1 << random_between(&random, 0, 5) : random_between(&random, 1, 30);
        int stride = repeats ? width + FLAT_BLOCK : width;
        uint16_t *texels = random_texels(stride * height, &random);
        for (int i = 0; i < stride * height; i++) {
            texels[i] = texels[i - i % stride + i % stride % width]; /* padding repeats the row */
        }
        struct upright upright = {
            .image = {texels, stride, repeats ? height - 1 : -1, height - 1},
            .readable_width = stride,
            .u_mask = repeats ? width - 1 : -1,
            .is_see_through = round & 2,
            .has_glow = round & 4,
        };
        upright.horizon = random_between(&random, -100, 2 * FRAME_ROWS);
        upright.horizon_v = random_next(&random) >> (repeats ? 0 : 7);
        choose_lanes(&upright, width, repeats, &random);
        draw_upright_both_ways(sets[_i], &tiles, &coverage, &upright, round & 8, &random);
        assert_tiles_equal(&tiles, round);
        free(texels);
    }
}

START_TEST(shadows_are_identical) {
    struct random random = {3};
    for (int round = 0; round < 100; round++) {
        struct window window;
        struct tiles tiles;
        struct coverage coverage = random_coverage(&window, &tiles, &random);
        kernels_portable.darken(tiles.portable + FIRST_PIXEL, &coverage);
        sets[_i]->darken(tiles.vector + FIRST_PIXEL, &coverage);
        assert_tiles_equal(&tiles, round);
    }
}

START_TEST(tints_are_identical) {
    enum {
        WIDTH = 5 * TINT_BLOCK,
        HEIGHT = 6
    };
    struct random random = {5};
    for (int round = 0; round < 300; round++) {
        _Alignas(64) uint32_t pixels[2][HEIGHT * WIDTH];
        fill_randomly(pixels[0], sizeof pixels[0], &random);
        memcpy(pixels[1], pixels[0], sizeof pixels[0]);
        int x = random_between(&random, 0, WIDTH - 1);
        int y = random_between(&random, 0, HEIGHT - 1);
        struct tint tint = {
            {x, y, random_between(&random, 1, WIDTH - x), random_between(&random, 1, HEIGHT - y)},
            .kept = round % TINT_ALL};
        for (int channel = 0; channel < 3; channel++) {
            tint.added = tint.added << 8 | random_between(&random, 0, 255 - tint.kept);
        }
        kernels_portable.apply_tint(&(struct surface){pixels[0], WIDTH, HEIGHT, WIDTH}, &tint);
        sets[_i]->apply_tint(&(struct surface){pixels[1], WIDTH, HEIGHT, WIDTH}, &tint);
        ck_assert_mem_eq(pixels[0], pixels[1], sizeof pixels[0]);
    }
}

START_TEST(copies_keep_within_any_length_and_alignment) {
    struct random random = {4};
    for (int round = 0; round < 300; round++) {
        uint32_t source[3 * 64];
        uint32_t targets[2][4 * 64] = {{0}};
        fill_randomly(source, sizeof source, &random);
        int width = random_between(&random, 1, 45);
        int stride = random_between(&random, width, 55);
        struct surface from = {source + round % 7, width, 3, stride};
        kernels_portable.copy_out(&(struct surface){targets[0] + round % 17, width, 3, stride},
                                  &from);
        sets[_i]->copy_out(&(struct surface){targets[1] + round % 17, width, 3, stride}, &from);
        ck_assert_mem_eq(targets[0], targets[1], sizeof targets[0]);
    }
}

void add_tests(TCase *tests) {
    int count = kernels_list(sets);
    if (count == 1) {
        puts("skipped: this CPU has no vector kernels");
        exit(77);
    }
    tcase_add_loop_test(tests, flats_are_identical, 1, count);
    tcase_add_loop_test(tests, uprights_are_identical, 1, count);
    tcase_add_loop_test(tests, shadows_are_identical, 1, count);
    tcase_add_loop_test(tests, tints_are_identical, 1, count);
    tcase_add_loop_test(tests, copies_keep_within_any_length_and_alignment, 1, count);
}
