#include "platform/input/pad/axis.h"

#include "base/clock.h"

#include <linux/input.h>
#include <stdlib.h>

#define STILL_NS NS_PER_SECOND

enum {
    MIN_DEAD_ZONE = FIXED(15, 100),
    MAX_DEAD_ZONE = FIXED_HALF,
    JITTER = FIXED(4, 100),
    NEAR_END = FIXED(8, 10),
};

/* Of half the axis's range, at most 1 either way. */
static fixed share_of_half_range(const struct input_absinfo *info, int64_t twice_amount) {
    if (info->maximum <= info->minimum) {
        return 0;
    }
    int64_t share = twice_amount * FIXED_ONE / ((int64_t)info->maximum - info->minimum);
    return llabs(share) <= FIXED_ONE ? (fixed)share : share < 0 ? -FIXED_ONE : FIXED_ONE;
}

fixed pad_axis_position(const struct input_absinfo *info) {
    return share_of_half_range(info, 2 * (int64_t)info->value - info->minimum - info->maximum);
}

void pad_axis_init(struct pad_axis *axis, const struct input_absinfo *info) {
    fixed flat = share_of_half_range(info, 2 * (int64_t)info->flat);
    *axis = (struct pad_axis){.position = pad_axis_position(info),
                              .opening_position = pad_axis_position(info),
                              .dead_zone = int_clamp(flat, MIN_DEAD_ZONE, MAX_DEAD_ZONE)};
}

static bool is_near(const struct pad_axis *axis, fixed position, fixed place) {
    return abs(position - place) <= axis->dead_zone;
}

static bool is_at_end(fixed position) {
    return abs(position) >= NEAR_END;
}

/* What was taken for its rest may have been a push. A pedal passes through the centre too, but
 * does not keep still there; and what rests at the centre is sprung, however long it is held. */
static void correct_rest(struct pad_axis *axis, fixed position, int64_t now_ns) {
    bool was_still = now_ns - axis->still_since_ns >= STILL_NS;
    if (was_still && is_near(axis, axis->still_position, axis->usual_rest)) {
        axis->rest = is_near(axis, axis->rest, 0) ? axis->rest : axis->usual_rest;
        axis->may_be_first_push = false;
    } else if (axis->may_be_first_push && position == axis->opening_position) {
        axis->rest = position;
        axis->may_be_first_push = false;
    }
    /* A switch is back at its next report, but a trigger takes many. */
    axis->may_be_first_push &= is_at_end(axis->opening_position);
}

void pad_axis_move(struct pad_axis *axis, fixed position, enum axis_trust trust, int64_t now_ns) {
    if (axis->is_heard && trust != TRUST_NOTHING) {
        correct_rest(axis, position, now_ns);
    } else if (trust == TRUST_OPENING && is_at_end(position) &&
               is_near(axis, axis->opening_position, axis->usual_rest)) {
        axis->rest = axis->opening_position;
    } else {
        axis->rest = position;
        axis->may_be_first_push =
            trust != TRUST_NOTHING && (is_at_end(position) || is_at_end(axis->opening_position));
    }
    if (!axis->is_heard || abs(position - axis->still_position) > JITTER) {
        axis->still_position = position;
        axis->still_since_ns = now_ns;
    }
    axis->position = position;
    axis->is_heard = true;
}

/* 0 at the source's start, and 1 at its end. */
static fixed along(struct pad_source source, fixed position) {
    fixed share = (position * AXIS_END - fixed_from_int(source.from)) / (source.to - source.from);
    return int_clamp(share, 0, FIXED_ONE);
}

fixed pad_axis_travel(const struct pad_axis *axis, struct pad_source source) {
    return axis->is_heard ? int_max(0, along(source, axis->position) - along(source, axis->rest))
                          : 0;
}

/* What rests at an end is a pedal or a throttle, which may be left at the other end. */
fixed pad_axis_tilt(const struct pad_axis *axis, struct pad_source source) {
    fixed beyond = pad_axis_travel(axis, source) - axis->dead_zone;
    if (beyond <= 0 || (source.from == 0 && is_at_end(axis->rest))) {
        return 0;
    }
    return fixed_div(beyond, FIXED_ONE - along(source, axis->rest) - axis->dead_zone);
}

struct pad_source pad_axis_nearest_source(const struct pad_axis *axis, int index) {
    if (abs(axis->rest) > FIXED_HALF) {
        int from = axis->rest < 0 ? -AXIS_END : AXIS_END;
        return pad_axis_source(index, from, -from);
    }
    return pad_axis_source(index, 0, axis->position < 0 ? -AXIS_END : AXIS_END);
}
