/* The levels under data/levels, embedded at build time. */
#pragma once

#include <stddef.h>

struct campaign_level {
    const char *file_name; /* for messages, such as "01-loading-dock.level" */
    const char *text;      /* for level_parse */
    size_t length;
};

/* Level N of the campaign is campaign_levels[N - 1]. */
extern const struct campaign_level campaign_levels[];
extern const int campaign_level_count;
