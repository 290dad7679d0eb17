/* All that is kept for the player: settings, progress, saved games and endless runs. */
#pragma once

#include "app/store/progress.h"
#include "app/store/runs.h"
#include "app/store/saves/saves.h"
#include "app/store/settings.h"

/* It must stay where it is. */
struct profile {
    struct storage storage;
    struct settings settings;
    struct settings stored_settings; /* as last read or written */
    struct progress progress;        /* in the pack that profile_use_pack() was last given */
    char progress_stem[24];          /* of its file */
    struct saves saves;
    struct runs runs; /* empty until they are refreshed */
};

void profile_open(struct profile *profile, struct notices *notices,
                  const struct keep_alive *keep_alive);
void profile_close(struct profile *profile);

/* The settings alone, for a look that must change no file. Problems with them go unreported. */
struct settings profile_peek_settings(void);

/* Writes what has changed, if anything. Edits made to the file meanwhile are kept, and taken up. */
void profile_store_settings(struct profile *profile);

/* Reads the progress in that pack, unless that is what is held already. */
void profile_use_pack(struct profile *profile, const struct pack *pack);

/* As progress_record(), and stores it. */
bool profile_record_finish(struct profile *profile, struct level_layout level, int next_number,
                           enum difficulty difficulty, const struct tally *tally);
