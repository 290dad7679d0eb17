/* One axis of a pad, measured from wherever it rests, so that it does nothing until it is touched.
 * Positions run from -1 to 1. */
#pragma once

#include "base/fixed.h"
#include "platform/input/pad/layout.h"

struct input_absinfo;

struct pad_axis {
    fixed position; /* until it is heard, what the kernel gave: usually a meaningless 0 */
    fixed dead_zone;
    fixed usual_rest; /* according to the layout */
    fixed rest;
    bool is_heard;
    fixed opening_position;
    bool may_be_first_push; /* if so, it will come back to `opening_position` */
    fixed still_position;
    int64_t still_since_ns;
};

/* How much the kernel's value at opening is worth, when an axis is first heard. */
enum axis_trust {
    TRUST_NOTHING, /* the pad is saying where everything is: even a heard axis takes a new rest */
    TRUST_HEARD,
    TRUST_OPENING, /* if it is the usual rest */
};

void pad_axis_init(struct pad_axis *axis, const struct input_absinfo *info);
fixed pad_axis_position(const struct input_absinfo *info);
void pad_axis_move(struct pad_axis *axis, fixed position, enum axis_trust trust, int64_t now_ns);

/* How far it has been pushed along `source`, as a share of that: 0 at rest. */
fixed pad_axis_travel(const struct pad_axis *axis, struct pad_source source);

/* The same for one direction of a stick: 0 within the dead zone, and 1 at the end. */
fixed pad_axis_tilt(const struct pad_axis *axis, struct pad_source source);

/* The source that its present position lies on, for an axis that is number `index`. */
struct pad_source pad_axis_nearest_source(const struct pad_axis *axis, int index);
