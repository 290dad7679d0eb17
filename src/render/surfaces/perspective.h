/* What each row and column of the frame looks at. It holds for as long as the view keeps its size,
 * zoom and pitch, however the camera moves or turns. */
#pragma once

#include "render/frame.h"

enum {
    ROW_DEPTH_BITS = 24
};

struct perspective {
    int64_t row_depths[MAX_FRAME_HEIGHT]; /* of a surface one tile above or below the eye */
    angle column_bearings[MAX_FRAME_WIDTH + LANES]; /* from the heading */
    fixed focal;
    int horizon, width, height;
};

void perspective_update(struct perspective *perspective, const struct frame *frame);
