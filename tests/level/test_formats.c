/* What the three level formats mean. */
#include "base/array.h"
#include "game/save/v1/fingerprint.h"
#include "level/fixture.h"
#include "support/suite.h"

#include <string.h>

static const char dock[] = "raybreach level 1\n"
                           "name = Loading Dock\n"
                           "fog = none\n"
                           "[legend]\n"
                           "# wall=brick\n"
                           ". floor=concrete ceiling=panel\n"
                           "s floor=#00ff00 side=art/riser.bmp z=0.25 top=2 ceiling=sky\n"
                           "D door=steel key=red\n"
                           "k thing=key-red\n"
                           "E exit=yes\n"
                           "@ floor=concrete ceiling=panel start=east\n"
                           "g floor=concrete ceiling=panel thing=guard\n"
                           "[map]\n"
                           "##########\n"
                           "#@.kssDgE#\n"
                           "#########\n";
static const char plain[] = "5\n5\n12349\n\n1\n1 011\n";
static const char cub[] = "NO n.png\nSO s.png\nWE w.png\nEA e e.png\nF 1,2,3\nC 4,5,6\n"
                          " 111\nS021\n1111\n";

static const char *name_of(const struct level *level, texture_id id) {
    return level->textures[id].name;
}

START_TEST(a_native_level_says_what_it_means) {
    struct level level;
    level_expect(&level, dock);
    ck_assert_str_eq(level.name, "Loading Dock");
    ck_assert_int_eq(level.fog_distance, 0);
    ck_assert(level.start_x == 1 && level.start_y == 1 && level.start_facing == EAST);
    const struct cell_kind *step = level_kind_at(&level, 4, 1);
    ck_assert(step->floor_z == FIXED(1, 4) && cell_kind_has_sky(step));
    ck_assert_uint_eq(level.textures[step->floor].rgb, 0x00ff00);
    ck_assert_int_eq(level.textures[step->side].source, TEXTURE_FILE);
    const struct cell_kind *door = level_kind_at(&level, 6, 1);
    ck_assert(door->shape == CELL_DOOR && door->axis == AXIS_X && door->key == KEY_COLOUR_RED);
    ck_assert(door->floor_z == 0 && door->top_z == FIXED_ONE);
    ck_assert_str_eq(name_of(&level, door->faces[EAST]), "steel");
    ck_assert_str_eq(name_of(&level, door->side), "brick");
    const struct cell_kind *exit = level_kind_at(&level, 8, 1);
    ck_assert(exit->is_exit);
    ck_assert_str_eq(name_of(&level, exit->floor), "exit-pad");
    ck_assert_str_eq(name_of(&level, exit->ceiling), "panel");
    ck_assert_int_eq(level.thing_count, 2);
    ck_assert(level.things[0].def->contents.key == KEY_COLOUR_RED && level.things[0].x == 3);
    level_destroy(&level);
}

START_TEST(equal_cells_share_a_kind_and_the_margin_ends_in_the_edge) {
    struct level level;
    level_expect(&level, dock);
    ck_assert_ptr_eq(level_kind_at(&level, 1, 1), level_kind_at(&level, 2, 1));
    ck_assert_ptr_eq(level_kind_at(&level, 3, 1), level_kind_at(&level, 7, 1));
    ck_assert_ptr_eq(level_kind_at(&level, 9, 2), level_kind_at(&level, -1, -1));
    ck_assert_int_eq(level_kind_at(&level, 10, 3)->shape, CELL_OUTSIDE);
    ck_assert_int_ne(*grid_cell(&level.grid, 10, 3), GRID_EDGE);
    ck_assert_int_eq(*grid_cell(&level.grid, 11, 3), GRID_EDGE);
    ck_assert_int_eq(*grid_cell(&level.grid, 0, -2), GRID_EDGE);
    level_destroy(&level);
}

START_TEST(features_fit_in_with_their_surroundings) {
    struct level level;
    level_expect(&level, "raybreach level 1\n[legend]\n# wall=stone top=4\n"
                         ", floor=grass z=2 ceiling=sky light=50\n@ start=north\nb thing=bullets\n"
                         "D door=yes\nS secret=yes\nf floor=grass thing=lamp\n"
                         "[map]\n#,bb@#,#f\n#D#S##\n#,,,\n");
    const struct cell_kind *yard = level_kind_at(&level, 1, 0);
    ck_assert_int_eq(yard->light, 128);
    ck_assert_ptr_eq(level_kind_at(&level, 4, 0), yard);
    ck_assert_int_eq(level_kind_at(&level, 8, 0)->floor_z, 0);
    const struct cell_kind *gate = level_kind_at(&level, 1, 1);
    ck_assert(gate->axis == AXIS_Y && !cell_kind_has_sky(gate));
    ck_assert(gate->floor_z == FIXED(2, 1) && gate->top_z == FIXED(3, 1));
    ck_assert_int_eq(gate->roof_z, FIXED(4, 1));
    const struct cell_kind *secret = level_kind_at(&level, 3, 1);
    ck_assert(secret->is_push_wall && secret->top_z == FIXED(4, 1));
    ck_assert_str_eq(name_of(&level, secret->faces[SOUTH]), "stone");
    ck_assert_ptr_eq(&level.kinds[secret->opened], yard);
    level_destroy(&level);
}

