/* The panorama: it turns with the view, and nothing else moves it. */
#pragma once

#include "render/patch.h"

/* `column` is that of the bundle's first lane. */
void sky_add(const struct patch_site *site, const struct frame *frame, struct window window,
             int column);
