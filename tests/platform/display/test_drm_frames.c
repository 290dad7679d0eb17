/* Frames reaching the monitor, whatever the driver and the cable do. */
#include "fake_drm.h"
#include "rig.h"

#include "base/array.h"

#include <errno.h>

static struct fake_card *open_card(void) {
    struct fake_card *card = fake_drm_add_card();
    rig_open(DISPLAY_DRM);
    return card;
}

static struct surface play_frame(int scale) {
    struct surface frame = rig_draw(scale);
    ck_assert_int_eq(rig_turn(17), DISPLAY_NO_NEWS);
    return frame;
}

static void assert_shows_pattern(const struct fake_card *card, int crtc_index, int scale) {
    int right = card->crtcs[crtc_index].mode.hdisplay - 1;
    int bottom = card->crtcs[crtc_index].mode.vdisplay - 1;
    ck_assert_uint_eq(fake_drm_pixel(card, crtc_index, 0, 0), rig_pattern(0, 0));
    ck_assert_uint_eq(fake_drm_pixel(card, crtc_index, right, bottom),
                      rig_pattern(right / scale, bottom / scale));
}

static int64_t next_deadline(void) {
    struct pollfd fds[DISPLAY_MAX_POLL_FDS];
    int64_t deadline_ns = INT64_MAX;
    display_prepare_poll(rig.display, fds, &deadline_ns);
    return deadline_ns;
}

START_TEST(draws_straight_into_two_buffers_in_turn) {
    struct fake_card *card = open_card();
    int calls = card->allocating_calls;
    struct surface first = play_frame(1);
    assert_shows_pattern(card, 0, 1);
    ck_assert_int_eq(first.stride * 4, card->buffers[0].pitch);
    first.pixels[0] = 0x123456;
    ck_assert_uint_eq(fake_drm_pixel(card, 0, 0, 0), 0x123456);
    ck_assert_ptr_ne(play_frame(1).pixels, first.pixels);
    ck_assert_ptr_eq(play_frame(1).pixels, first.pixels);
    ck_assert(card->flips == 3 && card->modesets == 1 && card->allocating_calls == calls);
}

START_TEST(is_paced_by_the_clock_when_flips_finish_at_once) {
    struct fake_card *card = open_card();
    for (int64_t end_ns = rig.now_ns + 2 * NS_PER_SECOND; rig.now_ns < end_ns; rig_turn(1)) {
        if (display_is_ready(rig.display)) {
            rig_draw(1);
        } else {
            ck_assert_int_lt(next_deadline(), rig.now_ns + NS_PER_SECOND);
        }
    }
    ck_assert(card->flips >= 120 && card->flips <= 122);
    rig_turn(17);
    ck_assert(next_deadline() == INT64_MAX); /* a paused game sleeps */
}

START_TEST(falls_back_to_rgb565) {
    struct fake_card *card = fake_drm_add_card();
    card->only_rgb565 = true;
    rig_open(DISPLAY_DRM);
    play_frame(1);
    ck_assert_uint_eq(fake_drm_pixel(card, 0, 49, 20), 20 << 11 | 49 << 5 | 31);
}

START_TEST(turns_the_picture_as_the_panel_asks) {
    /* Where the picture's top-left corner belongs, by the kernel's number for the orientation. */
    static const int corners[4][2] = {{0, 0}, {49, 34}, {0, 34}, {49, 0}};
    struct fake_card *card = fake_drm_add_card();
    card->connectors[0].orientation = _i;
    card->crtcs[0].rotation = _i == 1 ? DRM_MODE_ROTATE_180 : DRM_MODE_ROTATE_0;
    rig_open(DISPLAY_DRM);
    ck_assert_int_eq(display_info(rig.display)->width, _i < 2 ? 50 : 35);
    play_frame(1);
    ck_assert_uint_eq(fake_drm_pixel(card, 0, corners[_i][0], corners[_i][1]), rig_pattern(0, 0));
    ck_assert_int_eq(card->crtcs[0].rotation, DRM_MODE_ROTATE_0);
    rig_close();
    ck_assert_int_eq(card->crtcs[0].rotation, _i == 1 ? DRM_MODE_ROTATE_180 : DRM_MODE_ROTATE_0);
}

