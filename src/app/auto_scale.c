#include "app/auto_scale.h"

#include "base/clock.h"
#include "base/fixed.h"

#define WINDOW_NS (NS_PER_SECOND / 2)
#define CALM_NS (5 * NS_PER_SECOND)
#define LIGHT_CALM_NS (15 * NS_PER_SECOND) /* longer, as a change of light is more noticeable */

enum {
    MIN_WINDOW_FRAMES = 6, /* so that one stall, however long, changes nothing */
    MISSED_PERCENT = 30,   /* of a window's frames */
    BUDGET_PERCENT = 92,   /* of the refresh period; the rest is for waking up and flipping */
    CALM_PERCENT = 65,
    MAX_FAILURES = 2,
    MIN_LONG_SIDE = 320, /* pixels: what the menus need */
    MIN_SHORT_SIDE = 200,
    FULL_LIGHT_PIXELS = 640 * 360, /* the fewest that are worth keeping full light for */
    FULL_LIGHT_PERCENT = 200,      /* of the work with simple light, without vector kernels */
};

static int pixels_at(const struct display_info *display, int scale) {
    return side_at_scale(display->width, scale) * side_at_scale(display->height, scale);
}

static int find_simple_from(const struct auto_scale *control, const struct display_info *display,
                            bool is_scale_chosen) {
    for (int scale = control->finest; scale < control->coarsest; scale++) {
        if (pixels_at(display, scale + 1) < FULL_LIGHT_PIXELS) {
            return scale;
        }
    }
    /* With no coarser scale to go to, a picture of about that size counts too. */
    int most = is_scale_chosen ? FULL_LIGHT_PIXELS : FULL_LIGHT_PIXELS * 3 / 2;
    return pixels_at(display, control->coarsest) <= most ? control->coarsest : 0;
}

struct auto_scale auto_scale_make(const struct display_info *display, int chosen_scale,
                                  bool may_simplify_light) {
    int room = int_min(int_max(display->width, display->height) / MIN_LONG_SIDE,
                       int_min(display->width, display->height) / MIN_SHORT_SIDE);
    struct auto_scale control = {
        .finest = chosen_scale > 0 ? chosen_scale : 1,
        .coarsest = chosen_scale > 0 ? chosen_scale : int_clamp(room, 1, DISPLAY_MAX_SCALE),
        .refresh_ns = display->refresh_ns,
    };
    if (display->kind == DISPLAY_TERMINAL) {
        control.finest = control.coarsest = 1;
    } else if (may_simplify_light) {
        control.simple_from = find_simple_from(&control, display, chosen_scale > 0);
    }
    control.scale = control.finest;
    return control;
}

static void step_down(struct auto_scale *control) {
    control->calm_ns = 0;
    if (control->scale == control->simple_from && !control->simple_light) {
        control->simple_light = true;
        control->light_failures++;
    } else if (control->scale < control->coarsest) {
        control->failures[control->scale++]++;
    }
}

/* Supposes that all of the work grows with the pixels drawn, which is the worst case. */
static bool finer_would_fit(const struct auto_scale *control, int64_t work_ns) {
    int scale = control->scale;
    int finer = scale - 1;
    return finer >= control->finest && control->failures[finer] < MAX_FAILURES &&
           work_ns * scale * scale / (finer * finer) < control->refresh_ns * CALM_PERCENT / 100;
}

static bool is_light_next(const struct auto_scale *control) {
    return control->simple_light && control->scale == control->simple_from;
}

static bool step_up_would_fit(const struct auto_scale *control, int64_t work_ns) {
    if (!is_light_next(control)) {
        return finer_would_fit(control, work_ns);
    }
    return control->light_failures < MAX_FAILURES &&
           work_ns * FULL_LIGHT_PERCENT < control->refresh_ns * CALM_PERCENT;
}

static void step_up(struct auto_scale *control) {
    control->calm_ns = 0;
    if (is_light_next(control)) {
        control->simple_light = false;
    } else {
        control->scale--;
    }
}

bool auto_scale_update(struct auto_scale *control, int64_t work_ns) {
    int64_t frame_ns = work_ns > control->refresh_ns ? work_ns : control->refresh_ns;
    control->calm_ns = step_up_would_fit(control, work_ns) ? control->calm_ns + frame_ns : 0;
    control->window.frames++;
    control->window.missed += work_ns > control->refresh_ns * BUDGET_PERCENT / 100;
    control->window.elapsed_ns += frame_ns;
    if (control->window.elapsed_ns < WINDOW_NS || control->window.frames < MIN_WINDOW_FRAMES) {
        return false;
    }

    bool is_missing = control->window.missed * 100 >= control->window.frames * MISSED_PERCENT;
    control->window.frames = control->window.missed = 0;
    control->window.elapsed_ns = 0;
    if (is_missing) {
        step_down(control);
    } else if (control->calm_ns >= (is_light_next(control) ? LIGHT_CALM_NS : CALM_NS)) {
        step_up(control);
    }
    return is_missing;
}
