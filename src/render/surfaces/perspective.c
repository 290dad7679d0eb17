#include "render/surfaces/perspective.h"

#include <stdlib.h>

void perspective_update(struct perspective *perspective, const struct frame *frame) {
    const struct projection *projection = &frame->view.projection;
    bool has_zoomed = perspective->focal != projection->focal;
    if (has_zoomed || perspective->width != projection->width) {
        for (int column = 0; column < projection->width + LANES; column++) {
            fixed offset = (2 * column + 1 - projection->width) * FIXED_HALF;
            perspective->column_bearings[column] = angle_of(offset, -projection->focal);
        }
    }
    if (has_zoomed || perspective->horizon != frame->horizon_half_rows ||
        perspective->height != projection->height) {
        for (int y = 0; y < projection->height; y++) {
            int half_rows = int_max(abs(2 * y + 1 - frame->horizon_half_rows), 1);
            perspective->row_depths[y] =
                ((int64_t)projection->focal << (ROW_DEPTH_BITS - FIXED_BITS + 1)) / half_rows;
        }
    }
    perspective->focal = projection->focal;
    perspective->horizon = frame->horizon_half_rows;
    perspective->width = projection->width;
    perspective->height = projection->height;
}
