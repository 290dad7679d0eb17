/* The checks that follow parsing: whether a level can be finished, and its textures. */
#include "base/array.h"
#include "bot/check.h"
#include "image/builtin.h"
#include "level/campaign.h"
#include "level/fixture.h"
#include "render/textures/texture_set.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <string.h>

static const struct {
    const char *rows;
    int unreached_x; /* on the first row; -1 if everything can be reached */
} routes[] = {
    {"@.D.E", -1},
    {"@.#.E", 4},
    {"@.=.E", 4},
    {"@. .E", 4},
    {"@T2E", -1},
    {"@T33E", 4},
    {"@.c.E", -1},
    {"@.x.E", 4},
    {"@.R.E", 4},
    {"@rRbB.E", -1},
    {"@.R.r", 4},
    {"b.@.r.B.R.E", -1},
    {"E.B.@.___b_\n####r", 0},
    {"@hR.E", 4},
    {"@.E.r", 4},
    {"E.R.@.___r_", 0},
    {"@T__TE", -1},
    {"@T___TE", 6},
    {"@T_#E\n##T.T", -1},
    {"@.%.E", 4},
    {"@L%.E", -1},
    {"@o%.E", -1},
    {"@.S...E", 6},
    {"@.S...E\n###....", -1},
    {"@.SE", 3},
    {"###.\n###.\n#..S...E\n#..@", -1},
    {"###.\n###.\n#@.S...E\n#...", -1},
    {"###E\n###.\n###.\n#@.S...\n#...", -1},
    {"@cdcE", -1},
    {"@cddcE", 5},
    {"@.p.E", 4},
    {"@.p.E\n..p..", -1},
    {"@.p.E\n##.##", 4},
    {"@TpTE\n#___#", -1},
    {"E.R@S..\n#####r#", -1},
    {"E.R@S.r#", -1},
    {"E.R@Sr#", -1},
    {"###E#\n@.S.p", 3},
    {"E.D@S.r#\n[places]\n2,0 tag=d\n6,0 event=e\n[events]\ne = open d", -1},
};

START_TEST(reachability_follows_the_rules_of_play) {
    char text[1024];
    snprintf(text, sizeof text, "%s%s", FIXTURE_HEAD, routes[_i].rows);
    struct level level;
    level_expect(&level, text);
    struct report report = {0};
    ck_assert_int_eq(check_level(&level, &report), routes[_i].unreached_x < 0);
    if (routes[_i].unreached_x >= 0) {
        const struct report_entry *entry = report.entries;
        while (!entry->is_error) {
            entry++;
        }
        ck_assert_int_eq(report.error_count, 1);
        ck_assert_int_eq(entry->position.line, FIXTURE_FIRST_ROW);
        ck_assert_int_eq(entry->position.column, routes[_i].unreached_x + 1);
    }
    report_destroy(&report);
    level_destroy(&level);
}

static const struct {
    const char *rows, *note; /* NULL for none */
    int x;
} doubts[] = {
    {"@..", "there is no exit", -1},
    {"E@.__#", "2 cells, from 3,0, can be entered but not left", 3},
    {"E@T_#\n[places]\n3,0 damage=5", NULL, 0},
    {"E@T_T", "1 cell, from 3,0", 3},
    {"@___\n[places]\n3,0 exit=yes", NULL, 0},
    {"r.@.___.RE\n[places]\n7,0..9,0 z=-2", "4 cells, from 4,0, can be entered but not left by a",
     4},
    {"@.S.r.#\n###...RE", NULL, 0},
    {"@.Sr..#\n###...RE", NULL, 0},
    {"E@1Tp#", NULL, 0}, /* no leap from the step ends in the plant's cell */
    {"E@.#.\n[places]\n4,0 thing=boss", "boss is sealed in", -1},
    {"E@.=.\n[places]\n4,0 thing=boss", NULL, 0},
    {"E@.D.\n[places]\n4,0 thing=boss", NULL, 0},
    {"E@.R.\n[places]\n4,0 thing=boss", "boss is sealed in", -1},
};

START_TEST(doubts_are_noted_without_failing) {
    char text[1024];
    snprintf(text, sizeof text, "%s%s", FIXTURE_HEAD, doubts[_i].rows);
    struct level level;
    level_expect(&level, text);
    struct report report = {0};
    ck_assert(check_level(&level, &report));
    ck_assert_int_eq(report.count, doubts[_i].note != NULL);
    if (doubts[_i].note != NULL) {
        ck_assert_msg(strstr(report.entries[0].text, doubts[_i].note), "%s",
                      report.entries[0].text);
        ck_assert(doubts[_i].x < 0 || report.entries[0].position.column == doubts[_i].x + 1);
    }
    report_destroy(&report);
    level_destroy(&level);
}

/* Takes over the level and the report. */
static void expect_flawless(struct level *level, const char *path, struct report *report) {
    struct texture_set set;
    struct level_files files;
    level_files_around(&files, path);
    texture_set_load(&set, level, &files, report);
    level_files_close(&files);
    if (report->count == 0) {
        check_level(level, report);
    }
    report_print(report, "", path, stderr);
    ck_assert_int_eq(report->count, 0);
    texture_set_destroy(&set);
    level_destroy(level);
}

/* Not even a note: so no place that can be entered but not left. */
START_TEST(the_campaign_is_flawless) {
    const struct embedded_file *source = &campaign_levels[_i];
    struct level level;
    struct report report = {0};
    level_parse(&level, source->text, source->length, &report);
    expect_flawless(&level, source->file_name, &report);
}

