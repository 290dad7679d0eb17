#include "platform/output_choice.h"
#include "support/suite.h"

#include "base/array.h"

#include <stdio.h>
#include <string.h>

/* "drm fbdev terminal": what is tried, when every display fails in the same way. */
static void expect_attempts(enum launch launch, struct display_options options,
                            enum display_obstacle obstacle, const char *expected) {
    static const char *const names[] = {
        [DISPLAY_DRM] = "drm", [DISPLAY_FBDEV] = "fbdev", [DISPLAY_TERMINAL] = "terminal"};
    char attempts[64] = "";
    struct output_choice choice = output_choose_first(launch, &options);
    for (size_t used = 0; choice.kind != DISPLAY_AUTO; used = strlen(attempts)) {
        ck_assert_uint_lt(used, sizeof attempts - 1);
        snprintf(attempts + used, sizeof attempts - used, "%s%s", used ? " " : "",
                 names[choice.kind]);
        bool needs_reason = choice.kind == DISPLAY_TERMINAL && options.kind == DISPLAY_AUTO;
        ck_assert_int_eq(choice.reason != NULL, needs_reason);
        choice = output_choose_next(launch, &options, choice.kind, obstacle);
    }
    ck_assert_str_eq(attempts, expected);
}

static const struct {
    enum launch launch;
    enum display_obstacle obstacle;
    const char *attempts;
} automatic[] = {
    {LAUNCH_ON_VT, DISPLAY_ABSENT, "drm fbdev"},
    {LAUNCH_ON_VT, DISPLAY_BROKEN, "drm fbdev"},
    {LAUNCH_ON_VT, DISPLAY_FORBIDDEN, "drm"},
    {LAUNCH_ON_VT, DISPLAY_HELD, "drm"},
    {LAUNCH_WITHOUT_TERMINAL, DISPLAY_ABSENT, "drm fbdev"},
    {LAUNCH_WITHOUT_TERMINAL, DISPLAY_HELD, "drm"},
    {LAUNCH_ON_DESKTOP, DISPLAY_ABSENT, "terminal"},
    {LAUNCH_ON_PTY, DISPLAY_ABSENT, "drm fbdev terminal"},
    {LAUNCH_ON_PTY, DISPLAY_BROKEN, "drm fbdev terminal"},
    {LAUNCH_ON_PTY, DISPLAY_FORBIDDEN, "drm terminal"},
    {LAUNCH_ON_PTY, DISPLAY_HELD, "drm terminal"},
    {LAUNCH_ON_PTY, DISPLAY_BAD_OPTION, "drm"},
};

START_TEST(the_origin_decides) {
    expect_attempts(automatic[_i].launch, (struct display_options){0}, automatic[_i].obstacle,
                    automatic[_i].attempts);
}

START_TEST(what_the_user_names_is_all_that_is_tried) {
    static const struct {
        struct display_options options;
        const char *attempts;
    } cases[] = {
        {{.kind = DISPLAY_DRM}, "drm"},           {{.kind = DISPLAY_FBDEV}, "fbdev"},
        {{.kind = DISPLAY_TERMINAL}, "terminal"}, {{.device = "/dev/dri/card1"}, "drm"},
        {{.device = "/dev/fb1"}, "fbdev"},        {{.connector = "DSI-1"}, "drm"},
    };
    for (int i = 0; i < ARRAY_LENGTH(cases); i++) {
        expect_attempts(_i, cases[i].options, DISPLAY_ABSENT, cases[i].attempts);
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_origin_decides, 0, ARRAY_LENGTH(automatic));
    tcase_add_loop_test(tests, what_the_user_names_is_all_that_is_tried, LAUNCH_ON_VT,
                        LAUNCH_ON_PTY + 1);
}
