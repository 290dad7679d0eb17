/* How a frame is drawn with no device: as the options say, whatever the stored settings are. */
#pragma once

#include "app/cli/options.h"

/* The request points at `lab`, which this fills in. */
struct view_request headless_request(const struct options *options, struct lab *lab);

int headless_scale(const struct options *options);
