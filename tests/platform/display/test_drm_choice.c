/* Which card, connector, CRTC and mode are taken, and what is said when none can be. */
#include "fake_drm.h"
#include "rig.h"

#include "base/array.h"
#include "platform/display/drm/mode.h"
#include "platform/display/survey.h"

#include <errno.h>
#include <string.h>

static void assert_refused(enum display_obstacle obstacle, const char *words) {
    int descriptors = rig_open_descriptors();
    ck_assert(!rig_try_open(DISPLAY_DRM));
    ck_assert_int_eq(rig.failure.obstacle, obstacle);
    ck_assert_msg(strstr(rig.failure.error.text, words), "%s", rig.failure.error.text);
    ck_assert_int_eq(rig_open_descriptors(), descriptors);
}

static struct fake_connector composite(void) {
    return (struct fake_connector){.type = DRM_MODE_CONNECTOR_Composite,
                                   .connection = DRM_MODE_UNKNOWNCONNECTION,
                                   .modes = {fake_mode(72, 48, 60)},
                                   .possible_crtcs = 3};
}

START_TEST(passes_over_cards_without_monitors_and_closes_them) {
    fake_drm_add_card()->only_renders = true;
    fake_drm_add_card()->connectors[0].connection = DRM_MODE_DISCONNECTED;
    struct fake_card *card = fake_drm_add_card();
    int descriptors = rig_open_descriptors();
    rig_open(DISPLAY_DRM);
    ck_assert_str_eq(display_info(rig.display)->name, "HDMI-A-1 on ./dri/card2");
    ck_assert_str_eq(display_info(rig.display)->card, "./dri/card2");
    ck_assert_str_eq(display_info(rig.display)->connector, "HDMI-A-1");
    ck_assert_int_eq(card->modesets, 1);
    ck_assert_int_eq(rig_open_descriptors(), descriptors + 3); /* a card, and a socket's two ends */
}

START_TEST(takes_unknown_status_last_and_finds_it_an_idle_crtc) {
    struct fake_card *card = fake_drm_add_card();
    card->connectors[1] = card->connectors[0];
    card->connectors[0] = composite();
    rig_open(DISPLAY_DRM);
    ck_assert_int_eq(card->crtcs[0].connector_id, FAKE_CONNECTOR_ID + 1);
    rig_close();

    card->dropped_master = false;
    card->connectors[1].connection = DRM_MODE_DISCONNECTED;
    rig_open(DISPLAY_DRM);
    ck_assert_int_eq(card->crtcs[1].connector_id, FAKE_CONNECTOR_ID);
    ck_assert_int_eq(card->crtcs[0].fb_id, FAKE_TEXT_FB);
}

START_TEST(options_pick_the_card_connector_and_mode) {
    fake_drm_add_card()->connectors[1] = composite();
    struct fake_card *card = fake_drm_add_card();
    card->connectors[1] = composite();
    card->connectors[1].modes[1] = fake_mode(72, 57, 60);
    card->connectors[1].modes[2] = fake_mode(72, 57, 50);
    rig.options = (struct display_options){.device = card->path,
                                           .connector = "composite-1",
                                           .mode_width = 72,
                                           .mode_height = 57,
                                           .mode_hz = 50};
    rig_open(DISPLAY_DRM);
    ck_assert_int_eq(card->crtcs[1].mode.vdisplay, 57);
    ck_assert_int_eq(display_info(rig.display)->refresh_ns, 20 * NS_PER_MS);
}

START_TEST(says_why_there_is_no_display) {
    assert_refused(DISPLAY_ABSENT, "no DRM display");
    struct fake_card *card = fake_drm_add_card();
    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    assert_refused(DISPLAY_ABSENT, "no monitor");
    card->connectors[0].connection = DRM_MODE_CONNECTED;
    card->modeset_errno = EINVAL;
    assert_refused(DISPLAY_BROKEN, "refused 50x35");
    card->is_held = true;
    fake_drm_add_card()->only_renders = true;
    assert_refused(DISPLAY_HELD, "desktop");
    ck_assert(!card->buffers[0].exists && !card->buffers[1].exists);
    ck_assert_int_eq(card->crtcs[0].fb_id, FAKE_TEXT_FB);
}

START_TEST(says_which_option_is_wrong) {
    fake_drm_add_card();
    rig.options = (struct display_options){.mode_width = 640, .mode_height = 480};
    assert_refused(DISPLAY_BAD_OPTION, "one of 50x35@60");
    rig.options = (struct display_options){.connector = "DP-9"};
    assert_refused(DISPLAY_BAD_OPTION, "DP-9");
    rig.options = (struct display_options){.device = "dri/card7"};
    assert_refused(DISPLAY_BAD_OPTION, "card7: No such file");
}

