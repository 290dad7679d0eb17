/* What the sheets offer, and the small picture of each. */
#pragma once

#include "editor/draft.h"
#include "editor/panels/picker.h"

/* Each puts the user's own first. `source` is a texture, a sign or a sky. */
void pictures_list_textures(struct picker *picker, struct draft *draft, enum picture_source source);
void pictures_list_things(struct picker *picker, struct draft *draft);
void pictures_list_lights(struct picker *picker);

/* Leaves an item whose picture cannot be read without one. `side` is the most texels across. */
void pictures_load(struct item *item, const struct draft *draft, int side);
