/* A game on a small level, with everything needed to draw it, and one request for every screen. */
#pragma once

#include "game/game.h"
#include "ui/view.h"

struct fixture {
    struct level level;
    struct texture_set textures;
    struct lightmap *lightmap;
    struct game *game;
    struct renderer *renderer;
    struct view *view;
    struct lab lab;
    struct menu menu;
};

/* A hall with a step, a locked door, a key and a guard; the player faces east from (2.5, 2.5). */
extern const char fixture_level[];

struct fixture *fixture_create(const char *level_text);
struct fixture *fixture_create_with_defs(const char *defs_text, const char *level_text);
void fixture_destroy(struct fixture *fixture);

void fixture_run(struct fixture *fixture, struct command command, int ticks);

/* Ordinary play, at the latest tick. */
struct view_request fixture_request(struct fixture *fixture);

/* A new surface, for the caller to destroy. */
struct surface fixture_draw(struct fixture *fixture, const struct view_request *request, int width,
                            int height);

enum screen {
    SCREEN_PLAY,
    SCREEN_BUSY, /* with every extra that play can show at once */
    SCREEN_AUTOMAP,
    SCREEN_COMPARE,
    SCREEN_DIFFERENCE,
    SCREEN_RAYS,
    SCREEN_PRECISION,
    SCREEN_TITLE,
    SCREEN_OPTIONS,
    SCREEN_CONTROLS,
    SCREEN_TALLY,
    SCREEN_DEATH,
    SCREEN_ENDING,
    SCREEN_TOTALS,
    SCREEN_COUNT,
};

struct view_request fixture_screen(struct fixture *fixture, enum screen screen);

int count_colour(const struct surface *surface, uint32_t rgb);
