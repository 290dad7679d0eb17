/* Keeps the draft in its file; editor.h has the rest of its functions. */
#pragma once

#include "editor/state.h"

/* Writes the draft to a file. */
enum store_result saving_store(struct editor *editor, struct level_file *file, struct error *error);

/* Names a new file in the spare folder. */
bool saving_name_spare_copy(const struct saving *saving, struct level_file *copy, const char *like,
                            struct error *error);

enum conflict_answer {
    CONFLICT_KEEP_BOTH,
    CONFLICT_TAKE_THEIRS,
    CONFLICT_KEEP_MINE,
};

void conflict_resolve(struct editor *editor, enum conflict_answer answer);
