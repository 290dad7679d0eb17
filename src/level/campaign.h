/* The files of data/levels, embedded at build time. They are the built-in pack; see pack/pack.h. */
#pragma once

#include "base/embedded_file.h"

extern const struct embedded_file campaign_manifests[]; /* just the one */

/* In the manifest's order. */
extern const struct embedded_file campaign_levels[];
extern const int campaign_level_count;
