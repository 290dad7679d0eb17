/* What the sheets offer. */
#pragma once

#include "editor/draft.h"
#include "editor/panels/picker.h"

/* Where the built-in ones are. */
static inline const char *built_in_folder_for(enum picture_source source) {
    return source == PICTURE_SKY ? "skies" : source == PICTURE_SIGN ? "pictures" : "textures";
}

/* Each puts the user's own first. `source` is a texture, a sign or a sky. */
void sheet_list_textures(struct picker *picker, struct draft *draft, enum picture_source source);
void sheet_list_things(struct picker *picker, struct draft *draft);
void sheet_list_lights(struct picker *picker);