/* The first of the modes is the one that the monitor prefers. */
static const struct {
    int modes[5][4]; /* width, height, Hz, interlaced */
    int chosen, smaller;
} mode_lists[] = {
    {{{3840, 2160, 30}, {1920, 1080, 120}, {1920, 1080, 30}, {1920, 1080, 60}, {1280, 720, 60}},
     3,
     3},
    {{{3840, 2160, 60}, {1920, 1080, 24}, {1280, 720, 50}}, 0, 2},
    {{{3840, 2160, 60}, {1920, 1080, 30, true}, {1280, 720, 60}}, 0, 2},
    {{{1366, 768, 60}, {1920, 1080, 60}}, 0, 0},
    {{{1920, 1080, 144}, {1920, 1080, 60}}, 0, 0},
    {{{2560, 1600, 60}, {1920, 1080, 60}, {1680, 1050, 60}, {640, 400, 70}}, 0, 2},
    {{{2560, 1080, 60}, {1920, 1080, 60}, {1280, 720, 60}}, 0, 0},
    {{{3440, 1440, 60}, {2560, 1080, 60}, {1920, 1080, 60}}, 0, 1},
    {{{3440, 1440, 30}, {2560, 1080, 60}, {1920, 1080, 60}}, 1, 1},
    {{{1080, 1920, 60}, {720, 1280, 60}}, 0, 0},
    {{{3840, 2160, 30}, {2560, 1440, 60}, {3840, 2160, 60}}, 1, 1},
    {{{720, 576, 25, true}, {720, 288, 50}}, 0, 0},
    {{{2880, 1800, 48}}, 0, 0},
};

START_TEST(chooses_a_mode_that_plays_well) {
    drmModeModeInfo modes[5];
    drmModeConnector connector = {.modes = modes};
    for (int i = 0; i < 5 && mode_lists[_i].modes[i][0] != 0; i++, connector.count_modes++) {
        const int *mode = mode_lists[_i].modes[i];
        modes[i] = fake_mode(mode[0], mode[1], mode[2]);
        modes[i].flags = mode[3] ? DRM_MODE_FLAG_INTERLACE : 0;
        modes[i].type = i == 0 ? DRM_MODE_TYPE_PREFERRED : 0;
    }
    ck_assert_int_eq(drm_mode_choose(&connector, &rig.options) - modes, mode_lists[_i].chosen);
    ck_assert_int_eq(drm_mode_choose_smaller(&connector, &rig.options) - modes,
                     mode_lists[_i].smaller);
}

START_TEST(nonsense_refresh_rates_count_as_60_hz) {
    static const int rates[] = {0, 1, 6400};
    for (int i = 0; i < ARRAY_LENGTH(rates); i++) {
        drmModeModeInfo mode = fake_mode(320, 240, rates[i]);
        ck_assert_int_eq(drm_mode_refresh_ns(&mode), NS_PER_SECOND / 60);
    }
}

START_TEST(the_survey_reports_and_changes_nothing) {
    fake_drm_add_card()->only_renders = true;
    struct fake_card *card = fake_drm_add_card();
    card->connectors[0].orientation = 3;
    card->connectors[1] = (struct fake_connector){.type = 99, .connection = DRM_MODE_DISCONNECTED};
    fake_drm_add_card()->is_held = true;
    struct display_survey survey;
    display_survey_take(&survey, ".");

    ck_assert_int_eq(survey.card_count, 3);
    ck_assert_int_eq(survey.cards[0].connector_count, 0);
    ck_assert(!survey.cards[1].is_held && survey.cards[2].is_held);
    const struct survey_connector *found = survey.cards[1].connectors;
    ck_assert(found[0].has_monitor && !found[1].has_monitor);
    ck_assert(found->width == 50 && found->height == 35 && found->hz == 60 && found->rotate == 90);
    ck_assert_str_eq(found[1].name, "Unknown-1");
    ck_assert_int_eq(card->modesets + card->probes, 0);
}

void add_drm_choice_tests(TCase *tests) {
    tcase_add_test(tests, passes_over_cards_without_monitors_and_closes_them);
    tcase_add_test(tests, takes_unknown_status_last_and_finds_it_an_idle_crtc);
    tcase_add_test(tests, options_pick_the_card_connector_and_mode);
    tcase_add_test(tests, says_why_there_is_no_display);
    tcase_add_test(tests, says_which_option_is_wrong);
    tcase_add_loop_test(tests, chooses_a_mode_that_plays_well, 0, ARRAY_LENGTH(mode_lists));
    tcase_add_test(tests, nonsense_refresh_rates_count_as_60_hz);
    tcase_add_test(tests, the_survey_reports_and_changes_nothing);
}
