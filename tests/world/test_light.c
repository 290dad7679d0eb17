/* The light map, and the brightness that robots go by. */
#include "base/array.h"
#include "level/fixture.h"
#include "support/suite.h"
#include "world/light/brightness.h"
#include "world/light/layout.h"
#include "world/light/lookup.h"
#include "world/light/upkeep.h"
#include "world/sector.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DARK_HEAD                                                                                  \
    "raybreach level 1\n[legend]\n# wall=brick top=2\n. top=2 light=0\n: like=. light=100\n"       \
    ", ceiling=sky\nw like=. z=0.5 top=1.6\n1 like=. z=1\n_ like=. z=-1\nD door=yes\n"             \
    "= grate=yes\n% cracked=yes top=2\nS secret=yes top=2\nt like=. tag=lift\n"                    \
    "* like=. glow=#ff8040 radius=6 tag=lamp\nf like=* flicker=yes\np like=* pulse=yes\n"          \
    "^ like=. ceiling=lamp tag=lamp\n@ like=. start=east\n[map]\n"

enum {
    SETTLING_TICKS = 60 /* within which play has baked all that changed */
};

struct lit {
    struct fixture fixture;
    struct lightmap *map;
    struct light_request request;
};

static void lit_create(struct lit *lit, const char *text) {
    struct error error;
    fixture_create(&lit->fixture, text);
    lit->map = lightmap_create(&lit->fixture.level, &error);
    ck_assert_ptr_nonnull(lit->map);
    lit->request = (struct light_request){&lit->fixture.world, .brightness = 100};
}

static void lit_destroy(struct lit *lit) {
    lightmap_destroy(lit->map);
    fixture_destroy(&lit->fixture);
}

/* Of SAMPLE_ONE, on the floor. */
static int channel_at(struct lit *lit, double x, double y, enum channel channel) {
    lightmap_update(lit->map, &lit->request);
    struct light light =
        lightmap_at(lit->map, (fixed)(x * FIXED_ONE), (fixed)(y * FIXED_ONE), CLARITY_FULL);
    return (light.channels[channel] * SAMPLE_ONE + LIGHT_ONE / 2) / LIGHT_ONE;
}

static int red_at(struct lit *lit, double x, double y) {
    return channel_at(lit, x, y, CHANNEL_RED);
}

/* The brightest colour of any sample on any side, from `x` eastwards. */
static int brightest_east_of(struct lit *lit, fixed x) {
    const struct lightmap *map = lit->map;
    lightmap_update(lit->map, &lit->request);
    int brightest = 0;
    for (int i = 0; i < SIDE_COUNT * map->level->grid.width * map->level->grid.height; i++) {
        int side = i % SIDE_COUNT, cell_x = i / SIDE_COUNT % map->level->grid.width,
            cell_y = i / SIDE_COUNT / map->level->grid.width;
        const struct sample_grid *grid = &lightmap_sides(map, cell_x, cell_y)[side];
        struct sample_plan plan = sample_plan_make(grid, cell_x, cell_y, side);
        for (int at = 0; at < sample_grid_count(grid); at++) {
            struct light sample = {.all = map->samples[grid->first + at]};
            bool counts = sample_plan_spot(&plan, at % plan.columns, at / plan.columns).at.x >= x &&
                          cell_x >= fixed_floor(x);
            for (int channel = 0; channel < COLOUR_COUNT && counts; channel++) {
                brightest = int_max(brightest, sample.channels[channel]);
            }
        }
    }
    return brightest;
}

static void tick(struct lit *lit, int ticks) {
    for (int i = 0; i < ticks; i++) {
        world_tick(&lit->fixture.world, &empty_observer);
        lit->request.ticks++;
        lightmap_update(lit->map, &lit->request);
    }
}

