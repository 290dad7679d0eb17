/* Acts on what pads do apart from playing: coming, going, and being set up. */
#pragma once

#include "app/flow/flow.h"

/* These two say whether the picture may have changed. */
bool route_pad_event(struct flow *flow, const struct pad_event *event);
bool follow_pad_hold(struct flow *flow, int64_t now_ns);

/* When follow_pad_hold() is next due, or INT64_MAX. */
int64_t pad_hold_deadline(const struct flow *flow);

/* For when the console goes away, which closes every pad. */
void forget_pads(struct flow *flow);

/* False unless the set-up page is open, which takes all input. */
bool route_input_to_pad_setup(struct flow *flow, const struct user_input *event, int control);
