/* What the menus need to know of a pack's level that is not being played. */
#pragma once

#include "level/files.h"

struct level_summary {
    char name[sizeof((struct level *)NULL)->name];
    uint32_t layout;
};

/* It parses the level. */
struct level_summary level_summary_read(struct pack *pack, int number);