START_TEST(a_door_between_windows_goes_by_the_rooms_that_it_joins) {
    static const char *const maps[] = {"@..\nwDw\n,,,\n", "@w,\n.D,\n.w,\n", "@..\nw=w\n,,,\n",
                                       "@w,\n.=,\n.w,\n"};
    char text[256];
    snprintf(text, sizeof text,
             "raybreach level 1\n[legend]\n. z=1 top=2\n, z=1 top=3\nw z=1.4 top=1.9\n"
             "@ like=. start=east\nD door=yes\n= grate=yes\n[map]\n%s",
             maps[_i]);
    struct level level;
    level_expect(&level, text);
    const struct cell_kind *door = level_kind_at(&level, 1, 1);
    ck_assert_int_eq(door->axis, _i % 2 == 0 ? AXIS_Y : AXIS_X);
    ck_assert(door->floor_z == FIXED(1, 1) && door->top_z == FIXED(2, 1));
    level_destroy(&level);
}

START_TEST(like_copies_and_the_things_layer_leaves_cells_alone) {
    struct level level;
    level_expect(&level, "raybreach level 1\n[legend]\n\" z=-.5 side=\"my art.png\" damage=7\n"
                         "a z=0.125 like=\"\ng thing=guard facing=west\nG like=g difficulty=hard\n"
                         "@ start=south\n[map]\n\"aag\n[things]\n@.Gg\n");
    const struct cell_kind *copy = level_kind_at(&level, 2, 0);
    ck_assert(copy->floor_z == FIXED(1, 8) && copy->damage == 7);
    ck_assert_str_eq(name_of(&level, copy->side), "my art.png");
    ck_assert_int_eq(level_kind_at(&level, 0, 0)->floor_z, -FIXED_HALF);
    ck_assert_int_eq(level.start_facing, SOUTH);
    ck_assert_int_eq(level.thing_count, 2);
    const struct placed_thing *hard = &level.things[1];
    ck_assert(hard->x == 2 && hard->facing_degrees == 270 && hard->min_difficulty == 2);
    ck_assert(hard->position.line == 11 && hard->position.column == 3);
    level_destroy(&level);
}

START_TEST(a_plain_grid_is_padded_and_starts_in_the_nearest_empty_cell) {
    struct level level;
    level_expect(&level, plain);
    ck_assert(level.grid.width == 5 && level.grid.height == 5 && level.fog_distance == 0);
    ck_assert(level.start_x == 3 && level.start_y == 2 && level.start_facing == WEST);
    ck_assert_int_eq(level_kind_at(&level, 0, 1)->shape, CELL_OPEN);
    ck_assert_int_eq(level_kind_at(&level, 0, 3)->shape, CELL_WALL);
    ck_assert_int_eq(level_kind_at(&level, 4, 4)->shape, CELL_OPEN);
    ck_assert_uint_eq(level.textures[level_kind_at(&level, 3, 0)->faces[WEST]].rgb, 0xd02020);
    level_destroy(&level);
}

START_TEST(a_cub_map_names_faces_by_the_way_one_looks) {
    struct level level;
    level_expect(&level, cub);
    ck_assert(level.start_x == 0 && level.start_y == 1 && level.start_facing == SOUTH);
    const struct cell_kind *wall = level_kind_at(&level, 1, 0);
    ck_assert_str_eq(name_of(&level, wall->faces[NORTH]), "n.png");
    ck_assert_str_eq(name_of(&level, wall->faces[EAST]), "e e.png");
    ck_assert_str_eq(name_of(&level, wall->faces[WEST]), "w.png");
    ck_assert_int_eq(level_kind_at(&level, 0, 0)->shape, CELL_OUTSIDE);
    ck_assert_uint_eq(level.textures[level_kind_at(&level, 2, 1)->ceiling].rgb, 0x040506);
    ck_assert_int_eq(level.thing_count, 1);
    level_destroy(&level);
}