/* Panels go by the kernel's numbers: 1 is upside down, and 3 needs a quarter turn clockwise. */
static const struct {
    int panel, other_panel, console_turns;
    uint64_t plane_rotation;
    int corner_x, corner_y; /* where the picture's top-left corner belongs */
} turned_consoles[] = {
    {0, 0, 1, DRM_MODE_ROTATE_0, 49, 0},
    {0, 0, 2, DRM_MODE_ROTATE_0, 49, 34},
    {0, 0, 3, DRM_MODE_ROTATE_0, 0, 34},
    {0, 0, 0, DRM_MODE_ROTATE_180, 49, 34}, /* video=...,rotate=180 on a Pi */
    {0, 0, 0, DRM_MODE_ROTATE_0 | DRM_MODE_REFLECT_X | DRM_MODE_REFLECT_Y, 49, 34},
    {3, 0, 1, DRM_MODE_ROTATE_0, 49, 0}, /* turned for the panel's sake */
    {1, 0, 2, DRM_MODE_ROTATE_0, 49, 34},
    {3, 0, 3, DRM_MODE_ROTATE_0, 0, 34}, /* turned further by the user */
    {0, 3, 1, DRM_MODE_ROTATE_0, 0, 0},  /* a monitor beside such a panel */
};

START_TEST(turns_the_picture_as_the_console_is_turned) {
    struct fake_card *card = fake_drm_add_card();
    card->connectors[0].orientation = turned_consoles[_i].panel;
    card->connectors[1] = (struct fake_connector){.type = DRM_MODE_CONNECTOR_DSI,
                                                  .connection = DRM_MODE_DISCONNECTED,
                                                  .orientation = turned_consoles[_i].other_panel};
    card->crtcs[0].rotation = turned_consoles[_i].plane_rotation;
    rig_turn_console(turned_consoles[_i].console_turns);
    rig_open(DISPLAY_DRM);
    play_frame(1);
    ck_assert_uint_eq(
        fake_drm_pixel(card, 0, turned_consoles[_i].corner_x, turned_consoles[_i].corner_y),
        rig_pattern(0, 0));
}

START_TEST(the_rotate_option_overrides_the_panel) {
    struct fake_card *card = fake_drm_add_card();
    card->connectors[0].orientation = 2;
    rig_turn_console(2);
    rig.options.rotate = 0;
    rig_open(DISPLAY_DRM);
    play_frame(1);
    assert_shows_pattern(card, 0, 1);
}

START_TEST(scales_in_software_when_the_plane_refuses) {
    struct fake_card *card = open_card();
    struct surface frame = play_frame(3);
    ck_assert(frame.width == 17 && frame.height == 12);
    ck_assert_ptr_eq(play_frame(3).pixels, frame.pixels);
    assert_shows_pattern(card, 0, 3);
    ck_assert(card->test_commits == 1 && card->commits == 0);
}

START_TEST(the_plane_scales_wherever_it_can) {
    struct fake_card *card = open_card();
    card->can_scale = true;
    static const int scales[] = {2, 3, 1, 3};
    for (int i = 0; i < 4; i++) {
        play_frame(scales[i]);
        int calls = card->allocating_calls;
        struct surface frame = play_frame(scales[i]);
        assert_shows_pattern(card, 0, scales[i]);
        ck_assert_int_eq(card->crtcs[0].source_width, frame.width);
        ck_assert_int_eq(card->allocating_calls, calls);
    }
    ck_assert(card->test_commits == 2 && card->commits == 4 && card->crtcs[0].filter == 1);
}

