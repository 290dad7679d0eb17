/* A game from where it was begun or loaded, level after level. Play and the tally hand it to each
 * other. A function that takes no `error` tells the player of a failure, and changes nothing. */
#pragma once

#include "app/loading/watch.h"
#include "app/services.h"

/* All zero is none. */
struct playthrough {
    struct loaded_level *loaded;
    struct loaded_level *next_level; /* once the exit is reached, if there is one */
    struct save_mark mark;
    bool is_endless;          /* it has one life, and is kept apart from the saves */
    struct watch *watch;      /* NULL for a level that is on no disk */
    struct error level_error; /* empty unless the file's latest edit was broken */
};

/* Takes a started level. */
struct playthrough playthrough_of(struct loaded_level *loaded, enum origin origin);

/* As a new player. */
bool playthrough_begin(struct playthrough *playthrough, struct services *services,
                       struct level_source source, enum difficulty difficulty, enum origin origin);

/* `opened` is the pack that the player is at, or NULL. */
bool playthrough_load(struct playthrough *playthrough, struct services *services,
                      const struct file_name *save, const struct pack *opened);
void playthrough_destroy(struct playthrough *playthrough);

static inline struct series playthrough_series(const struct playthrough *playthrough) {
    return (struct series){playthrough->mark.origin, playthrough->loaded->pack_id};
}

/* Leaves none behind. */
struct playthrough playthrough_take(struct playthrough *playthrough);

/* From the level's start, with what the player first brought to it. */
bool playthrough_restart(struct playthrough *playthrough, struct services *services);

/* Loading an earlier save of the same run does not undo a death. `left` may be NULL. */
void playthrough_keep_deaths(struct playthrough *playthrough, const struct playthrough *left);

/* At the exit. It saves that level at once, so that quitting at the tally loses nothing. */
void playthrough_prepare_next(struct playthrough *playthrough, struct services *services,
                              struct level_source source);
void playthrough_enter_next(struct playthrough *playthrough);

/* Only a living player is saved. */
bool playthrough_save(struct playthrough *playthrough, struct services *services, enum slot slot);

/* Of the next level, once there is one. With a dead player there is nothing to save or to fail. */
bool playthrough_autosave(struct playthrough *playthrough, struct services *services,
                          enum save_kind kind, struct error *error);

/* The same, for when play goes on either way. */
void playthrough_checkpoint(struct playthrough *playthrough, struct services *services);

/* Starts `watch`, if the level is on disk. */
void playthrough_watch(struct playthrough *playthrough, struct services *services);

/* Reads the level and all that it uses again, keeping the player's place. */
bool playthrough_reload(struct playthrough *playthrough, struct services *services);

void playthrough_show(const struct playthrough *playthrough, struct view_request *request);

/* For the player to read and for standard error: "could not save the game: CAUSE". */
struct error unsaved_game_problem(struct error cause);
