/* A level with its textures, and the game being played on it. */
#pragma once

#include "app/run.h"
#include "game/save/save.h"
#include "ui/view.h"

struct level_source {
    int number;       /* in the campaign, from 1; 0 for a file */
    const char *path; /* NULL for a level of the campaign */
};

static inline bool level_source_is_set(struct level_source source) {
    return source.number != 0 || source.path != NULL;
}

/* The file to name in messages. */
const char *level_source_name(struct level_source source);

struct start_pose {
    bool is_set;
    fixed x, y;
    angle heading;
};

struct level_start {
    struct game_options game;
    struct start_pose pose;
    bool xray;
    bool is_unseen; /* it will never be drawn, and so needs no light map */
};

struct loaded_level {
    struct level_source source; /* its path points at the next member */
    char path[PATH_MAX];
    struct level level;
    struct texture_set textures;
    struct lightmap *lightmap; /* NULL until it is lit or started */
    struct report report;      /* what was wrong with them */
    bool is_parsed;            /* any errors are in the textures */
    bool file_has_changed;     /* it came from a save, and its level file now says something else */
    struct game *game;         /* NULL until started */
    struct run run;            /* that the game belongs to */
};

/* NULL only when out of memory. A level whose report holds an error cannot be started, but its
 * level still lists the textures that it names. */
struct loaded_level *loaded_level_inspect(struct level_source source, struct error *error);

/* The level and the game that a save holds. NULL only when out of memory. `is_parsed` is false,
 * with the cause in the report, if the save cannot be loaded. A texture that has gone since is
 * only a note there. */
struct loaded_level *loaded_level_resume(struct span save, struct save_header *header,
                                         struct error *error);

/* False, with the report's first error, if there is one. */
bool loaded_level_is_playable(const struct loaded_level *loaded, struct error *error);

/* Both of those: NULL for a level that cannot be played. */
struct loaded_level *loaded_level_open(struct level_source source, struct error *error);
void loaded_level_destroy(struct loaded_level *loaded); /* accepts NULL */

/* Bakes the light map, if that is still to do. It can take seconds on a large map. */
bool loaded_level_light(struct loaded_level *loaded, struct error *error);

/* Replaces the game with a new one; a failure keeps the old one. */
bool loaded_level_start(struct loaded_level *loaded, const struct level_start *start,
                        struct error *error);

/* Starts it, unless a save has; that game keeps its options, and takes only the pose and x-ray. */
bool loaded_level_begin(struct loaded_level *loaded, const struct level_start *start,
                        struct error *error);

/* Points `request` at the game's latest tick. */
void loaded_level_show(const struct loaded_level *loaded, struct view_request *request);