START_TEST(a_light_fades_with_distance_as_the_manual_says) {
    struct lit lit;
    lit_create(&lit, DARK_HEAD "###########\n#*.......@#\n###########");
    for (int quarter = 4; quarter < 40; quarter++) {
        double x = quarter / 4.0, distance = hypot(x - 1.515, 1);
        double weight = pow(fmax(1 - distance / 6, 0), 2) * (0.4 + 0.6 / distance);
        double blue = 2 * SAMPLE_ONE * weight * 0x40 / 255, green = 2 * blue;
        ck_assert_double_eq_tol(channel_at(&lit, x, 1.5, CHANNEL_BLUE), blue, 2);
        ck_assert_double_eq_tol(channel_at(&lit, x, 1.5, CHANNEL_GREEN), green, 2);
    }
    lit_destroy(&lit);
}

/* West of column 3 or of the leaf in it there are a lamp, bright ambient light, or the day. */
static const char *const sealed[] = {
    DARK_HEAD "#######\n#.*#..#\n#::#.@#\n#######",
    DARK_HEAD "#######\n#:*D..#\n#::#.@#\n#######",
    DARK_HEAD "#######\n#,,#..#\n#,,D..#\n#,,#.@#\n#######",
    DARK_HEAD "#######\n#:*%..#\n#::S.@#\n#######",
    DARK_HEAD "#######\n#:*#..#\n###..@#\n#######", /* the rooms touch at a corner */
};

START_TEST(nothing_leaks_through_a_wall_or_a_shut_door) {
    struct lit lit;
    struct moving_light flash = {{FIXED(29, 10), FIXED(3, 2), FIXED_HALF}, 0xffffff, FIXED(6, 1)};
    lit_create(&lit, sealed[_i]);
    lit.request.moving = &flash;
    lit.request.moving_count = 1;
    ck_assert_int_gt(red_at(&lit, 2.5, 1.5), SAMPLE_ONE / 2);
    ck_assert_int_eq(brightest_east_of(&lit, _i == 4 ? FIXED(3, 1) : FIXED(7, 2)), 0);
    lit_destroy(&lit);
}

START_TEST(light_comes_and_goes_with_a_door) {
    struct lit lit;
    lit_create(&lit, sealed[1]);
    world_open_door(&lit.fixture.world, 3, 1, 0);
    tick(&lit, DOOR_OPEN_AT);
    ck_assert_int_gt(red_at(&lit, 4.5, 1.5), 30);
    tick(&lit, DOOR_SHUT_AT);
    ck_assert_int_eq(brightest_east_of(&lit, FIXED(7, 2)), 0);
    lit_destroy(&lit);
}

START_TEST(a_ledge_casts_a_shadow_and_a_grate_none) {
    struct lit ledge, grate, open;
    lit_create(&ledge, DARK_HEAD "########\n#*.._.@#\n########");
    lit_create(&grate, DARK_HEAD "########\n#*.=..@#\n########");
    lit_create(&open, DARK_HEAD "########\n#*....@#\n########");
    ck_assert_int_gt(red_at(&ledge, 3.99, 1.5), 30);
    ck_assert_int_eq(red_at(&ledge, 4.01, 1.5), 0);
    ck_assert_int_gt(red_at(&open, 4.5, 1.5), 10);
    ck_assert_int_eq(red_at(&grate, 4.5, 1.5), red_at(&open, 4.5, 1.5));
    lit_destroy(&ledge);
    lit_destroy(&grate);
    lit_destroy(&open);
}

START_TEST(ambient_light_is_as_given_but_blends_and_darkens_in_corners) {
    struct lit lit;
    lit_create(&lit, DARK_HEAD "########\n#:::..@#\n#:::...#\n#:::...#\n########");
    ck_assert_int_eq(red_at(&lit, 2.5, 2.5), SAMPLE_ONE);
    ck_assert_int_eq(red_at(&lit, 4, 2.5), SAMPLE_ONE / 2);
    ck_assert_int_eq(red_at(&lit, 5.5, 2.5), 0);
    ck_assert_int_lt(red_at(&lit, 1, 2.5), SAMPLE_ONE * 2 / 3);
    ck_assert_int_lt(red_at(&lit, 1, 1), red_at(&lit, 1, 2.5) * 2 / 3);
    lit.request.brightness = 50;
    ck_assert_int_eq(red_at(&lit, 2.5, 2.5), SAMPLE_ONE / 2);
    lit_destroy(&lit);
}

