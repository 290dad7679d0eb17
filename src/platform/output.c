#include "platform/output.h"

#include "base/clock.h"
#include "platform/display/survey.h"
#include "platform/restore/restore.h"
#include "platform/vt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HELD_PATIENCE_MS = 4000,
    HELD_RETRY_MS = 100,
};

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

enum launch output_launch(const struct terminal *terminal) {
    if (terminal->vt_number) {
        return LAUNCH_ON_VT;
    }
    if (terminal_control_fd(terminal) < 0) {
        return LAUNCH_WITHOUT_TERMINAL;
    }
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") ? LAUNCH_ON_DESKTOP : LAUNCH_ON_PTY;
}

/* Its TERM is "linux" or whatever the user chose. */
bool output_is_under_kmscon(void) {
    const char *name = getenv("COLORTERM");
    return (name && strcmp(name, "kmscon") == 0) || is_set("KMS_START_SCRIPT");
}

static bool is_any_card_held(void) {
    struct display_survey survey;
    display_survey_take(&survey, "/dev");
    for (int i = 0; i < survey.card_count; i++) {
        if (survey.cards[i].is_held) {
            return true;
        }
    }
    return false;
}

static struct display *refuse(struct display_failure *failure, enum display_obstacle obstacle,
                              const char *text) {
    failure->obstacle = obstacle;
    error_set(&failure->error, "%s", text);
    return NULL;
}

static struct display *open_kind(enum display_kind kind, const struct display_options *options,
                                 const struct terminal *terminal, struct display_failure *failure) {
    if (kind == DISPLAY_TERMINAL && (terminal->input_fd < 0 || terminal->output_fd < 0)) {
        return refuse(failure, DISPLAY_BAD_OPTION,
                      "there is no terminal to play in; run the game from one (with ssh, add -t)");
    }
    /* fbdev opens even under a desktop, whose keys we would then grab with nothing to show. */
    if (kind == DISPLAY_FBDEV && is_any_card_held()) {
        return refuse(failure, DISPLAY_HELD,
                      "a desktop or boot splash holds the display; switch to a text console "
                      "(Ctrl+Alt+F3), or use --output=terminal");
    }
    bool uses_terminal = kind == DISPLAY_TERMINAL || terminal->vt_number;
    struct display_request request = {options, "/dev", uses_terminal ? terminal->output_fd : -1,
                                      "/sys"};
    restore_remember_display((struct display_recovery){.kind = kind}, 0);
    struct display *display = display_open(kind, &request, failure);
    if (!display) {
        restore_forget_display();
    }
    return display;
}

/* A boot splash, or a desktop that is being left, lets go soon. A pty has somewhere else to draw,
 * and does not wait. */
static struct display *open_when_free(enum display_kind kind, const struct display_options *options,
                                      const struct terminal *terminal,
                                      struct display_failure *failure) {
    enum launch launch = output_launch(terminal);
    struct display *display = open_kind(kind, options, terminal, failure);
    bool may_wait = launch == LAUNCH_ON_VT || launch == LAUNCH_WITHOUT_TERMINAL;
    if (display || failure->obstacle != DISPLAY_HELD || !may_wait) {
        return display;
    }
    fputs("raybreach: waiting for another program to let go of the display\n", stderr);
    int home_vt = vt_showing_number();
    int64_t deadline_ns = clock_now_ns() + HELD_PATIENCE_MS * NS_PER_MS;
    while (!display && failure->obstacle == DISPLAY_HELD && clock_now_ns() < deadline_ns) {
        poll(NULL, 0, HELD_RETRY_MS);
        if (vt_showing_number() == home_vt) { /* or we might take it from under a desktop */
            display = open_kind(kind, options, terminal, failure);
        }
    }
    return display;
}

static void announce_display(const struct display *display, enum launch launch) {
    const struct display_info *info = display_info(display);
    if (info->kind != DISPLAY_TERMINAL &&
        (launch == LAUNCH_ON_PTY || launch == LAUNCH_ON_DESKTOP)) {
        fprintf(stderr, "raybreach: playing on %s; use --output=terminal to play here instead\n",
                info->name);
    }
}

struct display *output_open(const struct display_options *options, const struct terminal *terminal,
                            const char **reason, struct error *error) {
    enum launch launch = output_launch(terminal);
    struct output_choice choice = output_choose_first(launch, options);
    struct display_failure worst = {0};
    while (choice.kind != DISPLAY_AUTO) {
        if (choice.reason) { /* now, before the picture hides the terminal's text */
            fprintf(stderr, "raybreach: playing in this terminal, because %s (see --doctor)\n",
                    choice.reason);
        }
        struct display_failure failure;
        struct display *display = open_when_free(choice.kind, options, terminal, &failure);
        if (display) {
            announce_display(display, launch);
            *reason = choice.reason;
            return display;
        }
        if (!worst.error.text[0] || failure.obstacle > worst.obstacle ||
            choice.kind == DISPLAY_TERMINAL) {
            worst = failure;
        }
        choice = output_choose_next(launch, options, choice.kind, worst.obstacle);
    }
    *error = worst.error;
    return NULL;
}
