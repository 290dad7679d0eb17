/* Lets the autopilot play a game to its end. */
#pragma once

#include "bot/autopilot.h"

enum verdict {
    VERDICT_FINISHED,
    VERDICT_DIED,
    VERDICT_STUCK, /* two minutes with nothing new seen, hurt or taken; or an hour in all */
};

struct trial {
    enum verdict verdict;
    struct intention intention; /* what the autopilot was about at the end */
    int lowest_health;
    int boss_ticks; /* for which a boss was awake */
};

/* With `is_clumsy` it imitates a newcomer with only arrow keys, who is slow to fire and stands
 * still to aim, moving only after a hit. False when out of memory. */
bool trial_run(struct trial *result, struct game *game, bool is_clumsy, struct error *error);
