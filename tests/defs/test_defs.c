/* Reading definitions: inheritance, changes, and what is refused. */
#include "base/array.h"
#include "defs/defs.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static struct defs *defs;
static struct report report;

static void set_up(void) {
    defs = defs_create(&report);
    ck_assert_msg(defs != NULL, "%s", report.entries[0].text);
}

static void tear_down(void) {
    free(defs);
    report_destroy(&report);
}

static const struct thing_def *thing(const char *name) {
    const struct thing_def *def = defs_find(defs, DEF_THING, span_of(name));
    ck_assert_ptr_nonnull(def);
    return def;
}

START_TEST(like_inherits_all_but_the_name) {
    ck_assert(defs_read(defs,
                        "\xef\xbb\xbfversion = 1\r\n[Knight]\r\nLIKE = guard ; his father\r\n"
                        "  health = 60\r\nloot = none\r\nspeed-2 = 3\r\n"
                        "attack-2 = wind-up 30 warn , fire 9 missile x2",
                        &report));
    const struct thing_def *knight = thing("knight"), *guard = thing("guard");
    ck_assert(knight->health == 60 && guard->health == 40 && knight->loot == NULL);
    ck_assert(knight->radius == guard->radius && knight->base.sheet == guard->base.sheet);
    ck_assert(knight->phase_count == 2 && guard->phase_count == 1);
    const struct attack_step *step = &knight->phases[1].attack[1];
    ck_assert(step->row == ROW_ATTACK && step->ticks == 9 && step->count == 2);
    ck_assert_str_eq(step->projectile->base.name, "missile");
    ck_assert_int_eq(knight->phases[1].speed, FIXED(3, 60));
}

START_TEST(naming_one_again_changes_it_for_all_that_use_it) {
    int count = defs->counts[DEF_PROJECTILE];
    ck_assert(defs_read(defs, "[projectile bolt]\ndamage = 9\n", &report));
    ck_assert_int_eq(defs->counts[DEF_PROJECTILE], count);
    ck_assert_int_eq(thing("drone")->phases[0].attack[1].projectile->damage, 9);
}

START_TEST(a_hash_begins_a_colour_or_else_a_comment) {
    static const char *const cones[] = {"[cone]\nglow = #12abEF # a comment\nhover = 1 #123456\n",
                                        "[cone]\nglow = \"#12abEF\" # so\nhover = \"1\" #123456",
                                        "[cone]\nglow: #12abEF\nhover: \"1\""};
    ck_assert(defs_read(defs, cones[_i], &report));
    ck_assert(thing("cone")->base.glow.rgb == 0x12abef && thing("cone")->hover == FIXED_ONE);
}

static const struct {
    const char *written, *meant;
} texts[] = {
    {"Key #2 ; mine", "Key #2"},
    {"#1 in C# # mine", "#1 in C#"},
    {"The \"Eye\"", "The \"Eye\""},
    {"\"Hi\" said \"Bo\"", "\"Hi\" said \"Bo\""},
    {"\"Yes ; a = b: # c\" ; mine", "Yes ; a = b: # c"},
    {"; mine", ""},
};

START_TEST(text_and_file_names_stay_as_they_were_written) {
    char text[200];
    snprintf(text, sizeof text, "[shells]\nmessage = %s\r\nsprite: take#2.png", texts[_i].written);
    ck_assert(defs_read(defs, text, &report));
    ck_assert_str_eq(thing("shells")->contents.message, texts[_i].meant);
    ck_assert_str_eq(thing("shells")->base.sprite, "take#2.png");
}

START_TEST(every_built_in_enemy_has_a_voice_of_its_own) {
    bool is_taken[SOUND_COUNT] = {[SOUND_ENEMY_ALERT] = true, [SOUND_ENEMY_DEATH] = true};
    for (int i = 0; i < defs->counts[DEF_THING]; i++) {
        const struct thing_def *def = &defs->things[i];
        if (def->role == ROLE_ENEMY && def != thing("custodian")) { /* a tougher `boss` */
            ck_assert_msg(!is_taken[def->wake_sound] && !is_taken[def->death_sound], "%s",
                          def->base.name);
            is_taken[def->wake_sound] = is_taken[def->death_sound] = true;
        }
    }
}

