/* The small picture of an item on a sheet. */
#pragma once

#include "editor/draft.h"
#include "editor/panels/picker.h"

/* Leaves an item whose picture cannot be read without one. `side` is the most texels across. */
void thumbnail_load(struct item *item, const struct draft *draft, int side);
