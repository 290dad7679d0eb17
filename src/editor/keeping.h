/* Keeps the draft in its file; editor.h has the rest of its functions. */
#pragma once

#include "editor/state.h"

/* Reads the source, or makes its text, into the editor's draft. */
bool keeping_open(struct editor *editor, const struct editor_source *source, struct error *error);

enum contest_answer {
    CONTEST_KEEP_BOTH,
    CONTEST_TAKE_THEIRS,
    CONTEST_KEEP_MINE,
};

void keeping_answer(struct editor *editor, enum contest_answer answer);
