/* Saving and loading games. An autosave is always a new file, so it replaces nothing, and two
 * instances need no lock. */
#pragma once

#include "app/loading/loaded_level.h"
#include "app/store/saves/save_list.h"

struct saves {
    const struct storage *storage;
    struct save_list list;
    int known_serial; /* any save above this was made by another instance while this one ran */
};

/* How a game stands towards its saves. */
struct save_mark {
    enum origin origin;
    int64_t played_ns; /* from 1970 */
    /* The save that it was last loaded from or stored in, if any, and its clock at the time. */
    struct file_name name;
    int serial;
    uint32_t clock;
    bool is_from_older_save; /* one that Continue would not have picked */
};

/* For a game that has just begun. */
struct save_mark save_mark_unsaved(enum origin origin);

/* The player is at this game now. */
void save_mark_played(struct save_mark *mark);

/* The game has changed by other means than a tick. */
void save_mark_changed(struct save_mark *mark);

void saves_open(struct saves *saves, const struct storage *storage);
void saves_close(struct saves *saves);

/* As the folder is now. It lasts until the next call of any function here. */
const struct save_list *saves_list(struct saves *saves);

bool saves_store(struct saves *saves, enum slot slot, const struct loaded_level *loaded,
                 struct save_mark *mark, struct error *error);

/* Adds the game to the history, unless it is saved already. */
bool saves_autosave(struct saves *saves, enum save_kind kind, const struct loaded_level *loaded,
                    struct save_mark *mark, struct error *error);

/* A started level, or NULL. `pack_path` is as for loaded_level_resume(). */
struct loaded_level *saves_load(struct saves *saves, const struct file_name *name,
                                const char *pack_path, struct save_mark *mark, struct error *error);