static const struct {
    const char *text;
    int line;
    const char *cause;
} mistakes[] = {
    {"health = 1", 1, "needs a heading"},
    {"[a b c]\nhealth = 1\nheight = 1", 2, "begins with weapon"},
    {"[a.b]\nhealth = 1", 2, "letters, digits"},
    {"[a]\nhelth = 1", 2, "helth: no thing has such a key"},
    {"[a]\nhealth", 2, "KEY = VALUE"},
    {"[a]\nlike = b", 2, "no other thing called 'b'"},
    {"[a]\nbright = yes\nlike = guard", 3, "first line"},
    {"[guard]\nhealth = 1.5", 2, "whole number"},
    {"[guard]\nspeed = fast", 2, "from 0 to 30"},
    {"[guard]\ngait = hop", 2, "walk, scuttle, fly, stomp or float"},
    {"[texture fan]\nambience = purr", 2, "none, hum"},
    {"[guard]\nloot = gold", 2, "no thing called 'gold'"},
    {"[guard]\nattack = fire", 2, "ticks"},
    {"[guard]\nattack = fire 5 rock", 2, "'rock' is not"},
    {"[guard]\nattack = fire 5 bolt x0", 2, "x1 to"},
    {"[guard]\nattack = fire 5 warn fire 5", 2, "comma"},
    {"[guard]\nattack = fire 1,fire 1,fire 1,fire 1,fire 1,fire 1,fire 1,fire 1,fire 1,fire 1,"
     "fire 1,fire 1,fire 1",
     2, "at most 12"},
    {"\n[guard]\nattack = none", 3, "guard is an enemy, so"},
    {"[guard]\nspeed = 0", 2, "patrols"},
    {"[guard]\nradius = 0.6", 2, "fit in a cell"},
    {"[guard]\nloot = lamp", 2, "not a pick-up"},
    {"[cone]\nhealth = 5", 2, "radius and a height"},
    {"[shells]\nradius = 0.1", 2, "is a pick-up"},
    {"[lamp]\nglow = #ff80", 2, "colour such as"},
    {"[cone]\nswitchable = yes", 2, "scenery with a radius"},
    {"[guard]\nhit-particles = sand", 2, "no particle called 'sand'"},
    {"[guard]\nhit-particles = dust x33", 2, "x1 to x32"},
    {"[guard]\nhit-particles = dust, dust, dust, dust, dust", 2, "up to 4"},
    {"version = 2\n[a]\nnew = key", 1, "newer"},
};

START_TEST(each_mistake_gives_one_error_on_its_line) {
    ck_assert(!defs_read(defs, mistakes[_i].text, &report));
    ck_assert_int_eq(report.count, 1);
    ck_assert_msg(strstr(report.entries[0].text, mistakes[_i].cause), "%s", report.entries[0].text);
    ck_assert_int_eq(report.entries[0].position.line, mistakes[_i].line);
}

START_TEST(the_limit_is_exact) {
    for (int i = defs->counts[DEF_THING]; i <= MAX_THING_DEFS; i++) {
        char text[64];
        snprintf(text, sizeof text, "[thing-%d]\nbright = yes", i);
        ck_assert_int_eq(defs_read(defs, text, &report), i < MAX_THING_DEFS);
    }
    ck_assert_ptr_nonnull(strstr(report.entries[0].text, "limit of 256"));
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, like_inherits_all_but_the_name);
    tcase_add_test(tests, naming_one_again_changes_it_for_all_that_use_it);
    tcase_add_loop_test(tests, each_mistake_gives_one_error_on_its_line, 0, ARRAY_LENGTH(mistakes));
    tcase_add_loop_test(tests, a_hash_begins_a_colour_or_else_a_comment, 0, 3);
    tcase_add_loop_test(tests, text_and_file_names_stay_as_they_were_written, 0,
                        ARRAY_LENGTH(texts));
    tcase_add_test(tests, every_built_in_enemy_has_a_voice_of_its_own);
    tcase_add_test(tests, the_limit_is_exact);
}
