/* A secret is a group of push walls and secret floors that touch. It is found by pushing any of
 * its walls or by stepping on any of its floors. */
#pragma once

#include "level/level.h"

struct game;

struct secret_cell {
    bool is_found; /* in the first cell of each group */
    int index;     /* row by row */
    int earlier;   /* another entry of the same group, or this one's own number for the first */
};

struct secrets {
    struct secret_cell *cells; /* in order of index; free() it */
    int cell_count;
    int group_count;
};

/* False when out of memory. */
bool secrets_create(struct secrets *secrets, const struct level *level);

/* Counts the secret that a cell of the map is part of. False if there is none, or it was found. */
bool secrets_mark_found(struct game *game, int x, int y);

/* The same, and tells the player. */
void secrets_discover(struct game *game, int x, int y);
