/* A level as its file describes it. Play never changes one; see world.h. */
#pragma once

#include "base/angle.h"
#include "base/limits.h"
#include "base/report.h"
#include "base/span.h"
#include "defs/defs.h"
#include "level/fittings.h"
#include "level/mechanisms.h"

#define THINGS_NAME "things.ini" /* the file of definitions that a level can add */

enum texture_source {
    TEXTURE_BUILT_IN,
    TEXTURE_COLOUR,
    TEXTURE_FILE,
};

struct texture_reference {
    enum texture_source source;
    char *name; /* a built-in name, or a path relative to the level; or several, between commas */
    uint32_t rgb;
    bool is_picture;      /* it hangs on a wall, and does not repeat */
    const char *fallback; /* the built-in for a file that is unusable; NULL makes that an error */
    struct file_position position;
};

/* A second or later place where the file names a texture. */
struct texture_repeat {
    texture_id id;
    struct file_position position;
};

enum {
    /* More than every glyph can make with every attribute. */
    MAX_TEXTURE_REPEATS = 768,
    /* Defaults do not count towards the limit on textures; there are fewer than this many. */
    MAX_DEFAULT_TEXTURES = 32,
    FIRST_FILE_TRACK = 100, /* above those that a level can give as numbers */
    DEFAULT_FACING_DEGREES = 180,
};

enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_LETHAL,
    DIFFICULTY_COUNT,
};

extern const char *const difficulty_names[DIFFICULTY_COUNT + 1]; /* then NULL */

struct placed_thing {
    const struct thing_def *def;
    int x, y;
    int facing_degrees;             /* clockwise from north, 0 to 359 */
    enum difficulty min_difficulty; /* absent below this one */
    bool is_ambush;                 /* an enemy that noise does not wake */
    tag_id tag;
    struct glow glow; /* its definition's, unless the level says otherwise */
    struct file_position position;
    event_id event; /* for when it is taken, or the last with its tag is destroyed */
    event_id phase_events[MAX_PHASES]; /* for when it enters each */
};

struct tag_name {
    char text[32];
    struct file_position position; /* where it is first written */
    bool has_facing;               /* for one who teleports to it */
    int facing_degrees;
    struct cell_position facing_cell;
};

struct level {
    char *text; /* of its file, for saves to keep */
    size_t text_length;
    char *things_text; /* likewise, of the definitions that it adds; NULL for none */
    bool is_native;    /* no other format can have an exit */
    char name[64];
    char briefing[160]; /* one line to show at the start, or empty */
    char speaker[32];   /* the name over what an `overseer` action says */
    struct defs *defs;  /* what its things are */
    struct grid grid;
    struct texture_reference sky;

    struct cell_kind *kinds;
    struct tag_name *tags; /* by tag_id; the first is empty */
    struct texture_reference *textures;
    struct texture_repeat texture_repeats[MAX_TEXTURE_REPEATS];
    int kind_count, tag_count, texture_count, texture_repeat_count;

    struct placed_thing *things;
    struct placed_light *lights;
    struct placed_picture *pictures;
    int thing_count, light_count, picture_count;

    struct event *events; /* by event_id; the first is empty */
    struct event_action *actions;
    struct placed_control *controls; /* row by row */
    struct sector *sectors;          /* by sector_id */
    char *strings;                   /* what is said and read */
    int event_count, action_count, control_count, sector_count, strings_length;
    event_id start_event; /* that fires when the level begins, or EVENT_NONE */

    int outdoor_light; /* the mean `light` of the kinds of floor under the sky */
    uint32_t sun_rgb;  /* 0 for an overcast sky, which casts no shadows */
    int start_x, start_y;
    enum direction start_facing;
    fixed fog_distance;  /* where only the fog is left to see; 0 for none */
    bool has_fog_colour; /* or else the fog meets the sky */
    uint32_t fog_rgb;
    fixed view_distance; /* where rays give up */
    int par_seconds;
    int music;                                /* a track number */
    char *music_files[MAX_LEVEL_MUSIC_FILES]; /* from track FIRST_FILE_TRACK on; then NULL */
    int row_lines[MAX_MAP_SIDE];              /* the line of the file that holds each row */
};

/* Reads any of the three formats, adding every problem to `report`; false if one was an error.
 * A failed level cannot be played, but still lists its textures, so that they can be checked too.
 * Call level_destroy whatever the result. */
bool level_parse(struct level *level, const char *text, size_t length, struct report *report);
/* The same with other definitions than the built-in ones. The level owns them; NULL fails. */
bool level_parse_with_defs(struct level *level, struct defs *defs, const char *text, size_t length,
                           struct report *report);
/* The same with those in INI text added to the built-in ones. It may be NULL. */
bool level_parse_with_things(struct level *level, const char *things, const char *text,
                             size_t length, struct report *report);
/* From a file, with the definitions that are round it; see files.h. */
bool level_load(struct level *level, const char *path, struct report *report);
void level_destroy(struct level *level);

static inline struct span level_text(const struct level *level) {
    return span_of_file(level->text, level->text_length);
}

static inline struct span level_things_text(const struct level *level) {
    const char *text = level->things_text != NULL ? level->things_text : "";
    return span_of_file(text, strlen(text));
}

/* Ignores case. TAG_NONE if the level has no such tag. */
tag_id level_find_tag(const struct level *level, struct span name);

/* Likewise; EVENT_NONE if it has no such event. */
event_id level_find_event(const struct level *level, struct span name);

/* The index of the switch or terminal in a cell, or -1. Any coordinates will do. */
int level_find_control(const struct level *level, int x, int y);

static inline const char *level_string(const struct level *level, int offset) {
    return level->strings + offset;
}

static inline bool level_spawns_later(const struct level *level, const struct placed_thing *thing) {
    return thing->tag != TAG_NONE && level->sectors[thing->tag].is_spawned;
}

static inline struct file_position level_cell_position(const struct level *level, int x, int y) {
    return (struct file_position){level->row_lines[y], x + 1};
}

/* (x, y) is on the map or its margin. */
static inline const struct cell_kind *level_kind_at(const struct level *level, int x, int y) {
    return &level->kinds[*grid_cell(&level->grid, x, y)];
}
