/* What a kind of display implements. Pacing and the suspended state are common, in display.c. */
#pragma once

#include "base/clock.h"
#include "platform/display/lifecycle.h"

#define DISPLAY_DEFAULT_REFRESH_NS (NS_PER_SECOND / 60)

/* The contracts are those of the display_ functions of the same names. */
struct display_ops {
    bool (*is_busy)(const struct display *display); /* optional: a frame is still on its way */
    bool (*begin_frame)(struct display *display, int scale, struct surface *frame,
                        struct error *error);
    bool (*end_frame)(struct display *display, const struct labels *labels, struct error *error);
    void (*notice_slow_frames)(struct display *display, int scale); /* optional */
    /* Optional, as a pair. `dispatch` returns false when the display is lost. */
    int (*prepare_poll)(const struct display *display, struct pollfd *fds, int64_t *deadline_ns);
    bool (*dispatch)(struct display *display, const struct pollfd *fds, int count, int64_t now_ns,
                     struct error *error);
    void (*suspend)(struct display *display);
    bool (*resume)(struct display *display, struct error *error);
    /* Optional. */
    void (*fill_recovery)(const struct display *display, struct display_recovery *recovery);
    void (*destroy)(struct display *display); /* called while suspended */
};

/* The first member of each kind's own structure. */
struct display {
    const struct display_ops *ops;
    struct display_info info;
    bool is_suspended;
    bool needs_redraw;
    bool size_is_stale;
    bool has_24_bit_colour; /* by the terminal's own word */
    bool is_resting;        /* until `next_frame_ns` */
    int64_t next_frame_ns;
};

struct display *drm_display_open(const struct display_request *request,
                                 struct display_failure *failure);
struct display *fbdev_display_open(const struct display_request *request,
                                   struct display_failure *failure);
struct display *terminal_display_open(const struct display_request *request,
                                      struct display_failure *failure);

extern const char fbdev_restore_bytes[];
extern const char terminal_restore_bytes[];

/* Records the obstacle, and returns the error for error_set() to fill in. */
static inline struct error *display_fail_with(struct display_failure *failure,
                                              enum display_obstacle obstacle) {
    failure->obstacle = obstacle;
    return &failure->error;
}