START_TEST(goes_back_to_software_when_the_plane_fails) {
    struct fake_card *card = open_card();
    card->can_scale = true;
    play_frame(2);
    if (_i == 0) {
        play_frame(1); /* so that the next frame needs a commit, not a flip */
    }
    card->flip_errno = _i == 1 ? ENOSPC : 0;
    card->commit_errno = ENOSPC;
    rig_draw(2);
    ck_assert_int_eq(rig_turn(17), DISPLAY_NEEDS_REDRAW);
    play_frame(2);
    ck_assert_int_eq(card->crtcs[0].source_width, 50);
    assert_shows_pattern(card, 0, 2);
}

static struct fake_card *add_large_monitor(int width, int height) {
    struct fake_card *card = fake_drm_add_card();
    card->connectors[0].modes[0] = fake_mode(width, height, 60);
    card->connectors[0].modes[1] = fake_mode(1280, 720, 60);
    return card;
}

START_TEST(slow_frames_bring_a_smaller_mode_unless_the_plane_scales) {
    struct fake_card *card = add_large_monitor(2048, 1152);
    card->can_scale = _i;
    rig_open(DISPLAY_DRM);
    ck_assert_int_eq(display_info(rig.display)->width, 2048);
    display_notice_slow_frames(rig.display, 2);
    ck_assert_int_eq(rig_turn(17), card->can_scale ? DISPLAY_NO_NEWS : DISPLAY_NEEDS_REDRAW);
    ck_assert_int_eq(display_info(rig.display)->width, card->can_scale ? 2048 : 1280);

    int modesets = card->modesets;
    display_notice_slow_frames(rig.display, 3);
    play_frame(3);
    assert_shows_pattern(card, 0, 3);
    ck_assert_int_eq(card->modesets, modesets);
}

START_TEST(a_card_without_memory_for_the_monitors_mode_gets_a_smaller_one) {
    add_large_monitor(5120, 2880);
    rig_open(DISPLAY_DRM);
    ck_assert_int_eq(display_info(rig.display)->width, 1280);
}

START_TEST(a_refused_flip_is_shown_anyway_and_not_waited_for) {
    struct fake_card *card = open_card();
    card->flip_errno = EINVAL;
    play_frame(1);
    assert_shows_pattern(card, 0, 1);
    card->flip_errno = 0;
    play_frame(2);
    assert_shows_pattern(card, 0, 2);
    ck_assert_int_eq(card->flips, 1);
}

START_TEST(lost_flips_time_out_and_are_then_given_up) {
    struct fake_card *card = open_card();
    card->loses_flips = true;
    for (int lost = 1; lost <= 3; lost++) {
        play_frame(1);
        ck_assert(!display_is_ready(rig.display));
        ck_assert_int_lt(next_deadline(), rig.now_ns + NS_PER_SECOND);
        ck_assert_int_eq(rig_turn(500), DISPLAY_NEEDS_REDRAW);
        ck_assert_int_eq(card->modesets, 1 + lost);
    }
    play_frame(1);
    play_frame(2);
    assert_shows_pattern(card, 0, 2);
}

START_TEST(a_failing_modeset_is_retried_but_a_removed_card_is_lost) {
    struct fake_card *card = open_card();
    card->flip_errno = card->modeset_errno = EINVAL;
    play_frame(1);
    ck_assert_int_eq(rig_turn(1000), DISPLAY_NO_NEWS);
    ck_assert(!display_is_ready(rig.display));
    card->modeset_errno = 0;
    ck_assert_int_eq(rig_turn(1000), DISPLAY_NEEDS_REDRAW);
    card->modeset_errno = EINVAL;
    play_frame(1);
    card->modeset_errno = ENODEV;
    ck_assert_int_eq(rig_turn(1000), DISPLAY_LOST);
}

static enum display_news replug(const char *subsystem) {
    fake_drm_announce(subsystem);
    ck_assert_int_eq(rig_turn(0), DISPLAY_NO_NEWS);
    return rig_turn(300);
}

