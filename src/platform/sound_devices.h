/* Where sound can go, and where it should. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum {
    SOUND_DEVICE_BYTES = 128,
    MAX_SOUND_OUTPUTS = 12,
};

/* An ALSA name, padded with zeros. Empty leaves the choice to the game. */
struct sound_device {
    char name[SOUND_DEVICE_BYTES];
};

/* A card as a whole, or one monitor that is plugged into it. */
struct sound_output {
    struct sound_device device;
    char label[32];      /* the card's name for itself, or the monitor's */
    uint32_t monitor_id; /* the maker and model in its EDID; 0 for a card */
};

struct sound_outputs {
    struct sound_output list[MAX_SOUND_OUTPUTS];
    int count;
};

/* Asks the cards, and opens none for playing. */
void sound_outputs_find(struct sound_outputs *outputs);

/* What decides where sound goes. */
struct sound_route {
    struct sound_device chosen;   /* by the player */
    char card[64], connector[32]; /* of the display, as in struct display_info */
};

static inline struct sound_route sound_route_make(struct sound_device chosen, const char *card,
                                                  const char *connector) {
    struct sound_route route = {.chosen = chosen};
    snprintf(route.card, sizeof route.card, "%.*s", (int)sizeof route.card - 1, card);
    snprintf(route.connector, sizeof route.connector, "%s", connector);
    return route;
}

/* Opens what the game would open, and closes it again. Tells `report` of each device that it tries,
 * with NULL or the reason that it would not open. False if none would. */
bool sound_route_try(const struct sound_route *route,
                     void (*report)(void *context, const char *device, const char *failure),
                     void *context);
