/* Lays a texture on a face. It repeats every tile, up and down from the face's `base_z`. */
#pragma once

#include "render/patch.h"

/* `hits` holds values for `lanes` only. */
void wall_map(struct upright *upright, const struct frame *frame, const struct face *face,
              const struct hit *hits, struct lanes lanes);
