/* The levels under data/levels, embedded at build time, and the order in which they are played. */
#pragma once

#include "base/embedded_file.h"

#include <stdbool.h>
#include <string.h>

/* Level N is campaign_levels[N - 1]. The last is a secret one if its file's name says so. */
extern const struct embedded_file campaign_levels[];
extern const int campaign_level_count;

static inline bool campaign_is_secret(int number) {
    return number == campaign_level_count &&
           strstr(campaign_levels[number - 1].file_name, "-secret-") != NULL;
}

/* The one that the ending follows. */
static inline int campaign_last_level(void) {
    return campaign_level_count - campaign_is_secret(campaign_level_count);
}

/* Where an exit of level `number` leads; 0 for the ending. The secret level leads on from the level
 * that has a secret exit, which it finds by parsing them. */
int campaign_next_level(int number, bool by_secret_exit);
