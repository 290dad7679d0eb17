/* Adding up a run. */
#pragma once

#include "game/game.h"
#include "game/save/header.h"

static inline struct run run_after_level(struct run run, const struct tally *tally) {
    run.levels++;
    run.seconds += tally->ticks / TICKS_PER_SECOND;
    run.kills += tally->kills;
    run.enemies += tally->enemies;
    run.secrets_found += tally->secrets_found;
    run.secrets += tally->secrets;
    return run;
}
