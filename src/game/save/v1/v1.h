/* Saves of version 1, which held bare numbers and no level. This folder turns them into today's
 * records, and keeps the campaign's levels as they were then. Those files never change.
 * Each function takes the text that follows the version line. */
#pragma once

#include "game/game.h"
#include "game/save/header.h"

bool v1_read_header(struct save_header *header, struct span text, struct error *error);

/* As save_load(). A save of a level file needs that file. If the file has changed, the player is
 * carried over to it as by game_reload(), and a note says so. */
struct game *v1_load(const struct save_header *header, struct span text, struct level *level,
                     struct report *report);
