/* What a frame is to show. */
#pragma once

#include "game/visuals/flashes.h"
#include "ui/hud/automap_view.h"
#include "ui/lab/lab.h"
#include "ui/menu/menu.h"

struct game;
struct lightmap;
struct texture_set;

enum hud_size {
    HUD_SMALL = -1,
    HUD_NORMAL,
    HUD_LARGE,
};

/* Zero is a good default for everything but the first four. */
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
