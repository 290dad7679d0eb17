/* The words and figures over the world during play. */
#pragma once

#include "game/appearance.h"
#include "ui/draw/canvas.h"

/* Each cuts what it uses off the top of `space`, and may use nothing. */
void hud_draw_countdown(const struct canvas *canvas, struct rect *space, int ticks_left);
void hud_draw_headline(const struct canvas *canvas, struct rect *space, const struct game *game,
                       const struct appearance *appearance);

/* What a terminal says, in the middle of `space`. `use_key` may be NULL. */
void hud_draw_reading(const struct canvas *canvas, struct rect space, const char *text,
                      const char *use_key);

/* Why a level did not reload. A NULL error has no height. */
int hud_level_error_height(const struct canvas *canvas, int width, const char *error);
void hud_draw_level_error(const struct canvas *canvas, struct rect box, const char *error);

/* What the use key would do, under the crosshair. `use_key` may be NULL. */
void hud_draw_prompt(const struct canvas *canvas, const struct game *game, const char *use_key);
