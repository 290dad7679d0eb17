/* From the title through the levels to the ending. A step that fails tells the player, and leaves
 * things as they were. */
#pragma once

#include "app/state.h"

/* Autosaves first. */
void flow_show_title(struct app *app);

/* Takes a started level. */
void flow_play(struct app *app, struct loaded_level *loaded, enum origin origin);

/* Starts a level of the campaign as a new player, at `app->difficulty`. */
void flow_begin(struct app *app, int number, enum origin origin);

/* From the level's start, with what the player first brought to it. */
void flow_retry(struct app *app);

/* After each tick: opens the page that follows death or the exit. */
void flow_follow_outcome(struct app *app);

/* To the next level, or the ending. */
void flow_leave_tally(struct app *app);

/* Only a game that is still being played is saved. */
bool flow_can_save(const struct app *app);
void flow_autosave(struct app *app);
bool flow_save(struct app *app, enum slot slot);
void flow_load(struct app *app, enum slot slot);

/* Reads the level file and its textures again, keeping the player's place. */
void flow_reload(struct app *app);

/* Frees the levels and the attract mode. */
void flow_clear(struct app *app);
