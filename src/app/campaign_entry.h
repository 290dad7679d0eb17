/* What the menus need to know of a level of the campaign that is not being played. */
#pragma once

#include "level/level.h"

struct campaign_entry {
    char name[sizeof((struct level *)NULL)->name];
    uint32_t layout;
};

/* It parses the level. */
struct campaign_entry campaign_entry_read(int number);