START_TEST(the_sun_casts_shadows_and_daylight_falls_in_at_an_opening) {
    struct lit lit;
    lit_create(&lit, DARK_HEAD
               "#########\n#@......#\n#.......#\n#.......#\n#.......#\n#.......#\n###..####\n"
               ",,,,,,,,,\n,,,,,,,,,\n,,,,,,,,,\n,,,,#,,,,\n,,,,,,,,,");
    ck_assert_int_ge(red_at(&lit, 2.5, 8.5), SAMPLE_ONE);
    ck_assert_int_lt(red_at(&lit, 5.25, 9.25), SAMPLE_ONE * 2 / 3);
    int sunbeam = red_at(&lit, 4.75, 6), beside = red_at(&lit, 3.25, 4.75);
    ck_assert_int_gt(sunbeam, beside + 30);
    ck_assert_int_gt(beside, 0);
    ck_assert_int_eq(red_at(&lit, 7.5, 1.5), 0);
    lit_destroy(&lit);
}

START_TEST(a_lamp_that_is_switched_off_takes_its_glow_with_it) {
    struct lit lit;
    lit_create(&lit, DARK_HEAD "#####\n#^.@#\n#####");
    const struct sample_grid *ceiling = lightmap_grid(lit.map, SIDE_CEILING, FIXED_ONE, FIXED_ONE);
    uint32_t mean = lit.map->means[world_cell(&lit.fixture.world, 1, 1)][SIDE_FLOOR];
    ck_assert_int_gt(red_at(&lit, 2.5, 1.5), 20);
    ck_assert_int_eq(lightmap_on_flat(lit.map, ceiling, 0, 0, CLARITY_FULL).channels[CHANNEL_GLOW],
                     LIGHT_ONE);
    world_set_lights(&lit.fixture.world, level_find_tag(&lit.fixture.level, span_of("lamp")), 0);
    lit.request.is_simple = _i;
    ck_assert_int_eq(brightest_east_of(&lit, 0), 0);
    ck_assert_int_eq(lightmap_on_flat(lit.map, ceiling, 0, 0, CLARITY_FULL).all, 0);
    ck_assert_int_eq(mean != lit.map->means[world_cell(&lit.fixture.world, 1, 1)][SIDE_FLOOR], _i);
    lit_destroy(&lit);
}

START_TEST(a_lamp_varies_but_never_flashes_thrice_in_a_second) {
    struct lit lit;
    lit_create(&lit, _i == 0 ? DARK_HEAD "####\n#f@#\n####" : DARK_HEAD "####\n#p@#\n####");
    int peaks[200], peak_count = 0, least = INT32_MAX, most = 0;
    for (int i = 0, previous = 0, trend = 0; i < 30 * TICKS_PER_SECOND; i++, tick(&lit, 1)) {
        int red = red_at(&lit, 2.5, 1.5);
        if (red < previous && trend > 0) {
            peaks[peak_count++] = i;
            ck_assert(peak_count < 4 || i - peaks[peak_count - 4] >= TICKS_PER_SECOND);
        }
        trend = red != previous ? red - previous : trend;
        previous = red;
        least = int_min(least, red);
        most = int_max(most, red);
    }
    ck_assert(peak_count > 10 && least < most / 2);
    lit.request.is_steady = true;
    ck_assert_int_eq(red_at(&lit, 2.5, 1.5), most);
    lit_destroy(&lit);
}

static void create_random(struct lit *lit, struct random *random, int side) {
    static const char glyphs[] = "......:,,,##w1_D=%St*f^";
    char text[2000] = DARK_HEAD "@";
    size_t length = strlen(text);
    for (int i = 1; i < side * side; i++) {
        length += snprintf(text + length, sizeof text - length, "%s%c", i % side == 0 ? "\n" : "",
                           glyphs[random_between(random, 0, sizeof glyphs - 2)]);
    }
    lit_create(lit, text);
}

