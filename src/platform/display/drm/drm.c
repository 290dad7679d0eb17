/* The DRM display: frames, and recovery from whatever the driver and the monitor's cable do. */
#include "platform/display/backend.h"
#include "platform/display/drm/hotplug.h"
#include "platform/display/drm/mode.h"
#include "platform/display/drm/plane.h"
#include "platform/display/drm/rotation.h"
#include "platform/display/drm/screen.h"
#include "platform/display/nodes.h"
#include "platform/display/pixel_packing.h"
#include "platform/display/shadow.h"
#include "platform/display/text_rotation.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#define NEVER INT64_MAX
#define PLUG_SETTLE_NS (250 * NS_PER_MS) /* a plug going in makes a burst of announcements */
#define RETRY_NS NS_PER_SECOND

struct drm_display {
    struct display base;
    struct display_options options;
    const char *sysfs_folder;
    char path[48];
    int hotplug_fd;
    struct drm_screen screen;
    struct shadow shadow;
    int rotate;        /* degrees clockwise */
    int64_t repair_ns; /* when to set the mode again, or NEVER */
    bool monitors_changed;
    bool wants_smaller_mode;
    bool is_broken;  /* nothing can be shown until a repair succeeds */
    int asked_scale; /* the last that the plane was asked about, or 0 */
    bool plane_agrees;

    /* The frame being drawn. */
    struct scanout target;
    int plane_scale;
    bool uses_shadow;
};

static int choose_rotation(const struct drm_display *drm) {
    const struct drm_screen *screen = &drm->screen;
    if (drm->options.rotate != DISPLAY_ROTATE_AUTO) {
        return drm->options.rotate;
    }
    return drm_rotation_choose(screen->fd, screen->output.connector_id,
                               text_rotation_read(drm->sysfs_folder), screen->text_rotation);
}

static void describe(struct drm_display *drm) {
    const struct drm_output *output = &drm->screen.output;
    struct display_info *info = &drm->base.info;
    drm->rotate = choose_rotation(drm);
    bool swapped = rotation_swaps_sides(drm->rotate);
    info->kind = DISPLAY_DRM;
    info->width = swapped ? output->mode.vdisplay : output->mode.hdisplay;
    info->height = swapped ? output->mode.hdisplay : output->mode.vdisplay;
    info->refresh_ns = drm_mode_refresh_ns(&output->mode);
    snprintf(info->name, sizeof info->name, "%s on %s", output->name, drm->path);
    snprintf(info->card, sizeof info->card, "%s", drm->path);
    snprintf(info->connector, sizeof info->connector, "%s", output->name);
}

static bool drm_is_busy(const struct display *display) {
    const struct drm_display *drm = (const struct drm_display *)display;
    return drm->is_broken || drm_screen_is_flipping(&drm->screen);
}

/* Asks once for each change of scale. */
static bool plane_can_scale(struct drm_display *drm, int scale) {
    struct drm_screen *screen = &drm->screen;
    if (scale > 1 && scale != drm->asked_scale) {
        drm->asked_scale = scale;
        drm->plane_agrees =
            drm_plane_can_stretch(screen->fd, screen->plane_id, drm_screen_back(screen), scale);
    }
    return scale > 1 && drm->plane_agrees;
}

