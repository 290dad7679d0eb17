/* The modes that open no device, and neither read nor write settings or saves. */
#pragma once

#include "app/cli/options.h"

/* Both take the level. */
bool headless_screenshot(const struct options *options, struct loaded_level *loaded,
                         struct view *view, struct error *error);
bool headless_timedemo(const struct options *options, struct loaded_level *loaded,
                       struct view *view, struct error *error);
