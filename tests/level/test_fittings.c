/* Lights, pictures, fog and scrolling, as a level's text gives them. */
#include "base/array.h"
#include "fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEAD "raybreach level 1\n[legend]\n# wall=brick top=2\n. top=2\n@ start=east top=2\n"

static const struct {
    const char *glyph;
    int count;
    enum light_mount mount;
    struct glow glow;
} lights[] = {
    {"thing=lamp glow=#ff8000 radius=5", 1, MOUNT_THING, {0xff8000, FIXED(5, 1), false, false}},
    {"thing=barrel glow=#010203", 1, MOUNT_THING, {0x010203, FIXED(5, 1), false, false}},
    {"top=2 glow=#010203 radius=1.5 pulse=yes", 1, MOUNT_AIR, {0x010203, FIXED(3, 2), false, true}},
    {"top=2 ceiling=lamp glow=#010203 flicker=yes",
     1,
     MOUNT_CEILING,
     {0x010203, FIXED(5, 1), true, false}},
    {"top=2 floor=molten,slime radius=2 glow=#010203",
     1,
     MOUNT_FLOOR,
     {0x010203, FIXED(2, 1), false, false}},
    {"wall=steel glow=#010203", 2, MOUNT_FACE, {0x010203, FIXED(5, 1), false, false}},
    {"door=yes glow=#010203", 2, MOUNT_FACE, {0x010203, FIXED(5, 1), false, false}},
    {.glyph = "thing=lamp glow=none"},
    {.glyph = "top=2 floor=molten glow=none"},
    {.glyph = "thing=guard glow=#010203"}, /* it carries its light with it */
};

static void read_corridor(struct level *level, const char *glyph) {
    char text[300];
    snprintf(text, sizeof text, HEAD "x %s\n[map]\n######\n#@x..#\n######", glyph);
    level_expect(level, text);
}

START_TEST(a_glyph_makes_the_light_that_it_says) {
    struct level level;
    read_corridor(&level, lights[_i].glyph);
    ck_assert_int_eq(level.light_count, lights[_i].count);
    for (int i = 0; i < level.light_count; i++) {
        struct glow glow = level.lights[i].glow, expected = lights[_i].glow;
        ck_assert_int_eq(level.lights[i].mount, lights[_i].mount);
        ck_assert_uint_eq(glow.rgb, expected.rgb);
        ck_assert_int_eq(glow.radius, expected.radius);
        ck_assert(glow.flickers == expected.flickers && glow.pulses == expected.pulses);
    }
    level_destroy(&level);
}

static const char *const shining[] = {"thing=lamp", "top=2 ceiling=lamp", "top=2 floor=molten",
                                      "top=2 floor=slime", "wall=computer"};

START_TEST(lamps_lava_and_screens_shine_unasked) {
    struct level level;
    read_corridor(&level, shining[_i]);
    ck_assert(level.light_count > 0 && glow_shines(level.lights->glow));
    level_destroy(&level);
}

START_TEST(what_fits_in_keeps_the_colour_of_its_ceiling) {
    struct level level;
    level_expect(&level, HEAD "* top=2 ceiling=lamp glow=#010203\no thing=barrel\n[map]\n@#*o*");
    ck_assert_int_eq(level.light_count, 3);
    ck_assert(level.lights[1].x == 3 && level.lights[1].glow.rgb == 0x010203);
    level_destroy(&level);
}

START_TEST(a_picture_hangs_on_the_faces_that_can_be_seen) {
    struct level level;
    read_corridor(&level, "wall=brick picture=clock");
    ck_assert(level.picture_count == 2 && level.pictures[0].facing == EAST &&
              level.pictures[1].facing == WEST);
    level_destroy(&level);
    read_corridor(&level, "z=0.5 top=2 picture=clock picture-face=west picture-width=0.25");
    const struct placed_picture *picture = level.pictures;
    ck_assert(level.picture_count == 1 && picture->x == 2 && picture->y == 1 &&
              picture->facing == WEST);
    ck_assert(picture->z == FIXED(1, 4) && picture->width == FIXED(1, 4));
    ck_assert_str_eq(level.textures[picture->picture].name, "clock");
    level_destroy(&level);
}

static const struct {
    const char *attributes, *off, *on;
} switches[] = {
    {"", "switch-off", "switch-on"},
    {"picture=up.png", "up.png", "up.png"},
    {"picture=up.png picture-on=down.png", "up.png", "down.png"},
    {"picture-on=down.png", "switch-off", "down.png"},
};

