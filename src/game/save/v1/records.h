/* From version 1's lines of numbers to named records. */
#pragma once

#include "level/level.h"

uint32_t v1_read_fingerprint(struct span text);

/* Unless the save was made on this very level, it prints only the options and the player. False if
 * a line does not fit the level. */
bool v1_print_records(struct span text, const struct level *level, bool is_same_level,
                      FILE *stream);
