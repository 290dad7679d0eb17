/* The game's own program, run as a user would run it. */
#pragma once

#include "base/error.h"

struct game_run {
    const char *level; /* a path, or --level=N */
    int width, height;
    const char *mode; /* such as --timedemo */
};

/* A job for child_run(), with a struct game_run as its argument. It returns only on failure. */
bool game_run_exec(const void *argument, struct error *error);
