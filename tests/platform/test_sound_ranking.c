/* The order of sound devices on machines that the virtual PC cannot be. */
#include "base/array.h"
#include "platform/sound/ranking.h"
#include "support/suite.h"

#include <string.h>

static const struct sound_outputs pi_3 = {
    {{{"jack"}, "bcm2835 Headphones", 0}, {{"hdmi"}, "vc4-hdmi", 0}}, 2};
static const struct sound_outputs pi_4 = {{{{"jack"}, "bcm2835 Headphones", 0},
                                           {{"hdmi0"}, "vc4-hdmi-0", 0},
                                           {{"hdmi1"}, "vc4-hdmi-1", 0}},
                                          3};
static const struct sound_outputs pc = {{{{"analogue"}, "HDA Intel PCH", 0},
                                         {{"desk"}, "Desk", 0x11111111},
                                         {{"television"}, "Television", 0x22222222}},
                                        3};

enum monitor {
    NO_EDID,
    SILENT,
    WITH_SPEAKERS,
};

static const struct {
    const struct sound_outputs *outputs;
    const char *connector;
    enum monitor monitor;
    bool has_monitor;
    const char *order;
} machines[] = {
    {&pi_3, "HDMI-A-1", WITH_SPEAKERS, true, "hdmi default jack "},
    {&pi_4, "HDMI-A-1", WITH_SPEAKERS, true, "hdmi0 default jack hdmi1 "},
    {&pi_4, "HDMI-A-2", WITH_SPEAKERS, true, "hdmi1 default jack hdmi0 "},
    {&pi_4, "HDMI-A-2", NO_EDID, true, "hdmi1 default jack hdmi0 "},
    {&pi_4, "HDMI-A-1", SILENT, false, "default jack hdmi0 hdmi1 "},
    {&pi_4, "DSI-1", NO_EDID, false, "default jack hdmi0 hdmi1 "},
    {&pi_4, "", NO_EDID, false, "default jack hdmi0 hdmi1 "},
    {&pc, "DP-2", WITH_SPEAKERS, true, "television default analogue desk "},
    {&pc, "eDP-1", NO_EDID, false, "default analogue desk television "},
};

static struct sound_facts facts_of(int machine) {
    struct sound_facts facts = {.connector = machines[machine].connector,
                                .outputs = *machines[machine].outputs};
    if (machines[machine].monitor != NO_EDID) {
        facts.edid_size = 256;
        memset(facts.edid + 8, 0x22, 4);
        facts.edid[128] = 2;
        facts.edid[131] = machines[machine].monitor == WITH_SPEAKERS ? 0xf0 : 0xb0;
    }
    return facts;
}

static void assert_order(const struct sound_ranking *ranking, const char *expected) {
    char order[256] = "";
    for (int i = 0, length = 0; i < ranking->count; i++) {
        length += snprintf(order + length, sizeof order - length, "%s ", ranking->devices[i].name);
    }
    ck_assert_str_eq(order, expected);
}

START_TEST(the_monitor_that_shows_the_picture_comes_first) {
    struct sound_facts facts = facts_of(_i);
    struct sound_ranking ranking = sound_rank(&facts);
    assert_order(&ranking, machines[_i].order);
    ck_assert(ranking.has_monitor == machines[_i].has_monitor);
}

START_TEST(what_the_user_has_said_comes_before_that) {
    struct sound_facts facts = facts_of(2);
    facts.chosen = (struct sound_device){"jack"};
    facts.has_own_default = facts.has_card_variable = true;
    struct sound_ranking ranking = sound_rank(&facts);
    assert_order(&ranking, "jack default sysdefault hdmi1 hdmi0 ");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_monitor_that_shows_the_picture_comes_first, 0,
                        ARRAY_LENGTH(machines));
    tcase_add_test(tests, what_the_user_has_said_comes_before_that);
}
