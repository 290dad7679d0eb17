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

/* If `log` is not NULL, it gets a line for every second of play. */
struct flight flight_run(struct game *game, FILE *log);
