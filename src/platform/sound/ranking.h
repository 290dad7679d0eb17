/* The order in which sound devices are tried. It only decides, and touches nothing. */
#pragma once

#include "platform/sound_devices.h"

#include <stddef.h>

struct sound_facts {
    struct sound_device chosen;
    bool has_own_default;   /* the user's ALSA configuration says what "default" is */
    bool has_card_variable; /* ALSA_CARD or ALSA_PCM_CARD is set */
    const char *connector;  /* that shows the picture */
    uint8_t edid[512];      /* of its monitor */
    size_t edid_size;
    struct sound_outputs outputs;
};

struct sound_ranking {
    struct sound_device devices[MAX_SOUND_OUTPUTS + 3];
    int count;
    bool has_monitor; /* the one that shows the picture can be heard */
};

struct sound_ranking sound_rank(const struct sound_facts *facts);
