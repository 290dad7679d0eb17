/* A saved game: text with named fields, which holds its level's own text. So it still loads after
 * that level, a definition or the set of fields has changed. docs/saves.md has the format. */
#pragma once

#include "game/game.h"
#include "game/save/header.h"

/* Whether the text begins as a save of any version does, sound or not. */
bool save_is_recognised(struct span text);

/* Checks all of the text against its checksum. Sets `error` unless it returns SAVE_READABLE. */
enum save_status save_read_header(struct save_header *header, struct span text,
                                  struct error *error);

/* Of the header, the caller gives the serial, the origin, and where the level is from. False
 * when out of memory; the stream keeps its own errors. */
bool save_print(struct save_header header, const struct game *game, FILE *stream);

/* Parses the save's level into `level`, which the caller destroys whatever the result, and
 * returns the game on it. NULL, with an error in `report`, if it cannot. Anything that could not
 * be restored is a note there. */
struct game *save_load(struct span text, struct save_header *header, struct level *level,
                       struct report *report);
