/* [places], tags, and the number of kinds that they can make. */
#include "base/array.h"
#include "level/fixture.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define HEAD                                                                                       \
    "raybreach level 1\n[legend]\n# wall=brick\n. floor=tile z=0.5 top=2 light=40\n"               \
    ", floor=gravel ceiling=sky\n@ start=east\ng thing=guard\nD door=yes\nS secret=yes\n"
#define ROOM HEAD "[map]\n#######\n#@..g.#\n#....S#\n####### ,\n[places]\n"

static const char *texture_name(const struct level *level, texture_id id) {
    return level->textures[id].name;
}

START_TEST(a_thing_leaves_its_cell_as_it_was) {
    struct level level;
    level_expect(&level, ROOM "2,2 thing=guard facing=45 ambush=yes\n4,1 facing=-90\n");
    ck_assert_ptr_eq(level_kind_at(&level, 2, 2), level_kind_at(&level, 3, 2));
    ck_assert_ptr_eq(level_kind_at(&level, 4, 1), level_kind_at(&level, 3, 2));
    ck_assert_int_eq(level.thing_count, 2);
    const struct placed_thing *drawn = &level.things[0], *placed = &level.things[1];
    ck_assert(drawn->x == 4 && drawn->facing_degrees == 270 && !drawn->is_ambush);
    ck_assert(placed->x == 2 && placed->y == 2 && placed->facing_degrees == 45);
    ck_assert(placed->is_ambush && placed->position.line == 16);
    level_destroy(&level);
}

START_TEST(a_rectangle_keeps_what_it_does_not_say_and_later_lines_win) {
    struct level level;
    level_expect(&level, ROOM "8,3..2,1 z=-1 tag=pit\n3,2 z=0 damage=9\n");
    tag_id pit = level_find_tag(&level, span_of("PIT"));
    const struct cell_kind *floor = level_kind_at(&level, 2, 1);
    ck_assert(floor->floor_z == -FIXED_ONE && floor->top_z == FIXED(2, 1) && floor->tag == pit);
    ck_assert_str_eq(texture_name(&level, floor->floor), "tile");
    ck_assert_ptr_eq(level_kind_at(&level, 4, 1), floor);
    ck_assert_int_eq(level.things[0].tag, pit);
    const struct cell_kind *twice = level_kind_at(&level, 3, 2);
    ck_assert(twice->floor_z == 0 && twice->damage == 9 && twice->tag == pit);
    ck_assert(level_kind_at(&level, 5, 2)->is_push_wall);
    ck_assert_int_eq(level_kind_at(&level, 6, 2)->shape, CELL_WALL);
    ck_assert_int_eq(level_kind_at(&level, 7, 2)->shape, CELL_OUTSIDE);
    const struct cell_kind *start = level_kind_at(&level, 1, 1);
    ck_assert(start->floor_z == FIXED_HALF && start->tag == TAG_NONE);
    level_destroy(&level);
}

START_TEST(a_place_can_change_the_shape) {
    struct level level;
    level_expect(&level, ROOM "3,1 wall=steel\n3,2 like=D key=red\n6,1 like=,\n7,1 floor=plate\n"
                              "2,1 exit=yes\n");
    ck_assert_str_eq(texture_name(&level, level_kind_at(&level, 3, 1)->faces[NORTH]), "steel");
    const struct cell_kind *door = level_kind_at(&level, 3, 2);
    ck_assert(door->shape == CELL_DOOR && door->axis == AXIS_X && door->key == KEY_COLOUR_RED);
    ck_assert(door->floor_z == FIXED_HALF && door->top_z == FIXED(3, 2));
    ck_assert_ptr_eq(level_kind_at(&level, 6, 1), level_kind_at(&level, 8, 3));
    ck_assert_int_eq(level_kind_at(&level, 7, 1)->shape, CELL_OPEN);
    const struct cell_kind *pad = level_kind_at(&level, 2, 1);
    ck_assert(pad->is_exit && pad->floor_z == FIXED_HALF);
    ck_assert_str_eq(texture_name(&level, pad->floor), "exit-pad");
    level_destroy(&level);
}

