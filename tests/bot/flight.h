/* Lets the autopilot play a game to its end. */
#pragma once

#include "game/game.h"

#include <stdio.h>

struct flight {
    const char *verdict; /* "finished", "died", "stuck" or "out of time" */
    char doing[160];     /* what the autopilot was about at the end */
    int lowest_health;
    int damage_taken; /* to health */
};

struct flight_options {
    FILE *log; /* if not NULL, it gets a line for every second of play */
    /* Imitates a newcomer with only arrow keys, who is slow to fire and stands still to aim,
     * moving only after a hit. */
    bool is_clumsy;
};

struct flight flight_run(struct game *game, struct flight_options options);
