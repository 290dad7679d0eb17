/* The terminal as a display: coloured half blocks on the alternate screen. */
#include "platform/display/backend.h"
#include "platform/display/terminal/cell_grid.h"
#include "platform/display/terminal/link.h"
#include "platform/display/terminal/palette.h"
#include "platform/input/terminal/terminal_keys.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    FRAMES_PER_SECOND = 30, /* a moving picture is some 30 bytes a cell for a terminal to parse */
    DEFAULT_COLUMNS = 80,   /* serial lines and some containers report no size */
    DEFAULT_ROWS = 24,
    MAX_COLUMNS = 1024,
    MAX_ROWS = 512,
};

/* The alternate screen, no cursor, and no wrapping, so that the last cell cannot scroll. Key
 * reports belong to the screen that they were asked for on. */
static const char enter_bytes[] = "\033[?1049h\033[?25l\033[?7l\033[0m" TERMINAL_KEYS_REPORTS_ON;

/* The screen is cleared for terminals that have no alternate one, such as the Linux console. */
const char terminal_restore_bytes[] =
    "\033[?2026l" TERMINAL_KEYS_REPORTS_OFF "\033[0m\033[H\033[J\033[?7h\033[?25h\033[?1049l";

struct terminal_display {
    struct display base;
    struct terminal_link link;
    struct surface frame;
    struct cell_grid grid;
    char *output;
    enum display_colours colours; /* auto: 256 until the terminal says that it has more */
    struct palette palette;
};

static int sane_side(int reported, int usual, int most) {
    return reported == 0 ? usual : reported < most ? reported : most;
}

static void free_buffers(struct terminal_display *terminal) {
    surface_destroy(&terminal->frame);
    cell_grid_destroy(&terminal->grid);
    free(terminal->output);
    terminal->output = NULL;
}

/* Also forgets what is on the screen. No frame may be on its way. */
static bool follow_size(struct terminal_display *terminal, struct error *error) {
    struct winsize size = {0};
    ioctl(terminal->link.fd, TIOCGWINSZ, &size);
    int columns = sane_side(size.ws_col, DEFAULT_COLUMNS, MAX_COLUMNS);
    int rows = sane_side(size.ws_row, DEFAULT_ROWS, MAX_ROWS);
    struct display_info *info = &terminal->base.info;
    info->width = columns * LABEL_CELL_WIDTH;
    info->height = rows * LABEL_CELL_HEIGHT;
    terminal->base.size_is_stale = false;

    free_buffers(terminal);
    if (cell_grid_create(&terminal->grid, columns, rows)) {
        terminal->output = malloc(cell_grid_max_bytes(&terminal->grid));
    }
    if (terminal->output == NULL) {
        return error_set(error, "out of memory for a %dx%d terminal", columns, rows);
    }
    return surface_create(&terminal->frame, info->width, info->height, error);
}

static bool terminal_is_busy(const struct display *display) {
    return ((const struct terminal_display *)display)->link.unsent_bytes > 0;
}

static bool flush(struct terminal_display *terminal, struct error *error) {
    return terminal_link_flush(&terminal->link) ||
           error_set(error, "cannot write to the terminal: %s", strerror(errno));
}

static bool terminal_begin_frame(struct display *display, int scale, struct surface *frame,
                                 struct error *error) {
    (void)scale, (void)error;
    *frame = ((struct terminal_display *)display)->frame;
    return true;
}

/* A write that fails is left unsent, for the next dispatch to report after the hang-up's signal. */
static bool terminal_end_frame(struct display *display, const struct labels *labels,
                               struct error *error) {
    struct terminal_display *terminal = (struct terminal_display *)display;
    (void)error;
    cell_grid_compose(&terminal->grid, &terminal->frame, labels);
    if (terminal->colours == COLOURS_256 ||
        (terminal->colours == COLOURS_AUTO && !display->has_24_bit_colour)) {
        cell_grid_reduce(&terminal->grid, &terminal->palette);
    }
    terminal->link.unsent = terminal->output;
    terminal->link.unsent_bytes = cell_grid_encode(&terminal->grid, terminal->output);
    terminal_link_flush(&terminal->link);
    return true;
}

