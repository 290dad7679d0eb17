/* Opens what is to be edited, and decides which file the changes go to. */
#pragma once

#include "editor/state.h"

/* Reads the source, or makes its text, into the editor's draft. */
bool source_open(struct editor *editor, const struct editor_source *source, struct error *error);