static void change_something(struct lit *lit, struct random *random) {
    struct world *world = &lit->fixture.world;
    for (int i = 0; i < 12; i++) {
        int x = random_between(random, 0, world->grid.width - 1);
        int y = random_between(random, 0, world->grid.height - 1);
        world_open_door(world, x, y, 0);
        world_breach_wall(world, x, y);
        world_push_wall(world, x, y, random_between(random, NORTH, WEST), &empty_observer);
    }
    tag_id lift = level_find_tag(world->level, span_of("lift"));
    world->sectors[lift].floor =
        (struct slide){random_between(random, -4, 6) * FIXED(1, 4), FIXED(3, 14)};
    sector_apply_state(world, lift);
    while (sector_step(world, lift, SECTOR_FLOOR) != STEP_NOWHERE) {
        tick(lit, 1);
        for (int i = 0; i < world->level->sectors[lift].cells.count; i++) {
            struct cell_position cell = world->level->sectors[lift].cells.at[i];
            const struct cell_kind *kind = world_kind_at(world, cell.x, cell.y);
            ck_assert(kind->shape == CELL_WALL ||
                      lightmap_sides(lit->map, cell.x, cell.y)[SIDE_FLOOR].z == kind->floor_z);
        }
    }
    world->sectors[lift].floor.speed = 0;
    sector_apply_state(world, lift);
    world_set_lights(world, level_find_tag(world->level, span_of("lamp")),
                     random_between(random, 0, 100));
}

/* So a game that is loaded looks just as it did when it was saved. */
START_TEST(the_map_does_not_depend_on_what_came_before) {
    struct random random = {(uint32_t)_i};
    struct lit lit;
    struct moving_light flash = {.rgb = 0xff8000, .radius = FIXED(4, 1)};
    create_random(&lit, &random, 9);
    lit.request.moving = &flash;
    lit.request.moving_count = 1;
    for (int round = 0; round < 3; round++) {
        change_something(&lit, &random);
        flash.at = (struct point3){FIXED(2 * round + 3, 2), FIXED(9, 2), FIXED_ONE};
        tick(&lit, 3);
        while (world_has_moving_wall(&lit.fixture.world) || lit.request.ticks % DOOR_OPEN_AT != 5) {
            world_tick(&lit.fixture.world, &empty_observer);
            lit.request.ticks++;
        }
        tick(&lit, 1);
    }
    while (lit.fixture.world.mover_count > 0) {
        world_tick(&lit.fixture.world, &empty_observer);
    }
    tick(&lit, SETTLING_TICKS);
    struct error error;
    struct lightmap *fresh = lightmap_create(&lit.fixture.level, &error);
    lightmap_update(lit.map, &lit.request);
    lightmap_update(fresh, &lit.request);
    for (int i = 0; i < SIDE_COUNT * fresh->rows * fresh->stride; i++) {
        int x = i / SIDE_COUNT % fresh->stride - 1, y = i / SIDE_COUNT / fresh->stride - 1;
        const struct sample_grid *grid = &lightmap_sides(fresh, x, y)[i % SIDE_COUNT];
        if (world_kind_at(&lit.fixture.world, x, y)->shape != CELL_WALL &&
            memcmp(fresh->samples + grid->first,
                   lit.map->samples + lightmap_sides(lit.map, x, y)[i % SIDE_COUNT].first,
                   sample_grid_count(grid) * sizeof *fresh->samples) != 0) {
            ck_abort_msg("side %d of cell %d,%d differs", i % SIDE_COUNT, x, y);
        }
    }
    lightmap_destroy(fresh);
    lit_destroy(&lit);
}

