/* All that an event sets off, in order of time, with the events that it fires written out. */
#pragma once

#include "level/level.h"

struct timed_action {
    int ticks; /* after the event is fired */
    const struct event_action *action;
};

/* An event that comes up twice is written out only the first time. */
struct timeline {
    struct timed_action entries[MAX_ACTIONS];
    int count;
    bool repeats;
    bool is_listed[MAX_EVENTS + 1];
};

void timeline_make(struct timeline *timeline, const struct level *level, event_id event);

/* When a later entry undoes what this one does to a door, floor or ceiling; 0 if none does. */
int timeline_find_undoing(const struct timeline *timeline, int index);

/* When it kills the player; -1 if it does not. */
int timeline_find_kill(const struct timeline *timeline);
