/* What is reported about [events] and the attributes that go with them. */
#include "base/array.h"
#include "base/text_buffer.h"
#include "fixture.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* What follows it begins on line FIXTURE_FIRST_ROW + 1. */
#define ROOM FIXTURE_HEAD "@TD#p\n"

static const struct {
    const char *text, *cause;
    int line, column; /* the first from the end of ROOM */
    bool is_error;
} findings[] = {
    {"[events]\nstart = wait 1, open gate", "no cell or thing has the tag 'gate'", 2, 17, true},
    {"[places]\n1,0 tag=a\n[events]\nstart = open a", "no door has the tag 'a'", 4, 9, true},
    {"[places]\n1,0 tag=a lift=1\n[events]\nstart = floor a 1", "is a lift", 4, 9, true},
    {"[places]\n3,0 switch=go", "there is no event 'go'", 2, 12, true},
    {"[events]\nstart = timer 5 boom", "there is no event 'boom'", 2, 17, true},
    {"[events]\nstart = opne gate", "unknown action 'opne'", 2, 9, true},
    {"[events]\nstart = shake,", "unknown action ''", 2, 15, true},
    {"[events]\nstart = say two words", "expected a comma", 2, 17, true},
    {"[events]\nstart = say \"open", "never closed", 2, 13, true},
    {"[events]\nstart = wait soon", "time in seconds must be", 2, 14, true},
    {"[events]\nstart = sound boing", "unknown sound", 2, 15, true},
    {"[events]\nstart = shake\nSTART = kill", "already given", 3, 1, true},
    {"[events]\nkill = shake", "is an action", 2, 1, true},
    {"[events]\nshake it", "expected 'name =", 2, 1, true},
    {"[places]\n1,0 teleport=far", "no floor has the tag 'far'", 2, 14, true},
    {"[places]\n3,0 lift=1", "needs a floor cell", 2, 5, true},
    {"[places]\n1,0 lift=2.5", "no room for the player", 0, 2, true},
    {"[places]\n2,0 read=x", "needs an ordinary wall", 2, 5, true},
    {"[places]\n4,0 event=a\n[events]\na = shake", "neither taken nor destroyed", 2, 1, true},
    {"[places]\n1,0 thing=guard phase-2=a\n[events]\na = shake", "has no phase 2", 2, 1, true},
    {"[places]\n1,0 thing=guard read=x", "only scenery", 2, 1, true},
    {"[places]\n1,0 thing=barrel read=x", "can be destroyed", 2, 1, true},
    {"[events]\nidle = shake", "nothing fires the event 'idle'", 2, 1, false},
    {"[places]\n1,0 tag=idle", "nothing uses the tag 'idle'", 2, 9, false},
    {"[places]\n1,0 switch=a picture-face=north top=3 ceiling=sky\n[events]\na = shake",
     "shows no wall", 2, 1, false},
};

START_TEST(each_is_reported_where_it_is) {
    char text[2048];
    snprintf(text, sizeof text, "%s%s", ROOM, findings[_i].text);
    struct level level;
    struct report report = {0};
    ck_assert_int_eq(level_read(&level, text, &report), !findings[_i].is_error);
    ck_assert_int_eq(report.count, 1);
    ck_assert_msg(strstr(report.entries->text, findings[_i].cause), "%s", report.entries->text);
    ck_assert_int_eq(report.entries->position.line, FIXTURE_FIRST_ROW + findings[_i].line);
    ck_assert_int_eq(report.entries->position.column, findings[_i].column);
    report_destroy(&report);
    level_destroy(&level);
}

START_TEST(events_have_a_limit) {
    struct text_buffer text;
    ck_assert(text_buffer_open(&text));
    fputs(ROOM "[events]\nstart = e1\n", text.stream);
    for (int i = 1; i < MAX_EVENTS + _i; i++) {
        fprintf(text.stream, "e%d = e%d\n", i,
                (i + 1) % (MAX_EVENTS + _i) + (i + 1 == MAX_EVENTS + _i));
    }
    ck_assert(text_buffer_close(&text));
    struct level level;
    struct report report = {0};
    ck_assert_int_eq(level_read(&level, text.text, &report), !_i);
    ck_assert(!_i || strstr(report.entries->text, "events than the limit of 1024"));
    report_destroy(&report);
    level_destroy(&level);
    free(text.text);
}

START_TEST(the_cells_that_actions_work_on_have_a_limit) {
    enum {
        WIDTH = 1024
    };
    struct text_buffer text;
    ck_assert(text_buffer_open(&text));
    fputs("raybreach level 1\n[legend]\n. floor=tile tag=t\n@ like=. start=east\n[map]\n@",
          text.stream);
    for (int x = 1; x < WIDTH; x++) {
        fputc('.', text.stream);
    }
    fputs("\n[events]\nstart = shake", text.stream);
    for (int i = 0; i < MAX_ACTED_CELLS / WIDTH + _i; i++) {
        fputs(", hurt t 1", text.stream);
    }
    ck_assert(text_buffer_close(&text));
    struct level level;
    struct report report = {0};
    ck_assert_int_eq(level_parse(&level, text.text, strlen(text.text), &report), !_i);
    ck_assert(!_i || strstr(report.entries->text, "more cells than the limit"));
    report_destroy(&report);
    level_destroy(&level);
    free(text.text);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_is_reported_where_it_is, 0, ARRAY_LENGTH(findings));
    tcase_add_loop_test(tests, events_have_a_limit, 0, 2);
    tcase_add_loop_test(tests, the_cells_that_actions_work_on_have_a_limit, 0, 2);
}
