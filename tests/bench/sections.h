/* Each section measures one thing and prints its rows. False means that it could not measure. */
#pragma once

#include "base/error.h"

/* frames.c */
bool section_typical(struct error *error);
bool section_baseline(struct error *error);
bool section_xray(struct error *error);
bool section_sizes(struct error *error);
bool section_flat(struct error *error);
bool section_map(struct error *error);

/* campaign.c */
bool section_campaign(struct error *error);

/* tick.c */
bool section_tick(struct error *error);

/* footprint.c */
bool section_start(struct error *error);
bool section_memory(struct error *error);

/* large_map.c */
bool section_load(struct error *error);