START_TEST(a_thing_shares_the_tag_of_its_floor_but_a_door_does_not) {
    struct level level;
    level_expect(&level, HEAD "p like=. tag=pit\n[map]\n@.pgpDp\n");
    ck_assert_ptr_eq(level_kind_at(&level, 3, 0), level_kind_at(&level, 2, 0));
    ck_assert_int_eq(level.things[0].tag, TAG_NONE);
    ck_assert_int_eq(level_kind_at(&level, 5, 0)->tag, TAG_NONE);
    level_destroy(&level);
}

/* The floor `pit` is to move. Cell 3,0 has the glyph that a case gives. */
#define PIT HEAD "p like=. tag=pit\nG like=g tag=own\n[map]\n@pp%cp.\n[events]\n"

static const struct {
    const char *actions, *places;
    char glyph;
    int x;
    const char *cell_tag, *contents_tag; /* of its thing, or else its light */
    const char *note;
} overlaps[] = {
    {"spawn own", "2,0 thing=guard tag=own", 'p', 2, "pit", "own", NULL},
    {"wake own", "2,0 thing=guard\n1,0..5,0 tag=own", 'p', 2, "pit", "own", NULL},
    {"light own 0", "2,0 glow=#ffffff tag=own", 'p', 2, "pit", "own", NULL},
    {"spawn own, spawn all", "1,0..2,0 thing=guard tag=all\n2,0 tag=own\n2,0 facing=0", 'p', 2,
     "pit", "own", NULL},
    {"spawn own", "", 'G', 3, "pit", "own", NULL},
    {"spawn own", "5,0 thing=guard tag=own\n1,0..5,0 tag=pit", 'p', 5, "pit", "own", NULL},
    {"floor own 1", "2,0 thing=guard tag=own", 'p', 2, "own", "own", NULL},
    {"spawn own", "2,0 like=. thing=guard tag=own", 'p', 2, "own", "own", NULL},
    {"hurt own 5", "2,0 like=p thing=guard tag=own", 'p', 2, "own", "own", NULL},
    {"hurt hot 5, spawn own", "5,0 tag=hot\n5,0 thing=guard tag=own", 'p', 5, "hot", "own", NULL},
    {"open gate, light own 0", "2,0 like=. door=yes tag=gate\n2,0 glow=#ffffff tag=own", 'p', 2,
     "gate", "own", NULL},
    {"hurt own 5", "2,0 thing=guard tag=own", 'p', 2, "own", "own", "do not move with 'pit'"},
    {"shake", "2,0 thing=guard tag=own\n5,0 teleport=own", 'p', 2, "own", "own",
     "do not move with 'pit'"},
};

START_TEST(a_cell_and_what_is_in_it_keep_their_own_tags) {
    char text[512];
    struct level level;
    struct report report = {0};
    snprintf(text, sizeof text, PIT "start = floor pit 0, %s\n[places]\n%s", overlaps[_i].glyph,
             overlaps[_i].actions, overlaps[_i].places);
    ck_assert_msg(level_read(&level, text, &report), "%s", report.entries->text);
    ck_assert_int_eq(report.count, overlaps[_i].note != NULL);
    ck_assert(report.count == 0 || strstr(report.entries->text, overlaps[_i].note) != NULL);
    ck_assert_str_eq(level.tags[level_kind_at(&level, overlaps[_i].x, 0)->tag].text,
                     overlaps[_i].cell_tag);
    tag_id contents =
        level.thing_count > 0 ? level.things[level.thing_count - 1].tag : level.lights->tag;
    ck_assert_str_eq(level.tags[contents].text, overlaps[_i].contents_tag);
    level_destroy(&level);
    report_destroy(&report);
}