static bool modes_match(const drmModeModeInfo *a, const drmModeModeInfo *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static bool has_smaller_mode(const struct drm_output *output) {
    return !modes_match(&output->mode, &output->smaller_mode);
}

static void drm_notice_slow_frames(struct display *display, int scale) {
    struct drm_display *drm = (struct drm_display *)display;
    if (has_smaller_mode(&drm->screen.output) && !plane_can_scale(drm, scale)) {
        drm->wants_smaller_mode = true;
        drm->repair_ns = 0;
    }
}

static bool drm_begin_frame(struct display *display, int scale, struct surface *frame,
                            struct error *error) {
    struct drm_display *drm = (struct drm_display *)display;
    bool plane_scales = plane_can_scale(drm, scale);
    drm->plane_scale = plane_scales ? scale : 1;
    int software_scale = plane_scales ? 1 : scale;
    int rotate = drm->rotate;

    struct scanout *target = &drm->target;
    *target = drm_screen_back(&drm->screen)->scanout;
    target->width = side_at_scale(target->width, drm->plane_scale);
    target->height = side_at_scale(target->height, drm->plane_scale);
    drm->uses_shadow = software_scale > 1 || rotate != 0 || !pack_is_needless(&target->format) ||
                       target->pitch % sizeof(uint32_t) != 0;
    if (!drm->uses_shadow) {
        *frame = (struct surface){(uint32_t *)target->bytes, target->width, target->height,
                                  target->pitch / sizeof(uint32_t)};
        return true;
    }
    bool prepared = shadow_prepare(&drm->shadow, target, software_scale, rotate, error);
    *frame = drm->shadow.frame;
    return prepared;
}

/* Only the loss of the card itself ends the game; anything else may pass, and is tried again. */
static bool retry_later(struct drm_display *drm, int problem, int64_t now_ns, struct error *error) {
    drm->is_broken = true;
    deadline_lower(&drm->repair_ns, now_ns + RETRY_NS);
    return problem != ENODEV || error_set(error, "%s was removed", drm->path);
}

static bool drm_end_frame(struct display *display, const struct labels *labels,
                          struct error *error) {
    struct drm_display *drm = (struct drm_display *)display;
    (void)labels;
    if (drm->uses_shadow) {
        shadow_present(&drm->shadow, &drm->target);
    }
    int problem = drm_screen_flip(&drm->screen, drm->plane_scale);
    if (problem != 0 && drm->plane_scale > 1) {
        drm->plane_agrees = false;
        display->needs_redraw = true;
        return true;
    }
    return problem == 0 || retry_later(drm, problem, clock_now_ns(), error);
}

static bool outputs_match(const struct drm_output *a, const struct drm_output *b) {
    return a->connector_id == b->connector_id && a->crtc_id == b->crtc_id &&
           modes_match(&a->mode, &b->mode);
}

/* With no monitor left the old output stays, for the monitor will probably come back to it. */
static struct drm_output choose_output_again(const struct drm_display *drm) {
    struct drm_output output;
    struct display_failure ignored;
    const struct drm_screen *screen = &drm->screen;
    bool found = drm->monitors_changed && drm_output_choose(&output, screen->fd, &drm->options,
                                                            screen->output.connector_id, &ignored);
    output = found ? output : screen->output;
    if (drm->wants_smaller_mode) {
        output.mode = output.smaller_mode;
    }
    return output;
}

/* A monitor's own mode may be more than the card has the memory or the bandwidth for. */
static int start_screen(struct drm_display *drm, struct drm_output output) {
    drm->asked_scale = 0;
    int problem = drm_screen_start(&drm->screen, &output);
    if (problem != 0 && problem != EACCES && has_smaller_mode(&output)) {
        output.mode = output.smaller_mode;
        problem = drm_screen_start(&drm->screen, &output);
    }
    return problem;
}

/* Sets the mode again, on another output if the monitors call for it. Returns 0 or an errno. */
static int repair(struct drm_display *drm) {
    struct drm_screen *screen = &drm->screen;
    struct drm_output output = choose_output_again(drm);
    int problem;
    if (drm_screen_is_started(screen) && outputs_match(&output, &screen->output)) {
        problem = drm_screen_show_game(screen);
    } else {
        drm_screen_show_text(screen);
        drm_screen_stop(screen);
        problem = start_screen(drm, output);
    }
    describe(drm);
    drm->repair_ns = NEVER;
    drm->monitors_changed = false;
    drm->is_broken = problem != 0;
    drm->base.needs_redraw = problem == 0;
    return problem;
}

static int drm_prepare_poll(const struct display *display, struct pollfd *fds,
                            int64_t *deadline_ns) {
    const struct drm_display *drm = (const struct drm_display *)display;
    fds[0] = (struct pollfd){.fd = drm->screen.fd, .events = POLLIN};
    fds[1] = (struct pollfd){.fd = drm->hotplug_fd, .events = POLLIN};
    if (!display->is_suspended) {
        deadline_lower(deadline_ns, drm->repair_ns);
    }
    if (drm_screen_is_flipping(&drm->screen)) {
        deadline_lower(deadline_ns, drm->screen.flip_deadline_ns);
    }
    return 2;
}

static bool drm_dispatch(struct display *display, const struct pollfd *fds, int count,
                         int64_t now_ns, struct error *error) {
    struct drm_display *drm = (struct drm_display *)display;
    struct drm_screen *screen = &drm->screen;
    for (int i = 0; i < count; i++) {
        if (fds[i].revents != 0 && fds[i].fd == screen->fd) {
            drm_screen_read_events(screen);
        } else if (fds[i].revents != 0 && drm_hotplug_read(drm->hotplug_fd)) {
            drm->monitors_changed = true;
            drm->repair_ns = now_ns + PLUG_SETTLE_NS;
            screen->lost_flips = 0;
        }
    }
    if (drm_screen_is_flipping(screen) && now_ns >= screen->flip_deadline_ns) {
        screen->lost_flips++;
        drm->repair_ns = now_ns;
    }
    if (display->is_suspended || now_ns < drm->repair_ns) {
        return true;
    }
    int problem = repair(drm);
    return problem == 0 || retry_later(drm, problem, now_ns, error);
}

static void drm_suspend(struct display *display) {
    struct drm_display *drm = (struct drm_display *)display;
    drm_screen_show_text(&drm->screen);
    drmDropMaster(drm->screen.fd);
}

static bool explain_held(struct error *error) {
    return error_set(error, "a desktop or boot splash holds the display; switch to a text console "
                            "with Ctrl+Alt+F3, or use --output=terminal");
}

static bool drm_resume(struct display *display, struct error *error) {
    struct drm_display *drm = (struct drm_display *)display;
    if (drmSetMaster(drm->screen.fd) != 0) {
        explain_held(error);
        return error_prefix(error, "%s", drm->path);
    }
    int problem = repair(drm);
    return problem == 0 || retry_later(drm, problem, clock_now_ns(), error);
}

static void drm_fill_recovery(const struct display *display, struct display_recovery *recovery) {
    const struct drm_display *drm = (const struct drm_display *)display;
    snprintf(recovery->node, sizeof recovery->node, "%s", drm->path);
    recovery->text = drm_screen_text_scanout(&drm->screen);
}

static void drm_destroy(struct display *display) {
    struct drm_display *drm = (struct drm_display *)display;
    drm_screen_stop(&drm->screen);
    shadow_destroy(&drm->shadow);
    if (drm->hotplug_fd >= 0) {
        close(drm->hotplug_fd);
    }
    close(drm->screen.fd);
    free(drm);
}

static const struct display_ops drm_ops = {
    .is_busy = drm_is_busy,
    .begin_frame = drm_begin_frame,
    .end_frame = drm_end_frame,
    .notice_slow_frames = drm_notice_slow_frames,
    .prepare_poll = drm_prepare_poll,
    .dispatch = drm_dispatch,
    .suspend = drm_suspend,
    .resume = drm_resume,
    .fill_recovery = drm_fill_recovery,
    .destroy = drm_destroy,
};

static bool take_card(struct drm_display *drm, struct display_failure *failure) {
    struct drm_output output;
    if (!drm_output_choose(&output, drm->screen.fd, &drm->options, 0, failure)) {
        return false;
    }
    int problem = start_screen(drm, output);
    if (problem == EACCES) {
        return explain_held(display_fail_with(failure, DISPLAY_HELD));
    }
    if (problem != 0) {
        return error_set(display_fail_with(failure, DISPLAY_BROKEN),
                         "the driver refused %dx%d on %s: %s; try a smaller --mode",
                         output.smaller_mode.hdisplay, output.smaller_mode.vdisplay, output.name,
                         strerror(problem));
    }
    return true;
}

static struct display *claim_card(int fd, const char *path, const struct display_request *request,
                                  struct display_failure *failure) {
    struct drm_display *drm = malloc(sizeof *drm);
    if (drm == NULL) {
        close(fd);
        error_set(display_fail_with(failure, DISPLAY_BROKEN), "out of memory");
        return NULL;
    }
    *drm = (struct drm_display){.base.ops = &drm_ops,
                                .options = *request->options,
                                .sysfs_folder = request->sysfs_folder,
                                .hotplug_fd = -1,
                                .screen.fd = fd,
                                .repair_ns = NEVER};
    snprintf(drm->path, sizeof drm->path, "%s", path);
    if (!take_card(drm, failure)) {
        error_prefix(&failure->error, "%s", path);
        drm_destroy(&drm->base);
        return NULL;
    }
    drm->hotplug_fd = drm_hotplug_open();
    describe(drm);
    return &drm->base;
}

struct display *drm_display_open(const struct display_request *request,
                                 struct display_failure *failure) {
    error_set(display_fail_with(failure, DISPLAY_ABSENT),
              "there is no DRM display in %s/dri; `raybreach --doctor` says what to do",
              request->device_folder);
    struct display *display = nodes_claim_first(request, NODES_DRM, claim_card, failure);
    const char *connector = request->options->connector;
    if (display == NULL && failure->obstacle == DISPLAY_ABSENT && connector != NULL) {
        error_set(display_fail_with(failure, DISPLAY_BAD_OPTION),
                  "there is no monitor on a connector named %s; `raybreach --doctor` lists them",
                  connector);
    }
    return display;
}
