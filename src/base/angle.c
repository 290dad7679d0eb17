#include "base/angle.h"

#include "base/tables.h"

#include <stdlib.h>

int32_t angle_sin_q30(angle value) {
    angle in_half = value & (ANGLE_HALF_TURN - 1);
    angle in_quarter = in_half > ANGLE_QUARTER_TURN ? ANGLE_HALF_TURN - in_half : in_half;
    int32_t magnitude = table_interpolate(sine_table, in_quarter);
    return value < ANGLE_HALF_TURN ? magnitude : -magnitude;
}

static angle arctangent(int64_t smaller, int64_t larger) {
    uint32_t ratio = larger == 0 ? 0 : (uint32_t)((smaller << 30) / larger);
    return (angle)table_interpolate(arctangent_table, ratio);
}

angle angle_of(fixed dx, fixed dy) {
    int64_t east = llabs(dx);
    int64_t north = llabs(dy);
    angle heading =
        east <= north ? arctangent(east, north) : ANGLE_QUARTER_TURN - arctangent(north, east);
    if (dy > 0) {
        heading = ANGLE_HALF_TURN - heading;
    }
    return dx < 0 ? -heading : heading;
}
