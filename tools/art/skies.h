#pragma once

#include "paint/canvas.h"

enum time_of_day {
    AT_NOON,
    AT_DUSK,
    AT_NIGHT,
};

/* The air and the hills of a built-in panorama. The caller destroys it. */
struct canvas sky_without_factories(enum time_of_day time);

/* Draws every panorama into `folder`. */
void skies_save(const char *folder);
