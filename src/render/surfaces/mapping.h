/* Lays textures on the walls, decals and sky that a panel has listed. That waits until tracing
 * ends, since until then a patch may still be joined by its neighbours. */
#pragma once

#include "render/patch.h"

/* Readies the patches, whose panel starts at column `left`, for the kernels. */
void patches_map(struct patches *patches, const struct frame *frame, int left);
