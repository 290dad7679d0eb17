/* The one poll loop, which joins the app to the console. */
#pragma once

#include "app/cli/options.h"

/* Plays until the player quits or the console fails, and gives the console back. Takes `loaded`,
 * which is NULL for the title. Also fails if a game had to be left unsaved. */
bool loop_play(const struct options *options, struct loaded_level *loaded, struct view *view,
               struct error *error);
