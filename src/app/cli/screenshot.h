/* --screenshot: draws one frame into a file. */
#pragma once

#include "app/cli/options.h"

/* Takes the level. */
bool screenshot_run(const struct options *options, struct loaded_level *loaded, struct view *view,
                    struct error *error);
