/* The state of a level's events in a game. What they have done to its cells is in the world. */
#pragma once

#include "level/level.h"

struct game;

struct event_state {
    int next_action; /* counted from the event's first */
    int wait_ticks;  /* until that one; 0 unless the event is under way */
    bool has_been_triggered;
    uint32_t started_at; /* by the game's clock; it matters only within a tick */
};

/* Of a thing that is not in the game yet. */
enum arrival {
    ARRIVAL_NONE,
    ARRIVAL_AWAITS_EVENT,
    ARRIVAL_AWAITS_ROOM,
};

struct mechanisms {
    struct event_state *events; /* by event_id */
    uint8_t *arrivals;          /* an enum arrival for each of the level's things */
    int timer_ticks;            /* 0 when it is off */
    event_id timer_event;
    int music;
    bool has_taken_secret_exit;
    int trigger_underfoot; /* an event, which fires again only once the player has stepped off */
    int pad_underfoot;     /* likewise the tag of a teleporter that the player arrived on */
    int reading;           /* one more than the index of a control; 0 for none */
    fixed reading_x, reading_y; /* where the player stood to open it */

    /* Goes up whenever the ways through the level may have changed. A save leaves it out. */
    uint32_t revision;
};

/* False when out of memory. */
bool mechanisms_create(struct mechanisms *mechanisms, const struct level *level);
void mechanisms_destroy(struct mechanisms *mechanisms);

/* For restoring a game: no event is under way, and no thing is to come. */
void mechanisms_clear(struct game *game);

/* Moves doors, walls, floors and ceilings, and notices what the player stands on. */
void mechanisms_tick(struct game *game);
