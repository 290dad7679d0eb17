/* Draws a whole frame: the world through the player's eyes and whatever lies over it. Play,
 * screenshots and the timedemo all come through here. */
#pragma once

#include "base/label.h"
#include "game/show/flashes.h"
#include "render/renderer.h"
#include "ui/draw/canvas.h"
#include "ui/hud/automap_view.h"
#include "ui/lab/lab.h"
#include "ui/menu/menu.h"

struct game;

enum hud_size {
    HUD_SMALL = -1,
    HUD_NORMAL,
    HUD_LARGE,
};

/* What to show. Zero is a good default for everything but the first four. */
struct view_request {
    const struct game *game; /* NULL leaves black behind the menu */
    const struct texture_set *textures;
    struct lightmap *lightmap; /* of the game's level; drawing brings it up to date */
    const struct caster *caster;
    fixed tick_fraction; /* from the tick before (0) to the latest one (FIXED_ONE) */
    angle fov;           /* with the gun lowered; 0 suits the frame's shape */
    int32_t turn_ahead;  /* mouse motion that no tick has taken yet: a binary angle, */
    fixed look_ahead;    /* and a change of pitch */
    int overscan;        /* percent of each side that a television may hide */
    int brightness;      /* percent; 0 means 100 */
    int shake;           /* percent */
    enum flashes flashes;
    enum hud_size hud_size;
    bool captions;     /* for sounds */
    bool simple_light; /* for slow machines */
    bool view_bob;
    bool xray;
    bool no_hud; /* the world only; a menu is still drawn */
    bool automap;
    bool frame_times;
    struct automap_view automap_view;
    const char *automap_help; /* how to zoom and pan */
    struct lab *lab;          /* may be NULL; drawing keeps its step within the picked ray */
    const struct menu *menu;
    const char *use_key;     /* its name in prompts, such as "F" */
    const char *notice;      /* such as "Game saved"; wrapped, and shown over menus too */
    const char *level_error; /* why the level file did not reload; may hold several lines */
};

struct view;

/* The renderer outlives the view. */
struct view *view_create(struct renderer *renderer, struct error *error);
void view_destroy(struct view *view);

/* Call after each tick, so that none of the game's messages falls between two frames. */
void view_observe_tick(struct view *view, const struct game *game);

/* For drawing a frame of something other than a game. */
struct canvas view_begin_canvas(struct view *view, const struct view_request *request,
                                const struct surface *target, struct labels *labels);
struct renderer *view_renderer(const struct view *view);

/* Writes every pixel of `target` and reads none. With `labels`, text is put there for a terminal
 * instead of being drawn. Allocates only when the lab first meets a frame size. */
struct render_stats view_draw(struct view *view, const struct view_request *request,
                              const struct surface *target, struct labels *labels);