START_TEST(follows_the_monitor_when_it_is_replugged) {
    struct fake_card *card = open_card();
    ck_assert_int_eq(replug("drm_dp_aux_dev"), DISPLAY_NO_NEWS);
    ck_assert_int_eq(card->probes, 1);
    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    replug("drm");
    play_frame(1);

    card->connectors[0].connection = DRM_MODE_CONNECTED;
    int modesets = card->modesets;
    ck_assert_int_eq(replug("drm"), DISPLAY_NEEDS_REDRAW);
    ck_assert_int_eq(card->modesets, modesets + 1);

    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    card->connectors[1] = (struct fake_connector){
        DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED, {fake_mode(60, 30, 50)}, 2, 0, 0};
    ck_assert_int_eq(replug("drm"), DISPLAY_NEEDS_REDRAW);
    ck_assert_int_eq(play_frame(1).width, 60);
    assert_shows_pattern(card, 1, 1);
}

START_TEST(suspending_gives_the_card_back_and_resuming_waits_for_it) {
    struct fake_card *card = open_card();
    rig_draw(1);
    display_suspend(rig.display);
    ck_assert(card->dropped_master && card->crtcs[0].fb_id == FAKE_TEXT_FB);
    card->connectors[0].modes[0] = fake_mode(40, 30, 60);
    ck_assert_int_eq(replug("drm"), DISPLAY_NO_NEWS);
    ck_assert(!display_is_ready(rig.display) && next_deadline() == INT64_MAX);

    card->is_held = true;
    ck_assert(!display_resume(rig.display, &rig.failure.error));
    card->is_held = false;
    ck_assert(display_resume(rig.display, &rig.failure.error));
    rig_turn(0);
    ck_assert_int_eq(play_frame(1).width, 40);
    assert_shows_pattern(card, 0, 1);
}

START_TEST(closing_brings_the_text_back_even_after_a_lost_flip) {
    struct fake_card *card = fake_drm_add_card();
    card->connectors[0].modes[0] = fake_mode(40, 30, 60);
    card->loses_flips = _i;
    rig_open(DISPLAY_DRM);
    rig_draw(1);
    rig.now_ns += 495 * NS_PER_MS;
    rig_close();
    ck_assert(card->crtcs[0].fb_id == FAKE_TEXT_FB && card->crtcs[0].mode.hdisplay == 50);
    ck_assert(!card->buffers[0].exists && !card->buffers[1].exists);
}

void add_drm_frame_tests(TCase *tests) {
    tcase_add_test(tests, draws_straight_into_two_buffers_in_turn);
    tcase_add_test(tests, is_paced_by_the_clock_when_flips_finish_at_once);
    tcase_add_test(tests, falls_back_to_rgb565);
    tcase_add_loop_test(tests, turns_the_picture_as_the_panel_asks, 0, 4);
    tcase_add_loop_test(tests, turns_the_picture_as_the_console_is_turned, 0,
                        ARRAY_LENGTH(turned_consoles));
    tcase_add_test(tests, the_rotate_option_overrides_the_panel);
    tcase_add_test(tests, scales_in_software_when_the_plane_refuses);
    tcase_add_test(tests, the_plane_scales_wherever_it_can);
    tcase_add_loop_test(tests, goes_back_to_software_when_the_plane_fails, 0, 2);
    tcase_add_loop_test(tests, slow_frames_bring_a_smaller_mode_unless_the_plane_scales, 0, 2);
    tcase_add_test(tests, a_card_without_memory_for_the_monitors_mode_gets_a_smaller_one);
    tcase_add_test(tests, a_refused_flip_is_shown_anyway_and_not_waited_for);
    tcase_add_test(tests, lost_flips_time_out_and_are_then_given_up);
    tcase_add_test(tests, a_failing_modeset_is_retried_but_a_removed_card_is_lost);
    tcase_add_test(tests, follows_the_monitor_when_it_is_replugged);
    tcase_add_test(tests, suspending_gives_the_card_back_and_resuming_waits_for_it);
    tcase_add_loop_test(tests, closing_brings_the_text_back_even_after_a_lost_flip, 0, 2);
}