/* brightness_at() draws every line of sight that the light map's shortcuts leave out. */
START_TEST(what_looks_dark_is_dark_to_the_robots) {
    struct random random = {100 + (uint32_t)_i};
    struct lit lit;
    create_random(&lit, &random, 12);
    change_something(&lit, &random);
    lit.request.is_steady = true;
    for (int i = 0; i < 12 * 12; i++) {
        int x = i % 12, y = i / 12;
        if (world_kind_at(&lit.fixture.world, x, y)->shape == CELL_WALL) {
            continue;
        }
        int seen = (3 * red_at(&lit, x + 0.5, y + 0.5) +
                    4 * channel_at(&lit, x + 0.5, y + 0.5, CHANNEL_GREEN) +
                    channel_at(&lit, x + 0.5, y + 0.5, CHANNEL_BLUE)) /
                   4;
        int judged = brightness_at(&lit.fixture.world, FIXED(2 * x + 1, 2), FIXED(2 * y + 1, 2));
        /* Past full light, the picture's curve flattens. */
        if (judged < 128 ? abs(seen - judged) > 4 + judged / 10 : seen < 110) {
            ck_abort_msg("cell %d,%d looks %d bright, and is judged %d", x, y, seen, judged);
        }
    }
    lit_destroy(&lit);
}

START_TEST(a_moving_light_lights_only_its_own_plain_cells) {
    struct lit lit;
    struct moving_light flash = {{FIXED(5, 2), FIXED(5, 2), FIXED_HALF}, 0xffffff, FIXED(2, 1)};
    lit_create(&lit, "raybreach level 1\nsun = none\n[legend]\n. light=0\n@ "
                     "start=east\n[map]\n@........\n.........\n.........\n.........\n.........");
    ck_assert(lightmap_is_shared(lit.map, lightmap_index(lit.map, 2, 2)));
    lit.request.moving = &flash;
    lit.request.moving_count = 1;
    for (int x = 2; x <= 6; x += 4) {
        flash.at.x = FIXED(2 * x + 1, 2);
        ck_assert_int_gt(red_at(&lit, x + 0.5, 2.5), SAMPLE_ONE);
        ck_assert_int_eq(red_at(&lit, 8.5 - x, 2.5), 0);
    }
    lit_destroy(&lit);
}

START_TEST(a_large_map_gets_fewer_samples_unless_it_is_plain) {
    enum {
        SIDE = 300
    };
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    fputs(DARK_HEAD "#######\n#:*D.@#", stream);
    for (int y = 1; y < SIDE; y++) {
        fputs("\n####", stream);
        for (int x = 0; x < SIDE; x++) {
            fputc(_i == 0 && x % 2 == 0 ? '1' : '.', stream);
        }
    }
    fclose(stream);
    struct lit lit;
    lit_create(&lit, text);
    ck_assert_int_eq(lit.map->log2_columns < MAX_LOG2_COLUMNS, _i == 0);
    ck_assert_int_gt(red_at(&lit, 3.1, 1.5), SAMPLE_ONE / 2);
    ck_assert_int_eq(red_at(&lit, 3.5, 1.5), 0);
    lit_destroy(&lit);
    free(text);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_light_fades_with_distance_as_the_manual_says);
    tcase_add_loop_test(tests, nothing_leaks_through_a_wall_or_a_shut_door, 0,
                        ARRAY_LENGTH(sealed));
    tcase_add_test(tests, light_comes_and_goes_with_a_door);
    tcase_add_test(tests, a_ledge_casts_a_shadow_and_a_grate_none);
    tcase_add_test(tests, ambient_light_is_as_given_but_blends_and_darkens_in_corners);
    tcase_add_test(tests, the_sun_casts_shadows_and_daylight_falls_in_at_an_opening);
    tcase_add_loop_test(tests, a_lamp_that_is_switched_off_takes_its_glow_with_it, 0, 2);
    tcase_add_loop_test(tests, a_lamp_varies_but_never_flashes_thrice_in_a_second, 0, 2);
    tcase_add_loop_test(tests, the_map_does_not_depend_on_what_came_before, 0, 8);
    tcase_add_loop_test(tests, what_looks_dark_is_dark_to_the_robots, 0, 8);
    tcase_add_test(tests, a_moving_light_lights_only_its_own_plain_cells);
    tcase_add_loop_test(tests, a_large_map_gets_fewer_samples_unless_it_is_plain, 0, 2);
}