static bool is_due_to_resize(const struct display *display) {
    return display->size_is_stale && !display->is_suspended && !terminal_is_busy(display);
}

static int terminal_prepare_poll(const struct display *display, struct pollfd *fds,
                                 int64_t *deadline_ns) {
    const struct terminal_display *terminal = (const struct terminal_display *)display;
    if (is_due_to_resize(display) || display->needs_redraw) {
        deadline_lower(deadline_ns, 0);
    }
    fds[0] = (struct pollfd){.fd = terminal->link.fd, .events = POLLOUT};
    return terminal_is_busy(display) ? 1 : 0;
}

static bool terminal_dispatch(struct display *display, const struct pollfd *fds, int count,
                              int64_t now_ns, struct error *error) {
    struct terminal_display *terminal = (struct terminal_display *)display;
    (void)now_ns;
    if (count > 0 && fds[0].revents != 0 && !flush(terminal, error)) {
        return false;
    }
    if (!is_due_to_resize(display)) {
        return true;
    }
    display->needs_redraw = true;
    return follow_size(terminal, error);
}

static void terminal_suspend(struct display *display) {
    terminal_link_interrupt(&((struct terminal_display *)display)->link, terminal_restore_bytes);
}

static bool terminal_resume(struct display *display, struct error *error) {
    struct terminal_display *terminal = (struct terminal_display *)display;
    if (!follow_size(terminal, error)) {
        return false;
    }
    terminal_link_interrupt(&terminal->link, enter_bytes);
    return true;
}

static void terminal_destroy(struct display *display) {
    struct terminal_display *terminal = (struct terminal_display *)display;
    free_buffers(terminal);
    free(terminal);
}

static const struct display_ops terminal_ops = {
    .is_busy = terminal_is_busy,
    .begin_frame = terminal_begin_frame,
    .end_frame = terminal_end_frame,
    .prepare_poll = terminal_prepare_poll,
    .dispatch = terminal_dispatch,
    .suspend = terminal_suspend,
    .resume = terminal_resume,
    .destroy = terminal_destroy,
};

/* screen and tmux pass on the variables of whatever terminal they were started from, and screen
 * would print the question. */
static enum display_colours guess_colours(void) {
    const char *type = getenv("TERM");
    const char *depth = getenv("COLORTERM");
    if (getenv("STY") != NULL || getenv("TMUX") != NULL ||
        (type != NULL && (strncmp(type, "screen", 6) == 0 || strncmp(type, "tmux", 4) == 0))) {
        return COLOURS_256;
    }
    bool is_sure =
        depth != NULL && (strcmp(depth, "truecolor") == 0 || strcmp(depth, "24bit") == 0);
    return is_sure ? COLOURS_24_BIT : COLOURS_AUTO;
}

struct display *terminal_display_open(const struct display_request *request,
                                      struct display_failure *failure) {
    if (!isatty(request->terminal_fd)) {
        error_set(display_fail_with(failure, DISPLAY_ABSENT),
                  "there is no terminal to draw in; run it from one, or use --screenshot");
        return NULL;
    }
    struct terminal_display *terminal = calloc(1, sizeof *terminal);
    if (terminal == NULL) {
        error_set(display_fail_with(failure, DISPLAY_BROKEN), "out of memory");
        return NULL;
    }
    terminal->base.ops = &terminal_ops;
    terminal->base.info = (struct display_info){.kind = DISPLAY_TERMINAL,
                                                .refresh_ns = NS_PER_SECOND / FRAMES_PER_SECOND,
                                                .name = "the terminal"};
    terminal->link.fd = request->terminal_fd;
    if (!terminal_resume(&terminal->base, display_fail_with(failure, DISPLAY_BROKEN))) {
        terminal_destroy(&terminal->base);
        return NULL;
    }
    enum display_colours asked = request->options->colours;
    terminal->colours = asked != COLOURS_AUTO ? asked : guess_colours();
    if (terminal->colours == COLOURS_AUTO) {
        terminal_link_interrupt(&terminal->link, TERMINAL_COLOUR_QUESTION);
    }
    return &terminal->base;
}
