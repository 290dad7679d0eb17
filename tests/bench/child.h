#pragma once

#include "base/error.h"

struct child_cost {
    double ms; /* on a core, over all its threads: other programs do not add to it */
    double peak_bytes;
};

/* Runs `job` in a process of its own, which prints the error if it fails. The peak includes what
 * the caller has resident. */
bool child_run(bool (*job)(const void *argument, struct error *error), const void *argument,
               struct child_cost *cost);
