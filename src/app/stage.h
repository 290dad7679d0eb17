/* A level with its textures, and the game being played on it. */
#pragma once

#include "game/game.h"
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

struct stage_start {
    struct game_options game;
    struct start_pose pose;
    bool xray;
};

struct stage {
    struct level_source source; /* with its own copy of the path */
    struct level level;
    struct texture_set textures;
    struct report report; /* what was wrong with them */
    bool is_parsed;       /* any errors are in the textures */
    struct game *game;    /* NULL until started */
};

/* NULL only when out of memory. A stage whose report holds an error cannot be started, but its
 * level still lists the textures that it names. */
struct stage *stage_inspect(struct level_source source, struct error *error);

/* False, with the report's first error, if there is one. */
bool stage_is_playable(const struct stage *stage, struct error *error);

/* Both of those: NULL for a level that cannot be played. */
struct stage *stage_load(struct level_source source, struct error *error);
void stage_destroy(struct stage *stage); /* accepts NULL */

/* Replaces the game with a new one; a failure keeps the old one. */
bool stage_start(struct stage *stage, const struct stage_start *start, struct error *error);

/* Points `request` at the game's latest tick. */
void stage_show(const struct stage *stage, struct view_request *request);
