/* A level with its textures and sounds, and the game being played on it. */
#pragma once

#include "app/loading/level_sounds.h"
#include "app/loading/level_source.h"
#include "app/loading/run.h"
#include "game/save/save.h"
#include "ui/view.h"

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
    struct level_source source; /* its path and entry point at the next two; it has no text */
    char path[PATH_MAX];
    struct pack_name entry;
    struct level_files files; /* none if it is from a save whose pack has gone */
    uint32_t pack_id;         /* as in struct series */
    char pack_name[sizeof((struct save_header *)NULL)->pack_name];
    struct level level;
    struct texture_set textures;
    struct level_sounds sounds;
    struct lightmap *lightmap; /* NULL until it is lit or started */
    struct report report;      /* what was wrong with them */
    bool is_parsed;            /* any errors are in the textures or sounds */
    bool is_from_save;
    bool file_has_changed; /* it came from a save, and its level file now says something else */
    struct game *game;     /* NULL until started */
    struct run run;        /* that the game belongs to */
};

/* NULL if it is a level file, or is from a save whose pack has gone. A level file that lies in a
 * pack's folder has that pack's files, but leads to no other level. */
static inline struct pack *loaded_level_pack(const struct loaded_level *loaded) {
    return loaded->source.number != 0 ? loaded->files.pack : NULL;
}

/* The file to name in messages. */
struct error loaded_level_name(const struct loaded_level *loaded);

/* The level of its pack that the exit which was taken leads to; number 0 for none. */
struct level_source loaded_level_next(const struct loaded_level *loaded);

/* NULL if its pack cannot be opened or its floor generated, or when out of memory. A level whose
 * report holds an error cannot be started, but its level still lists the textures that it names. */
struct loaded_level *loaded_level_inspect(struct level_source source, struct error *error);

/* The level and the game that a save holds. NULL only when out of memory. `is_parsed` is false,
 * with the cause in the report, if the save cannot be loaded. A texture that has gone since is
 * only a note there. `pack_path` may be NULL, or say where the save's pack is now. */
struct loaded_level *loaded_level_resume(struct span save, const char *pack_path,
                                         struct save_header *header, struct error *error);

/* False, with the report's first error, if there is one. */
bool loaded_level_is_playable(const struct loaded_level *loaded, struct error *error);

/* Returns `loaded`, which may be NULL; or destroys one that is not playable, and returns NULL. */
struct loaded_level *loaded_level_if_playable(struct loaded_level *loaded, struct error *error);

/* As loaded_level_inspect(), but NULL too for a level that cannot be played. */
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
