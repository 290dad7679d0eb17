/* Fires the events that a search of a level has come within reach of, and makes their changes to
 * its game. The search keeps every move that it has ever found, so nothing closes a way again;
 * but a way that is open for a time counts only if a running player could get there. */
#pragma once

#include "bot/reach_map.h"

/* How the search learns of the changes. */
struct consequence_observer {
    void (*review_moves)(void *context, int x, int y); /* just before and after one near the cell */
    void (*thing_arrives)(void *context, int index);
    void *context;
};

struct consequences;

struct consequences *consequences_create(struct reach *reach, struct consequence_observer observer);
void consequences_destroy(struct consequences *state); /* accepts NULL */

/* One round, for a player with those abilities. False if it has done nothing for the first time. */
bool consequences_follow(struct consequences *state, unsigned abilities);

/* After the last round: finds the countdowns that end before any exit can be reached. */
void consequences_time_escapes(struct consequences *state);

/* Whether one of the level's things can be reached, or shot from somewhere that can. */
bool consequences_can_destroy(const struct reach *reach, int index);
