/* The packs that the player can choose among: the built-in one, the one that was named on the
 * command line, and those in packs/ of the player's data folder, then of the system's. */
#pragma once

#include "app/store/files/storage.h"

enum {
    MAX_LISTED_PACKS = 128
};

struct listed_pack {
    char *path; /* NULL for the built-in one */
    bool is_readable;
    uint32_t id;
    char name[64], author[64];
};

/* All zero is empty. */
struct pack_list {
    struct listed_pack packs[MAX_LISTED_PACKS];
    int count;
};

/* Opens each of them. `named_path` may be NULL. */
void pack_list_refresh(struct pack_list *list, const struct storage *storage,
                       const char *named_path);
void pack_list_destroy(struct pack_list *list);

/* Of the first with that id; NULL for none. */
const char *pack_list_find_path(const struct pack_list *list, uint32_t id);
