/* Bringing the text console back from another process, after the game has died with the display. */
#pragma once

#include "platform/display.h"

/* What a card showed before the game took it. */
struct text_scanout {
    uint32_t crtc_id, connector_id, fb_id, x, y;
    uint32_t plane_id;
    uint64_t plane_rotation;
    unsigned char mode[68]; /* a drmModeModeInfo, which only the displays know */
};

/* Holds no pointers, so that it can be shared. While a display is being opened, only `kind` is
 * known. */
struct display_recovery {
    enum display_kind kind;
    char node[96];
    struct text_scanout text; /* DRM only; zero if the output was dark */
};

/* The kernel refuses this while a desktop or another program is the card's master. */
void recovery_restore_card(const struct display_recovery *recovery);

/* Wipes the framebuffer, whoever is drawing on it, and has the console paint its text. */
void recovery_restore_framebuffer(const struct display_recovery *recovery);