START_TEST(a_switch_has_a_picture_for_each_state) {
    char glyph[100];
    struct level level;
    snprintf(glyph, sizeof glyph, "wall=brick switch=a %s\n[events]\na = shake",
             switches[_i].attributes);
    read_corridor(&level, glyph);
    const struct texture_reference *on = &level.textures[level.pictures->picture_when_on];
    ck_assert_str_eq(level.textures[level.pictures->picture].name, switches[_i].off);
    ck_assert_str_eq(on->name, switches[_i].on);
    ck_assert(on->is_picture);
    level_destroy(&level);
}

START_TEST(the_sun_and_the_fog_follow_the_sky_unless_they_are_given) {
    struct level level;
    level_expect(&level, HEAD "[map]\n@");
    ck_assert(level.sun_rgb != 0 && !level.has_fog_colour);
    level_destroy(&level);
    level_expect(
        &level,
        "raybreach level 1\nsun = none\nfog-colour = #8090A0\n[legend]\n@ start=east\n[map]\n@");
    ck_assert(level.sun_rgb == 0 && level.has_fog_colour && level.fog_rgb == 0x8090a0);
    level_destroy(&level);
}

static const struct {
    const char *glyph, *complaint;
    bool is_error;
} mistakes[] = {
    {"top=2 glow=orange", "'orange' is not a colour", true},
    {"top=2 glow=#ffffff radius=17", "from 0 to 16", true},
    {"top=2 scroll-x=9", "from -8 to 8", true},
    {"wall=brick picture=clock picture-face=north", "shows no wall", false},
    {"wall=brick picture-z=1", "no effect without a picture", false},
    {"wall=brick picture=clock picture-on=logo", "no effect without a switch", false},
};

START_TEST(a_mistake_is_named) {
    char text[300];
    snprintf(text, sizeof text, HEAD "x %s\n[map]\n######\n#@x..#\n######", mistakes[_i].glyph);
    struct level level;
    struct report report = {0};
    ck_assert_int_eq(level_read(&level, text, &report), !mistakes[_i].is_error);
    ck_assert_int_eq(report.count, 1);
    ck_assert_msg(strstr(report.entries->text, mistakes[_i].complaint) != NULL, "%s",
                  report.entries->text);
    report_destroy(&report);
    level_destroy(&level);
}

static bool read_field(struct level *level, const char *glyph, int count, struct report *report) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    fprintf(stream, HEAD "x %s\n[map]\n@", glyph);
    for (int i = 0; i < count; i++) {
        fputs(i % 200 == 0 ? "\nx." : "x.", stream);
    }
    fclose(stream);
    bool is_read = level_read(level, text, report);
    free(text);
    return is_read;
}

START_TEST(only_what_is_asked_for_has_a_limit) {
    const char *glyph = _i == 0 ? "top=2 glow=#ffffff" : "wall=brick picture=clock";
    struct level level;
    struct report report = {0};
    ck_assert(read_field(&level, glyph, 4096, &report));
    level_destroy(&level);
    ck_assert(!read_field(&level, glyph, 4097, &report));
    ck_assert_ptr_nonnull(strstr(report.entries->text, "limit of 4096"));
    level_destroy(&level);
    report_destroy(&report);
    report = (struct report){0};
    ck_assert(read_field(&level, "top=2 floor=molten", 20000, &report));
    ck_assert_int_eq(level.light_count, 8192);
    ck_assert_int_eq(level.lights[level.light_count - 1].y, level.grid.height - 1);
    level_destroy(&level);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_glyph_makes_the_light_that_it_says, 0, ARRAY_LENGTH(lights));
    tcase_add_loop_test(tests, lamps_lava_and_screens_shine_unasked, 0, ARRAY_LENGTH(shining));
    tcase_add_test(tests, what_fits_in_keeps_the_colour_of_its_ceiling);
    tcase_add_test(tests, a_picture_hangs_on_the_faces_that_can_be_seen);
    tcase_add_loop_test(tests, a_switch_has_a_picture_for_each_state, 0, ARRAY_LENGTH(switches));
    tcase_add_test(tests, the_sun_and_the_fog_follow_the_sky_unless_they_are_given);
    tcase_add_loop_test(tests, a_mistake_is_named, 0, ARRAY_LENGTH(mistakes));
    tcase_add_loop_test(tests, only_what_is_asked_for_has_a_limit, 0, 2);
}
