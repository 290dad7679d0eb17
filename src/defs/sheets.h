/* The list of the pictures that definitions name. */
#pragma once

#include "defs/defs.h"

/* Makes it afresh, and tells each definition its place in it. */
void sheets_list(struct defs *defs);

/* For a thing that has been added since. */
void sheets_add_thing(struct defs *defs, struct thing_def *thing);
