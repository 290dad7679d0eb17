/* Copying and pasting; see shapes.h. */
#pragma once

#include "editor/draft.h"

struct clipboard {
    struct description *cells; /* free() them */
    int width, height;
};

bool tool_copy(struct draft *draft, struct rect area, struct clipboard *clipboard,
               struct error *error);

/* With its north-west corner at (x, y). The start stays where it is, and outside ground is not
 * pasted. */
bool tool_paste(struct draft *draft, const struct clipboard *clipboard, int x, int y,
                struct error *error);
