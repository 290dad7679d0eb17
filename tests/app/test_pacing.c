#include "app/auto_scale.h"
#include "app/flow/ticker.h"
#include "base/array.h"
#include "base/random.h"
#include "support/suite.h"

static const struct display_info television = {
    .kind = DISPLAY_DRM, .width = 1920, .height = 1080, .refresh_ns = TICK_NS};

/* What a frame costs, in microseconds. */
struct machine {
    int drawing_us;   /* at full size, with full light */
    int enlarging_us; /* in software, whatever the scale */
    int jitter_percent;
};

/* Returns how many times the scale or the light changed. */
static int run(struct auto_scale *control, struct machine machine, int seconds) {
    struct random random = {(uint32_t)machine.drawing_us};
    int changes = 0;
    for (int64_t left_ns = seconds * NS_PER_SECOND; left_ns > 0;) {
        int scale = control->scale;
        bool was_simple = control->simple_light;
        int drawing_us = was_simple ? machine.drawing_us / 2 : machine.drawing_us;
        int64_t work_us = drawing_us / (scale * scale) + (scale > 1 ? machine.enlarging_us : 0);
        int64_t work_ns =
            work_us * 10 *
            (100 + random_between(&random, -machine.jitter_percent, machine.jitter_percent));
        auto_scale_update(control, work_ns);
        changes += control->scale != scale || control->simple_light != was_simple;
        left_ns -= work_ns > TICK_NS ? work_ns : TICK_NS;
    }
    return changes;
}

START_TEST(a_fast_machine_stays_at_full_size_through_a_stall) {
    struct auto_scale control = auto_scale_make(&television, 0, false);
    ck_assert(!auto_scale_update(&control, 10 * NS_PER_SECOND));
    ck_assert_int_eq(run(&control, (struct machine){12000, 2000, 10}, 30), 0);
    ck_assert_int_eq(control.scale, 1);
}

START_TEST(a_slow_machine_goes_coarser_until_frames_fit) {
    struct auto_scale control = auto_scale_make(&television, 0, false);
    run(&control, (struct machine){80000, 4000, 5}, 3);
    ck_assert_int_eq(control.scale, 3);
}

START_TEST(slow_frames_are_reported_even_at_a_chosen_scale) {
    struct auto_scale control = auto_scale_make(&television, 1, false);
    int reports = 0;
    for (int frame = 0; frame < 10; frame++) {
        reports += auto_scale_update(&control, 100 * NS_PER_MS);
    }
    ck_assert_int_eq(reports, 1);
}

START_TEST(a_chosen_scale_never_changes) {
    struct auto_scale control = auto_scale_make(&television, 2, false);
    ck_assert_int_eq(run(&control, (struct machine){400000, 0, 0}, 10), 0);
    ck_assert_int_eq(run(&control, (struct machine){1000, 0, 0}, 30), 0);
    ck_assert_int_eq(control.scale, 2);
}

START_TEST(a_small_panel_keeps_room_for_the_menus) {
    struct auto_scale control = auto_scale_make(
        &(struct display_info){
            .kind = DISPLAY_DRM, .width = 480, .height = 800, .refresh_ns = TICK_NS},
        0, false);
    run(&control, (struct machine){900000, 0, 0}, 60);
    ck_assert_int_eq(control.scale, 2);
}

START_TEST(no_steady_load_makes_it_go_back) {
    for (int drawing_us = 5000; drawing_us < 400000; drawing_us += drawing_us / 20) {
        struct auto_scale control = auto_scale_make(&television, 0, _i);
        int changes = run(&control, (struct machine){drawing_us, 0, 15}, 120);
        ck_assert_int_eq(changes, control.scale - 1 + control.simple_light);
    }
}

START_TEST(a_load_that_comes_and_goes_is_forgiven_once) {
    struct auto_scale control = auto_scale_make(&television, 0, false);
    int changes = 0;
    for (int round = 0; round < 10; round++) {
        changes += run(&control, (struct machine){30000, 0, 0}, 5);
        changes += run(&control, (struct machine){5000, 0, 0}, 20);
        ck_assert_int_eq(control.scale, round == 0 ? 1 : 2);
    }
    ck_assert_int_eq(changes, 3);
}

