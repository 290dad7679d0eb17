/* The saves that the data folder holds, and what their names mean. */
#pragma once

#include "app/store/files/storage.h"
#include "game/save/header.h"

/* The places that the player saves in. Each save there replaces the one before. */
enum slot {
    SLOT_QUICK, /* plus an origin; each pack has its own of these */
    SLOT_FIRST_MANUAL = SLOT_QUICK + ORIGIN_COUNT,
    SLOT_COUNT = SLOT_FIRST_MANUAL + 4,
};

enum save_kind {
    SAVE_KEPT,      /* in a slot, or under a name of the player's own: it is never deleted */
    SAVE_AUTO,      /* this and the next make up the history */
    SAVE_ABANDONED, /* of a game left by a restart or a load, so not one to continue */
};

struct save_entry {
    struct file_name name;
    enum save_kind kind;
    enum save_status status;   /* SAVE_DAMAGED also stands for a file that cannot be read */
    struct save_header header; /* all zero unless readable */
    int64_t played_ns;         /* the file's date: when its game was last played */
    struct stat file;          /* to tell whether it needs reading again */
};

/* The latest first. All zero is empty. */
struct save_list {
    struct save_entry *entries;
    int count;
};

/* Reads only the files that have changed, and tells the player of those that it cannot use. A
 * failure leaves the list as it was. */
bool save_list_refresh(struct save_list *list, const struct storage *storage, struct error *error);
void save_list_destroy(struct save_list *list);

/* The next three return NULL for none. This one also finds a save that is not readable. */
const struct save_entry *save_list_find(const struct save_list *list, const char *name);
const struct save_entry *save_list_in_slot(const struct save_list *list, enum slot slot,
                                           uint32_t pack);
const struct save_entry *save_list_to_continue(const struct save_list *list, struct series series);

/* Never that of a newer release's save. */
struct file_name save_list_slot_name(const struct save_list *list, enum slot slot, uint32_t pack);

/* One that is not taken, and that no other process would choose at the same moment. */
struct file_name save_list_new_name(const struct save_list *list, enum save_kind kind, int serial);

static inline bool save_is_in_history(const struct save_entry *entry, struct series series) {
    return entry->status == SAVE_READABLE && entry->kind != SAVE_KEPT &&
           series_is_same(save_series(&entry->header), series);
}
