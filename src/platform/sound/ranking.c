#include "platform/sound/ranking.h"

#include <stdio.h>
#include <string.h>

enum {
    EDID_BLOCK_BYTES = 128,
    EDID_MONITOR_ID = 8,
    CTA_BLOCK_TAG = 2,
    CTA_FEATURES = 3,
    CTA_HAS_AUDIO = 0x40,
};

/* One with no EDID is given the benefit of the doubt. */
static bool monitor_takes_sound(const struct sound_facts *facts) {
    for (size_t at = EDID_BLOCK_BYTES; at + EDID_BLOCK_BYTES <= facts->edid_size;
         at += EDID_BLOCK_BYTES) {
        if (facts->edid[at] == CTA_BLOCK_TAG && (facts->edid[at + CTA_FEATURES] & CTA_HAS_AUDIO)) {
            return true;
        }
    }
    return facts->edid_size == 0;
}

static bool is_pi_card_of(const char *card_name, const char *connector) {
    if (strcmp(connector, "HDMI-A-1") == 0) {
        return strcmp(card_name, "vc4-hdmi-0") == 0 || strcmp(card_name, "vc4-hdmi") == 0;
    }
    return strcmp(connector, "HDMI-A-2") == 0 && strcmp(card_name, "vc4-hdmi-1") == 0;
}

static bool is_of_the_display(const struct sound_output *output, const struct sound_facts *facts) {
    if (output->monitor_id == 0) {
        return is_pi_card_of(output->label, facts->connector) && monitor_takes_sound(facts);
    }
    return memcmp(&output->monitor_id, facts->edid + EDID_MONITOR_ID, sizeof output->monitor_id) ==
           0;
}

static void add_once(struct sound_ranking *ranking, const char *name) {
    for (int i = 0; i < ranking->count; i++) {
        if (strcmp(ranking->devices[i].name, name) == 0) {
            return;
        }
    }
    snprintf(ranking->devices[ranking->count++].name, SOUND_DEVICE_BYTES, "%s", name);
}

struct sound_ranking sound_rank(const struct sound_facts *facts) {
    const struct sound_outputs *outputs = &facts->outputs;
    struct sound_ranking ranking = {0};
    if (facts->chosen.name[0] != '\0') {
        add_once(&ranking, facts->chosen.name);
    }
    if (facts->has_own_default) {
        add_once(&ranking, "default");
    }
    if (facts->has_card_variable) {
        add_once(&ranking, "sysdefault"); /* "default" may be a server, which ignores it. */
    }
    for (int i = 0; i < outputs->count; i++) {
        if (is_of_the_display(&outputs->list[i], facts)) {
            add_once(&ranking, outputs->list[i].device.name);
            ranking.has_monitor = true;
        }
    }
    add_once(&ranking, "default");
    for (int i = 0; i < outputs->count; i++) {
        add_once(&ranking, outputs->list[i].device.name);
    }
    return ranking;
}
