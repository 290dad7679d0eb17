/* A draft's level made ready to draw. After a change it keeps every texture that it has, and bakes
 * light only near what differs. All zero is empty. */
#pragma once

#include "editor/draft.h"
#include "render/scene.h"

struct preview {
    const struct level *level;
    struct world world;
    struct texture_set textures;
    struct lightmap *lightmap;
};

enum texture_loading {
    TEXTURES_NEW_ONES_CHECKED, /* one that cannot be loaded is a failure */
    TEXTURES_NEW_ONES,         /* here and below it is drawn grey, and gets a note */
    TEXTURES_ALL_AFRESH,
};

/* Call it before the draft's change is committed. A failure leaves the preview as it was. */
bool preview_update(struct preview *preview, struct draft *draft, enum texture_loading loading,
                    struct error *error);
void preview_destroy(struct preview *preview);
