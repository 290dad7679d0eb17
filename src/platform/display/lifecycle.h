/* The side of a display that the console sees: taking it, waiting on it and giving it back. */
#pragma once

#include "platform/display.h"
#include "platform/display/recovery.h"

#include <poll.h>

enum {
    DISPLAY_MAX_POLL_FDS = 2
};

/* When several devices fail, the latest in this list is the one reported. */
enum display_obstacle {
    DISPLAY_ABSENT,     /* no such device, or no monitor on it */
    DISPLAY_FORBIDDEN,  /* no permission to open it */
    DISPLAY_BROKEN,     /* it is there, but the driver refused */
    DISPLAY_HELD,       /* a desktop or boot splash is master: do not go on to fbdev */
    DISPLAY_BAD_OPTION, /* --device, --connector or --mode names something that is not there */
};

struct display_failure {
    enum display_obstacle obstacle;
    struct error error;
};

struct display_request {
    const struct display_options *options; /* `kind` is ignored; the strings outlive the display */
    const char *device_folder;             /* "/dev" */
    /* Writable, and open for as long as the display is. Its flags and modes are never changed.
     * For a terminal, where to draw; for fbdev, the VT whose cursor to hide, or -1. */
    int terminal_fd;
    const char *sysfs_folder; /* "/sys"; it outlives the display */
};

/* `kind` is not DISPLAY_AUTO. NULL, with nothing changed, on failure. */
struct display *display_open(enum display_kind kind, const struct display_request *request,
                             struct display_failure *failure);

/* Suspends first, if need be. NULL is allowed. */
void display_close(struct display *display);

/* Finishes the last frame, puts the text back and drops master. Harmless when suspended. */
void display_suspend(struct display *display);

/* Takes master and sets the mode; the caller then redraws. On failure (a desktop that has not let
 * go yet) the display stays suspended, and the call may be repeated. Harmless when running. */
bool display_resume(struct display *display, struct error *error);

/* Fills up to DISPLAY_MAX_POLL_FDS of `fds`, returns how many, and lowers `*deadline_ns`. */
int display_prepare_poll(const struct display *display, struct pollfd *fds, int64_t *deadline_ns);

enum display_news {
    DISPLAY_NO_NEWS,
    DISPLAY_NEEDS_REDRAW, /* it changed size or lost its picture */
    DISPLAY_LOST,         /* for good; `error` says why */
};

/* Call after every poll, with the descriptors that display_prepare_poll() filled in. */
enum display_news display_dispatch(struct display *display, const struct pollfd *fds, int count,
                                   int64_t now_ns, struct error *error);

/* Call on SIGWINCH, for any kind. A terminal's next dispatch follows it and asks for a redraw. */
void display_notice_resize(struct display *display);

/* Call once the terminal has said that it has 24-bit colour. Any kind takes it, however often. */
void display_notice_24_bit_colour(struct display *display);

/* What another process needs to bring the text back. It can change with a redraw or a resume. */
struct display_recovery display_recovery(const struct display *display);

/* What a fatal signal's handler must write to `terminal_fd` while a display of this kind is open
 * and not suspended. A constant string, empty for DRM. A terminal display turns key reports on and
 * off itself (see terminal_keys.h), and that is included here. */
const char *display_restore_bytes(enum display_kind kind);
