/* The panorama: it turns with the view, and nothing else moves it. */
#pragma once

#include "render/patch.h"

/* Lists the sky like a ceiling, so that the patches of neighbouring beams join. */
void sky_add(const struct patch_site *site, const struct frame *frame, struct window window);

/* For a patch that sky_add() listed. `column` is that of its first lane. */
void sky_map(struct patch *patch, const struct frame *frame, int column);
