#include "platform/display/backend.h"

struct display *display_open(enum display_kind kind, const struct display_request *request,
                             struct display_failure *failure) {
    switch (kind) {
    case DISPLAY_DRM:
        return drm_display_open(request, failure);
    case DISPLAY_FBDEV:
        return fbdev_display_open(request, failure);
    default:
        return terminal_display_open(request, failure);
    }
}

const char *display_restore_bytes(enum display_kind kind) {
    switch (kind) {
    case DISPLAY_FBDEV:
        return fbdev_restore_bytes;
    case DISPLAY_TERMINAL:
        return terminal_restore_bytes;
    default:
        return "";
    }
}

struct display_recovery display_recovery(const struct display *display) {
    struct display_recovery recovery = {.kind = display->info.kind};
    if (display->ops->fill_recovery != NULL) {
        display->ops->fill_recovery(display, &recovery);
    }
    return recovery;
}

void display_close(struct display *display) {
    if (display != NULL) {
        display_suspend(display);
        display->ops->destroy(display);
    }
}

void display_suspend(struct display *display) {
    if (!display->is_suspended) {
        display->ops->suspend(display);
        display->is_suspended = true;
        display->is_resting = false;
    }
}

bool display_resume(struct display *display, struct error *error) {
    if (display->is_suspended && display->ops->resume(display, error)) {
        display->is_suspended = false;
    }
    return !display->is_suspended;
}

const struct display_info *display_info(const struct display *display) {
    return &display->info;
}

static bool is_busy(const struct display *display) {
    return display->ops->is_busy != NULL && display->ops->is_busy(display);
}

bool display_is_ready(const struct display *display) {
    return !display->is_suspended && !display->is_resting && !is_busy(display);
}

/* Without vblank only the clock limits the rate. It runs a touch fast, so that where there is a
 * vblank it always comes first, and it forgives no more than half a frame of lateness. */
static void schedule_next_frame(struct display *display) {
    int64_t period_ns = display->info.refresh_ns - display->info.refresh_ns / 256;
    int64_t now_ns = clock_now_ns();
    int64_t on_time_ns = display->next_frame_ns < now_ns ? display->next_frame_ns : now_ns;
    if (on_time_ns < now_ns - period_ns / 2) {
        on_time_ns = now_ns - period_ns / 2;
    }
    display->next_frame_ns = on_time_ns + period_ns;
    display->is_resting = true;
}

bool display_begin_frame(struct display *display, int scale, struct surface *frame,
                         struct error *error) {
    if (scale < 1 || scale > DISPLAY_MAX_SCALE) {
        return error_set(error, "a scale of %d is outside 1 to %d", scale, DISPLAY_MAX_SCALE);
    }
    schedule_next_frame(display);
    return display->ops->begin_frame(display, scale, frame, error);
}

bool display_end_frame(struct display *display, const struct labels *labels, struct error *error) {
    return display->ops->end_frame(display, labels, error);
}

void display_notice_slow_frames(struct display *display, int scale) {
    if (!display->is_suspended && display->ops->notice_slow_frames != NULL) {
        display->ops->notice_slow_frames(display, scale);
    }
}

int display_prepare_poll(const struct display *display, struct pollfd *fds, int64_t *deadline_ns) {
    if (display->needs_redraw) {
        deadline_lower(deadline_ns, 0);
    }
    if (display->is_resting && !is_busy(display)) {
        deadline_lower(deadline_ns, display->next_frame_ns);
    }
    return display->ops->prepare_poll ? display->ops->prepare_poll(display, fds, deadline_ns) : 0;
}

enum display_news display_dispatch(struct display *display, const struct pollfd *fds, int count,
                                   int64_t now_ns, struct error *error) {
    if (now_ns >= display->next_frame_ns) {
        display->is_resting = false;
    }
    if (display->ops->dispatch && !display->ops->dispatch(display, fds, count, now_ns, error)) {
        return DISPLAY_LOST;
    }
    enum display_news news = display->needs_redraw ? DISPLAY_NEEDS_REDRAW : DISPLAY_NO_NEWS;
    display->needs_redraw = false;
    return news;
}

void display_notice_24_bit_colour(struct display *display) {
    display->needs_redraw |= !display->has_24_bit_colour && display->info.kind == DISPLAY_TERMINAL;
    display->has_24_bit_colour = true;
}

void display_notice_resize(struct display *display) {
    display->size_is_stale = true;
}
