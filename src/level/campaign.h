/* The levels under data/levels, embedded at build time. */
#pragma once

#include "base/embedded_file.h"

/* Level N of the campaign is campaign_levels[N - 1]. */
extern const struct embedded_file campaign_levels[];
extern const int campaign_level_count;
