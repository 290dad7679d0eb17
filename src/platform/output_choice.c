#include "platform/output_choice.h"

#include "base/path.h"

#include <string.h>

static bool names_a_display(const struct display_options *options) {
    return options->device || options->connector;
}

static bool is_framebuffer_path(const char *path) {
    return path && strncmp(path_file_name(path), "fb", 2) == 0;
}

struct output_choice output_choose_first(enum launch launch,
                                         const struct display_options *options) {
    if (options->kind != DISPLAY_AUTO) {
        return (struct output_choice){options->kind, NULL};
    }
    if (launch == LAUNCH_ON_DESKTOP && !names_a_display(options)) {
        return (struct output_choice){DISPLAY_TERMINAL, "a desktop is running"};
    }
    return (struct output_choice){
        is_framebuffer_path(options->device) ? DISPLAY_FBDEV : DISPLAY_DRM, NULL};
}

static const char *reason_for_terminal(enum display_obstacle obstacle) {
    switch (obstacle) {
    case DISPLAY_ABSENT:
        return "no display is connected";
    case DISPLAY_FORBIDDEN:
        return "this user may not open the display";
    case DISPLAY_HELD:
        return "another program holds the display";
    default:
        return "the display's driver refused";
    }
}

struct output_choice output_choose_next(enum launch launch, const struct display_options *options,
                                        enum display_kind failed, enum display_obstacle obstacle) {
    const struct output_choice give_up = {DISPLAY_AUTO, NULL};
    if (options->kind != DISPLAY_AUTO || names_a_display(options) || failed == DISPLAY_TERMINAL ||
        obstacle == DISPLAY_BAD_OPTION) {
        return give_up;
    }
    /* A card that we may not open could be a desktop's, and fbdev would not tell us. */
    if (failed == DISPLAY_DRM && (obstacle == DISPLAY_ABSENT || obstacle == DISPLAY_BROKEN)) {
        return (struct output_choice){DISPLAY_FBDEV, NULL};
    }
    if (launch == LAUNCH_ON_PTY) {
        return (struct output_choice){DISPLAY_TERMINAL, reason_for_terminal(obstacle)};
    }
    return give_up;
}
