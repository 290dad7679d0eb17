/* --timedemo: times the frames of a level that plays itself. */
#pragma once

#include "app/cli/options.h"

/* Takes the level. */
bool timedemo_run(const struct options *options, struct loaded_level *loaded, struct view *view,
                  struct error *error);