static const struct {
    enum display_kind kind;
    int width, height, chosen_scale;
    int drawing_ms;
    int scale;
    bool is_simple;
} slow_machines[] = {
    {DISPLAY_DRM, 1920, 1080, 0, 120, 3, false}, /* 640x360 is enough */
    {DISPLAY_DRM, 1920, 1080, 0, 200, 3, true},
    {DISPLAY_DRM, 1920, 1080, 0, 400, 4, true},
    {DISPLAY_DRM, 1024, 768, 0, 20, 1, true}, /* the next step is 512x384 */
    {DISPLAY_FBDEV, 480, 320, 0, 20, 1, true},
    {DISPLAY_DRM, 630, 390, 0, 20, 1, true}, /* too small to halve */
    {DISPLAY_DRM, 1366, 768, 2, 900, 2, false},
    {DISPLAY_DRM, 1920, 1080, 3, 900, 3, true},
    {DISPLAY_TERMINAL, 160, 100, 0, 900, 1, false},
};

START_TEST(full_light_is_given_up_only_to_keep_640x360) {
    struct display_info display = television;
    display.kind = slow_machines[_i].kind;
    display.width = slow_machines[_i].width;
    display.height = slow_machines[_i].height;
    struct auto_scale control = auto_scale_make(&display, slow_machines[_i].chosen_scale, true);
    run(&control, (struct machine){slow_machines[_i].drawing_ms * 1000, 0, 5}, 60);
    ck_assert_int_eq(control.scale, slow_machines[_i].scale);
    ck_assert_int_eq(control.simple_light, slow_machines[_i].is_simple);
}

START_TEST(full_light_comes_back_after_a_long_calm_but_only_once) {
    struct auto_scale control = auto_scale_make(&television, 0, true);
    for (int round = 0; round < 3; round++) {
        run(&control, (struct machine){200000, 0, 0}, 5);
        run(&control, (struct machine){60000, 0, 0}, 10);
        ck_assert(control.simple_light && control.scale == 3);
        run(&control, (struct machine){60000, 0, 0}, 10);
        ck_assert_int_eq(control.simple_light, round > 0);
    }
}

START_TEST(ticks_keep_time_at_any_frame_rate) {
    struct random random = {1};
    struct ticker ticker = {0};
    int ticks = 0;
    int64_t now_ns = 0;
    for (int frame = 0; frame < 1000; frame++) {
        now_ns += frame > 0 ? random_between(&random, 0, 200 * NS_PER_MS) : 0;
        ticks += ticker_advance(&ticker, now_ns);
        ck_assert_int_eq(ticker_fraction(&ticker, now_ns), FIXED(now_ns % TICK_NS, TICK_NS));
    }
    ck_assert_int_eq(ticks, 1 + now_ns / TICK_NS);
}

START_TEST(a_stall_is_not_made_up_for) {
    struct ticker ticker = {0};
    ticker_advance(&ticker, 0);
    ck_assert_int_eq(ticker_advance(&ticker, 600 * TICK_NS), MAX_CATCH_UP_TICKS);
    ck_assert_int_eq(ticker_advance(&ticker, 601 * TICK_NS), 1);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_fast_machine_stays_at_full_size_through_a_stall);
    tcase_add_test(tests, a_slow_machine_goes_coarser_until_frames_fit);
    tcase_add_test(tests, slow_frames_are_reported_even_at_a_chosen_scale);
    tcase_add_test(tests, a_chosen_scale_never_changes);
    tcase_add_test(tests, a_small_panel_keeps_room_for_the_menus);
    tcase_add_loop_test(tests, no_steady_load_makes_it_go_back, 0, 2);
    tcase_add_test(tests, a_load_that_comes_and_goes_is_forgiven_once);
    tcase_add_loop_test(tests, full_light_is_given_up_only_to_keep_640x360, 0,
                        ARRAY_LENGTH(slow_machines));
    tcase_add_test(tests, full_light_comes_back_after_a_long_calm_but_only_once);
    tcase_add_test(tests, ticks_keep_time_at_any_frame_rate);
    tcase_add_test(tests, a_stall_is_not_made_up_for);
}
