/* The stored files of endless runs: the table of those that have ended, and one for each that is
 * unfinished. That is a save under a name that the campaign's lists pass over. It is the run's own
 * name, so two instances need no lock. */
#pragma once

#include "app/loading/loaded_level.h"
#include "app/store/files/storage.h"
#include "app/store/run_table.h"

struct kept_run {
    struct file_name name; /* empty if there is none */
    struct run run;
};

/* As runs_refresh() or runs_end() last found them. */
struct runs {
    const struct storage *storage;
    struct run_table table;
    struct kept_run kept; /* the one that was played last */
};

static inline bool runs_have_kept(const struct runs *runs) {
    return runs->kept.name.text[0] != '\0';
}

/* Sets aside a kept run that is damaged, and removes one that the table shows to have ended. */
void runs_refresh(struct runs *runs);

/* Replaces what was kept of that run. */
bool runs_keep(struct runs *runs, const struct loaded_level *floor, struct error *error);

/* The kept run's floor, started. On failure it gives NULL, and tells the player. */
struct loaded_level *runs_load(struct runs *runs);

/* Puts the run in the table, unless it is there already, and removes what was kept of it. */
void runs_end(struct runs *runs, const struct loaded_level *floor);

/* The same for the kept run. One that cannot be loaded is set aside. */
void runs_end_kept(struct runs *runs);