static const char *const examples[] = {EXAMPLES "tour.level", EXAMPLES "world.txt",
                                       EXAMPLES "room.cub"};

START_TEST(the_examples_are_flawless) {
    struct level level;
    struct report report = {0};
    level_load(&level, examples[_i], &report);
    expect_flawless(&level, examples[_i], &report);
}

struct loaded {
    struct level level;
    struct texture_set set;
    struct report report;
};

static bool load(struct loaded *loaded, const char *path, const char *text) {
    *loaded = (struct loaded){0};
    level_parse(&loaded->level, text, strlen(text), &loaded->report);
    struct level_files files = {0};
    snprintf(files.path, sizeof files.path, "%s", path != NULL ? path : "");
    return texture_set_load(&loaded->set, &loaded->level, &files, &loaded->report);
}

static void unload(struct loaded *loaded) {
    texture_set_destroy(&loaded->set);
    level_destroy(&loaded->level);
    report_destroy(&loaded->report);
}

static void expect_entry(const struct report *report, int index, int line, int column,
                         const char *cause) {
    ck_assert_int_lt(index, report->count);
    const struct report_entry *entry = &report->entries[index];
    ck_assert_msg(strstr(entry->text, cause) != NULL, "%s", entry->text);
    ck_assert(entry->position.line == line && entry->position.column == column);
}

START_TEST(colours_and_files_become_textures) {
    struct loaded loaded;
    ck_assert(load(&loaded, EXAMPLES "a.level",
                   "raybreach level 1\nsky=#ff00ff\n[legend]\n"
                   "@ start=east floor=#00ff00 side=art\\riser.bmp\n[map]\n@"));
    const struct cell_kind *kind = level_kind_at(&loaded.level, 0, 0);
    ck_assert_uint_eq(loaded.set.animations[kind->floor].textures->mipmaps[0][0].texels[0], 0x03e0);
    ck_assert_int_eq(loaded.set.animations[kind->side].textures->mipmaps[0][0].width, 64);
    ck_assert_uint_eq(loaded.set.sky.levels->texels[0], 0x7c1f);
    unload(&loaded);
}

START_TEST(texture_errors_join_the_others) {
    struct loaded loaded;
    ck_assert(!load(&loaded, EXAMPLES "a.level",
                    "raybreach level 1\nsky=noon\n[legend]\n# wall=brik z=x\n"
                    "@ start=east floor=gone.png side=BRIK\n[map]\n@?"));
    ck_assert_int_eq(loaded.report.error_count, 6);
    expect_entry(&loaded.report, 0, 2, 5, "day dusk night");
    expect_entry(&loaded.report, 1, 4, 8, "unknown texture 'brik'");
    expect_entry(&loaded.report, 3, 5, 20, "gone.png");
    expect_entry(&loaded.report, 4, 5, 34, "unknown texture 'brik'");
    unload(&loaded);
}

START_TEST(cub_textures_fall_back_with_a_note) {
    struct loaded loaded;
    ck_assert(load(&loaded, EXAMPLES "a.level",
                   "NO gone.xpm\nSO world.txt\nWE art/riser.bmp\nEA art/riser.bmp\n"
                   "F 0,0,0\nC 0,0,0\n1N"));
    ck_assert(loaded.report.count == 2 && loaded.report.error_count == 0);
    expect_entry(&loaded.report, 0, 1, 4, "absent; using built-in 'brick'");
    expect_entry(&loaded.report, 1, 2, 4, "not a BMP, PNG or XPM file");
    texture_id north = level_kind_at(&loaded.level, 0, 0)->faces[NORTH];
    ck_assert_uint_eq(loaded.set.animations[north].textures->mipmaps[0][0].texels[0],
                      builtin_image_find("textures", "brick")->texels[0]);
    unload(&loaded);
}

/* The file is only a header, so decoding it even once would add another error. */
START_TEST(too_much_texture_is_refused_before_decoding) {
    static const uint8_t header[54] = {
        'B', 'M', [10] = 54, [14] = 40, [19] = 4096 >> 8, [23] = 4096 >> 8, [26] = 1, [28] = 24};
    scratch_write("big.bmp", header, sizeof header);
    char text[1024] = "raybreach level 1\n[map]\n@\n[legend]\n@ start=east\n";
    for (int i = 0; i < 9; i++) {
        sprintf(text + strlen(text), "%d wall=%.*sbig.bmp\n", i, 2 * i, "././././././././");
    }
    struct loaded loaded;
    ck_assert(!load(&loaded, "a.level", text) && loaded.report.count == 1);
    expect_entry(&loaded.report, 0, 14, 8, "limit of 256 MB");
    unload(&loaded);
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, doubts_are_noted_without_failing, 0, ARRAY_LENGTH(doubts));
    tcase_add_loop_test(tests, reachability_follows_the_rules_of_play, 0, ARRAY_LENGTH(routes));
    tcase_add_loop_test(tests, the_campaign_is_flawless, 0, campaign_level_count);
    tcase_add_loop_test(tests, the_examples_are_flawless, 0, ARRAY_LENGTH(examples));
    tcase_add_test(tests, colours_and_files_become_textures);
    tcase_add_test(tests, texture_errors_join_the_others);
    tcase_add_test(tests, cub_textures_fall_back_with_a_note);
    tcase_add_test(tests, too_much_texture_is_refused_before_decoding);
}
