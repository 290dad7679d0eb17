/* The words and figures over the world during play. */
#pragma once

#include "game/appearance.h"
#include "ui/draw/canvas.h"

enum {
    HUD_MAX_MESSAGES = 3,
    HUD_MESSAGE_TICKS = 3 * TICKS_PER_SECOND,
};

/* The game's latest messages, oldest first. All zero is empty. */
struct message_log {
    struct {
        const char *text;
        uint32_t tick;
    } entries[HUD_MAX_MESSAGES];
    int count;
    uint32_t tick; /* the last one observed */
};

/* Takes in one tick and its message, which may be NULL. A jump in time starts the log afresh. */
void message_log_observe(struct message_log *log, uint32_t tick, const char *message);

/* Each cuts what it uses off the top of `space`. */
void hud_draw_headline(const struct canvas *canvas, struct rect *space, const struct game *game,
                       const struct appearance *state);
void hud_draw_messages(const struct canvas *canvas, struct rect *space,
                       const struct message_log *log, uint32_t tick);

/* Why a level did not reload. A NULL error has no height. */
int hud_level_error_height(const struct canvas *canvas, int width, const char *error);
void hud_draw_level_error(const struct canvas *canvas, struct rect box, const char *error);

/* What the use key would do, under the crosshair. `use_key` may be NULL. */
void hud_draw_prompt(const struct canvas *canvas, const struct game *game, const char *use_key);
