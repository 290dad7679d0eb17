#include "level/fixture.h"

#include <check.h>
#include <string.h>

bool level_read(struct level *level, const char *text, struct report *report) {
    return level_parse(level, text, strlen(text), report);
}

void level_expect(struct level *level, const char *text) {
    struct report report = {0};
    struct error error = {""};
    bool is_parsed = level_read(level, text, &report) || report_to_error(&report, "level", &error);
    report_destroy(&report);
    ck_assert_msg(is_parsed, "%s", error.text);
}

void fixture_create(struct fixture *fixture, const char *text) {
    struct error error;
    level_expect(&fixture->level, text);
    ck_assert(world_create(&fixture->world, &fixture->level, &error));
}

void fixture_create_random(struct fixture *fixture, struct random *random, int side) {
    static const char glyphs[] = "......TTTTT,,,,,,,,,1123 4_vcxw##HDDR=SS%";
    char text[4096] = FIXTURE_HEAD;
    char *end = text + strlen(text);
    ck_assert_int_lt(side * (side + 1), text + sizeof text - end);
    char *first_row = end;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            *end++ = glyphs[random_between(random, 0, sizeof glyphs - 2)];
        }
        *end++ = '\n';
    }
    first_row[0] = '@';
    first_row[1] = '.';
    fixture_create(fixture, text);
}

void fixture_destroy(struct fixture *fixture) {
    world_destroy(&fixture->world);
    level_destroy(&fixture->level);
}

static bool nobody_is_there(void *context, int x, int y) {
    (void)context, (void)x, (void)y;
    return false;
}

static void ignore_door(void *context, int x, int y) {
    (void)context, (void)x, (void)y;
}

static void ignore_wall(void *context, const struct mover *wall) {
    (void)context, (void)wall;
}

const struct world_observer empty_observer = {nobody_is_there, ignore_door, ignore_wall, NULL};
