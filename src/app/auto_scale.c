#include "app/auto_scale.h"

#include "base/clock.h"
#include "base/fixed.h"

#define WINDOW_NS (NS_PER_SECOND / 2)
#define CALM_NS (5 * NS_PER_SECOND)

enum {
    MIN_WINDOW_FRAMES = 6, /* so that one stall, however long, changes nothing */
    MISSED_PERCENT = 30,   /* of a window's frames */
    BUDGET_PERCENT = 92,   /* of the refresh period; the rest is for waking up and flipping */
    CALM_PERCENT = 65,
    MAX_FAILURES = 2,
    MIN_LONG_SIDE = 320, /* pixels: what the menus need */
    MIN_SHORT_SIDE = 200,
};

struct auto_scale auto_scale_make(const struct display_info *display, int chosen_scale) {
    int room = int_min(int_max(display->width, display->height) / MIN_LONG_SIDE,
                       int_min(display->width, display->height) / MIN_SHORT_SIDE);
    struct auto_scale control = {
        .finest = chosen_scale > 0 ? chosen_scale : 1,
        .coarsest = chosen_scale > 0 ? chosen_scale : int_clamp(room, 1, DISPLAY_MAX_SCALE),
        .refresh_ns = display->refresh_ns,
    };
    if (display->kind == DISPLAY_TERMINAL) {
        control.finest = control.coarsest = 1;
    }
    control.scale = control.finest;
    return control;
}

static void go_coarser(struct auto_scale *control) {
    control->calm_ns = 0;
    if (control->scale < control->coarsest) {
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

bool auto_scale_update(struct auto_scale *control, int64_t work_ns) {
    int64_t frame_ns = work_ns > control->refresh_ns ? work_ns : control->refresh_ns;
    control->calm_ns = finer_would_fit(control, work_ns) ? control->calm_ns + frame_ns : 0;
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
        go_coarser(control);
    } else if (control->calm_ns >= CALM_NS) {
        control->calm_ns = 0;
        control->scale--;
    }
    return is_missing;
}