static const struct {
    const char *line, *cause;
    int column;
} mistakes[] = {
    {"2 2 z=1", "begin with a cell", 1},
    {"2,2.3,3 z=1", "begin with a cell", 1},
    {"-1,2 z=1", "begin with a cell", 1},
    {" 2,2..9,2 z=1", "0,0..8,3", 2},
    {"0,0..6,0 thing=guard", "needs a floor cell", 10},
    {"7,0 thing=guard", "not the outside ground", 5},
    {"2,2 z=3", "above top", 5},
    {"2,2 tag=a.b", "not a tag", 9},
    {"2,2 like=?", "unknown glyph", 10},
    {"2,2 start=west", "a second start", 1},
    {"4,1 facing=361", "degrees", 12},
};

START_TEST(each_mistake_gives_one_error_on_its_line) {
    char text[512];
    struct level level;
    struct report report = {0};
    snprintf(text, sizeof text, ROOM "%s", mistakes[_i].line);
    ck_assert(!level_read(&level, text, &report));
    ck_assert_int_eq(report.count, 1);
    ck_assert_msg(strstr(report.entries[0].text, mistakes[_i].cause), "%s", report.entries[0].text);
    ck_assert_int_eq(report.entries[0].position.line, 16);
    ck_assert_int_eq(report.entries[0].position.column, mistakes[_i].column);
    level_destroy(&level);
    report_destroy(&report);
}

/* A square field with `count` lines of places. Returns the first error, which is empty for none. */
static struct error read_field(int side, int count, void (*print_place)(FILE *, int)) {
    char *text;
    size_t length;
    FILE *stream = open_memstream(&text, &length);
    fputs(HEAD "[map]\n@", stream);
    for (int i = 1; i < side * side; i++) {
        fputs(i % side == 0 ? "\n." : ".", stream);
    }
    fputs("\n[places]\n", stream);
    for (int i = 0; i < count; i++) {
        print_place(stream, i);
    }
    fclose(stream);
    struct level level;
    struct report report = {0};
    struct error error = {""};
    if (!level_read(&level, text, &report)) {
        report_to_error(&report, "", &error);
    }
    level_destroy(&level);
    report_destroy(&report);
    free(text);
    return error;
}

static void print_new_kind(FILE *stream, int i) {
    fprintf(stream, "%d,%d light=%d damage=%d\n", i % 100, i / 100 + 1, i % 100, i / 100 + 1);
}

static void print_new_tag(FILE *stream, int i) {
    fprintf(stream, "1,1 tag=t%d\n", i);
}

static void print_small_place(FILE *stream, int i) {
    fprintf(stream, "1,1 light=%d\n", i % 100);
}

static void print_whole_map(FILE *stream, int i) {
    fprintf(stream, "0,0..255,255 light=%d\n", i % 100);
}

START_TEST(limits_are_exact) {
    static const struct {
        void (*print_place)(FILE *, int);
        int most;
        const char *cause;
    } limits[] = {
        {print_new_kind, 4095, "kinds of cell than the limit of 4096"}, /* and the field's own */
        {print_new_tag, 4096, "tags than the limit of 4096"},
        {print_small_place, 16384, "limit of 16384"},
        {print_whole_map, 128, "limit of 8388608 cells"},
    };
    ck_assert_str_eq(read_field(256, limits[_i].most, limits[_i].print_place).text, "");
    struct error error = read_field(256, limits[_i].most + 1, limits[_i].print_place);
    ck_assert_msg(strstr(error.text, limits[_i].cause), "%s", error.text);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_thing_leaves_its_cell_as_it_was);
    tcase_add_test(tests, a_rectangle_keeps_what_it_does_not_say_and_later_lines_win);
    tcase_add_test(tests, a_place_can_change_the_shape);
    tcase_add_test(tests, a_thing_shares_the_tag_of_its_floor_but_a_door_does_not);
    tcase_add_loop_test(tests, a_cell_and_what_is_in_it_keep_their_own_tags, 0,
                        ARRAY_LENGTH(overlaps));
    tcase_add_loop_test(tests, each_mistake_gives_one_error_on_its_line, 0, ARRAY_LENGTH(mistakes));
    tcase_add_loop_test(tests, limits_are_exact, 0, 4);
}
