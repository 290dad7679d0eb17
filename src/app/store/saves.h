/* The slots that games are saved in. Every failure is reported through the storage's notices. */
#pragma once

#include "app/slow_load.h"
#include "app/store/save_file.h"
#include "app/store/storage.h"

enum slot {
    SLOT_AUTO,                             /* plus an origin */
    SLOT_QUICK = SLOT_AUTO + ORIGIN_COUNT, /* plus an origin */
    /* The campaign's autosave moves to one of these before a game that does not follow on from it
     * replaces it: to the first if it got at least as far as the one there. */
    SLOT_FURTHEST = SLOT_QUICK + ORIGIN_COUNT,
    SLOT_REPLACED,
    SLOT_FIRST_MANUAL,
    SLOT_COUNT = SLOT_FIRST_MANUAL + 4,
    SLOT_NONE = SLOT_COUNT,
};

struct save_list {
    enum load_result results[SLOT_COUNT];
    struct save_header headers[SLOT_COUNT];
};

const char *slot_label(enum slot slot);

void saves_list(const struct storage *storage, struct save_list *list);

static inline bool save_list_has(const struct save_list *list, enum slot slot) {
    return list->results[slot] == LOAD_DONE;
}

/* The one saved last among those of an origin, or SLOT_NONE. */
enum slot save_list_latest(const struct save_list *list, enum origin origin);

bool save_is_of_level(const struct save_header *header, struct level_source source);

bool saves_store(const struct storage *storage, enum slot slot, const struct loaded_level *loaded,
                 enum origin origin);

/* A started level, or NULL. */
struct loaded_level *saves_load(const struct storage *storage, enum slot slot,
                                struct keep_alive keep_alive, enum origin *origin);
