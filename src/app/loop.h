/* The one poll loop, which joins the app to the console. */
#pragma once

#include "app/options.h"

/* Plays until the player quits or the console fails, and gives the console back. Takes `stage`,
 * which is NULL for the title. */
bool loop_play(const struct options *options, struct stage *stage, struct view *view,
               struct error *error);