static uint32_t fingerprint_of(const char *text) {
    struct level level;
    level_expect(&level, text);
    uint32_t fingerprint = v1_fingerprint(&level);
    level_destroy(&level);
    return fingerprint;
}

static uint32_t fingerprint_with(const char *text, const char *old, const char *new) {
    char changed[2048];
    char *end = changed;
    ck_assert_ptr_nonnull(strstr(text, old));
    for (const char *found; (found = strstr(text, old)) != NULL; text = found + strlen(old)) {
        end += sprintf(end, "%.*s%s", (int)(found - text), text, new);
    }
    sprintf(end, "%s", text);
    return fingerprint_of(changed);
}

START_TEST(line_endings_marks_and_blank_lines_change_nothing) {
    const char *clean = (const char *[]){dock, plain, cub}[_i];
    uint32_t expected = fingerprint_of(clean);
    ck_assert_uint_eq(fingerprint_with(clean, "\n", "\r\n"), expected);
    ck_assert_uint_eq(fingerprint_with(clean, "\n", "\r"), expected);
    ck_assert_uint_eq(fingerprint_with(clean, "\n", "   \t\n"), expected);
    char text[1024];
    snprintf(text, sizeof text, "\xef\xbb\xbf\n \n%s\n\n\n\n \n", clean);
    ck_assert_uint_eq(fingerprint_of(text), expected);
    snprintf(text, sizeof text, "%.*s", (int)strlen(clean) - 1, clean);
    ck_assert_uint_eq(fingerprint_of(text), expected);
}

static const struct {
    const char *text, *old, *new;
    bool is_same;
} edits[] = {
    {dock, "=", " =\t", true},
    {dock, "raybreach level", "  RayBreach  LEVEL ", true},
    {dock, "[map]\n", "\n [ MAP ]\n\n; rows\n", true},
    {dock, "D door=steel key=red", "  D  KEY=Red  Door=\"STEEL\"", true},
    {dock, "Loading Dock", "\"Loading Dock\"", true},
    {dock, "#00ff00", "#00FF00", true},
    {dock, "0.25", "+.2500", true},
    {dock, "[legend]\n", "[legend]\nu floor=steel\n", true},
    {plain, "5\n5\n", " 5 \n\n 5\n", true},
    {plain, "\n\n1\n", "\n00000\n1 0\n", true},
    {"2\n2\n10\n01\n", "2\n10", "2\n\n\n10", true},
    {cub, "NO n.png\nSO s.png\n", "R 640 480\n so\ts.png\n\nS sprite.xpm\nno   n.png\n", true},
    {cub, "1,2,3", " 1 , 2, 3", true},
    {dock, "0.25", "0.26", false},
    {dock, "kss", "sks", false},
    {dock, "steel", "rust", false},
    {dock, "guard", "heavy", false},
    {cub, "S0", "E0", false},
};

START_TEST(the_fingerprint_follows_the_meaning_not_the_spelling) {
    uint32_t edited = fingerprint_with(edits[_i].text, edits[_i].old, edits[_i].new);
    ck_assert_int_eq(edited == fingerprint_of(edits[_i].text), edits[_i].is_same);
}

START_TEST(a_long_name_is_cut_between_characters) {
    char text[256];
    snprintf(text, sizeof text,
             "raybreach level 1\nname=%062d\xc3\xa9\n[legend]\n@ start=east\n[map]\n@", 0);
    struct level level;
    level_expect(&level, text);
    ck_assert_uint_eq(strlen(level.name), 62);
    level_destroy(&level);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_native_level_says_what_it_means);
    tcase_add_test(tests, equal_cells_share_a_kind_and_the_margin_ends_in_the_edge);
    tcase_add_test(tests, features_fit_in_with_their_surroundings);
    tcase_add_loop_test(tests, a_door_between_windows_goes_by_the_rooms_that_it_joins, 0, 4);
    tcase_add_test(tests, like_copies_and_the_things_layer_leaves_cells_alone);
    tcase_add_test(tests, a_plain_grid_is_padded_and_starts_in_the_nearest_empty_cell);
    tcase_add_test(tests, a_cub_map_names_faces_by_the_way_one_looks);
    tcase_add_loop_test(tests, line_endings_marks_and_blank_lines_change_nothing, 0, 3);
    tcase_add_loop_test(tests, the_fingerprint_follows_the_meaning_not_the_spelling, 0,
                        ARRAY_LENGTH(edits));
    tcase_add_test(tests, a_long_name_is_cut_between_characters);
}
