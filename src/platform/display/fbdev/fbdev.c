/* The framebuffer device. Panning and waiting for vsync are often missing or fake, so whole frames
 * are copied to the visible memory and paced by the clock. */
#include "platform/display/backend.h"
#include "platform/display/fbdev/layout.h"
#include "platform/display/nodes.h"
#include "platform/display/shadow.h"
#include "platform/display/text_rotation.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#define HIDE_CURSOR "\033[?25l"
#define SHOW_CURSOR "\033[?25h"

#define MIN_REPAINT_NS NS_PER_SECOND
#define MAX_REPAINT_NS (10 * NS_PER_SECOND)

enum {
    REST_PER_REPAINT = 400 /* times as long as the copy took, so that a paused game stays idle */
};

/* Reverse video, on and off again, makes the console paint all its text. */
const char fbdev_restore_bytes[] = "\033[?5h\033[?5l" SHOW_CURSOR;

struct fbdev_display {
    struct display base;
    int fd, terminal_fd;
    const char *sysfs_folder;
    int chosen_rotate, rotate;
    uint8_t *mapping; /* NULL while suspended */
    size_t mapping_bytes;
    struct scanout scanout;
    struct shadow shadow;
    int64_t repaint_ns; /* when to copy the last frame again; INT64_MAX while there is none */
};

static bool fbdev_begin_frame(struct display *display, int scale, struct surface *frame,
                              struct error *error) {
    struct fbdev_display *fbdev = (struct fbdev_display *)display;
    bool prepared = shadow_prepare(&fbdev->shadow, &fbdev->scanout, scale, fbdev->rotate, error);
    *frame = fbdev->shadow.frame;
    return prepared;
}

/* The console writes the kernel's messages over the picture, and does not tell us. */
static void present(struct fbdev_display *fbdev) {
    int64_t start_ns = clock_now_ns();
    shadow_present(&fbdev->shadow, &fbdev->scanout);
    int64_t rest_ns = (clock_now_ns() - start_ns) * REST_PER_REPAINT;
    fbdev->repaint_ns = start_ns + (rest_ns > MIN_REPAINT_NS ? rest_ns : MIN_REPAINT_NS);
    deadline_lower(&fbdev->repaint_ns, start_ns + MAX_REPAINT_NS);
}

static bool fbdev_end_frame(struct display *display, const struct labels *labels,
                            struct error *error) {
    (void)labels, (void)error;
    present((struct fbdev_display *)display);
    return true;
}

static int fbdev_prepare_poll(const struct display *display, struct pollfd *fds,
                              int64_t *deadline_ns) {
    (void)fds;
    deadline_lower(deadline_ns, ((const struct fbdev_display *)display)->repaint_ns);
    return 0;
}

static bool fbdev_dispatch(struct display *display, const struct pollfd *fds, int count,
                           int64_t now_ns, struct error *error) {
    struct fbdev_display *fbdev = (struct fbdev_display *)display;
    (void)fds, (void)count, (void)error;
    if (now_ns >= fbdev->repaint_ns) {
        present(fbdev);
    }
    return true;
}

static void tell_console(const struct fbdev_display *fbdev, const char *bytes) {
    if (fbdev->terminal_fd >= 0) {
        dprintf(fbdev->terminal_fd, "%s", bytes);
    }
}

/* The console paints only whole character cells, hence the clearing. */
static void fbdev_suspend(struct display *display) {
    struct fbdev_display *fbdev = (struct fbdev_display *)display;
    const struct scanout *scanout = &fbdev->scanout;
    for (int y = 0; y < scanout->height; y++) {
        memset(scanout->bytes + y * scanout->pitch, 0,
               (size_t)scanout->width * scanout->format.bytes);
    }
    munmap(fbdev->mapping, fbdev->mapping_bytes);
    fbdev->mapping = NULL;
    fbdev->repaint_ns = INT64_MAX;
    fbdev_layout_apply_again(fbdev->fd);
    tell_console(fbdev, SHOW_CURSOR);
}

static bool map_screen(struct fbdev_display *fbdev, const struct fbdev_layout *layout,
                       struct error *error) {
    /* The mapping starts at the page that holds the memory's first byte. */
    size_t lead = layout->fixed.smem_start % sysconf(_SC_PAGESIZE);
    fbdev->mapping_bytes = lead + layout->fixed.smem_len;
    void *bytes =
        mmap(NULL, fbdev->mapping_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fbdev->fd, 0);
    if (bytes == MAP_FAILED) {
        return error_set(error, "cannot map %s: %s; use --output=terminal", fbdev->base.info.name,
                         strerror(errno));
    }
    fbdev->mapping = bytes;
    fbdev->scanout = fbdev_layout_scanout(layout, fbdev->mapping + lead);
    return true;
}

/* The layout is read afresh each time: the console pans as it scrolls. */
static bool fbdev_resume(struct display *display, struct error *error) {
    struct fbdev_display *fbdev = (struct fbdev_display *)display;
    struct fbdev_layout layout;
    if (!fbdev_layout_read(&layout, fbdev->fd) || !fbdev_layout_is_usable(&layout)) {
        return error_set(error,
                         "%s is not true colour at 16, 24 or 32 bits; try `fbset -depth 16`, or "
                         "use --output=terminal",
                         display->info.name);
    }
    if (!map_screen(fbdev, &layout, error)) {
        return false;
    }
    fbdev->rotate = fbdev->chosen_rotate != DISPLAY_ROTATE_AUTO
                        ? fbdev->chosen_rotate
                        : text_rotation_read(fbdev->sysfs_folder);
    bool swapped = rotation_swaps_sides(fbdev->rotate);
    display->info.width = swapped ? fbdev->scanout.height : fbdev->scanout.width;
    display->info.height = swapped ? fbdev->scanout.width : fbdev->scanout.height;
    tell_console(fbdev, HIDE_CURSOR);
    ioctl(fbdev->fd, FBIOBLANK, FB_BLANK_UNBLANK);
    return true;
}

static void fbdev_fill_recovery(const struct display *display, struct display_recovery *recovery) {
    snprintf(recovery->node, sizeof recovery->node, "%s", display->info.name);
}

static void fbdev_destroy(struct display *display) {
    struct fbdev_display *fbdev = (struct fbdev_display *)display;
    shadow_destroy(&fbdev->shadow);
    close(fbdev->fd);
    free(fbdev);
}

static const struct display_ops fbdev_ops = {
    .begin_frame = fbdev_begin_frame,
    .end_frame = fbdev_end_frame,
    .prepare_poll = fbdev_prepare_poll,
    .dispatch = fbdev_dispatch,
    .suspend = fbdev_suspend,
    .resume = fbdev_resume,
    .fill_recovery = fbdev_fill_recovery,
    .destroy = fbdev_destroy,
};

static bool suits_options(int fd, const char *path, const struct display_options *options,
                          struct display_failure *failure) {
    struct fbdev_layout layout;
    if (!fbdev_layout_read(&layout, fd)) {
        return error_set(display_fail_with(failure, DISPLAY_ABSENT),
                         "%s is not a framebuffer; `raybreach --doctor` lists the displays", path);
    }
    if (options->connector != NULL) {
        return error_set(display_fail_with(failure, DISPLAY_BAD_OPTION),
                         "%s has no connectors; leave out --connector", path);
    }
    int width = layout.variable.xres;
    int height = layout.variable.yres;
    if (options->mode_width != 0 &&
        (options->mode_width != width || options->mode_height != height)) {
        return error_set(display_fail_with(failure, DISPLAY_BAD_OPTION),
                         "%s is fixed at %dx%d; leave out --mode, or use --scale", path, width,
                         height);
    }
    return true;
}

static struct display *claim_framebuffer(int fd, const char *path,
                                         const struct display_request *request,
                                         struct display_failure *failure) {
    struct fbdev_display *fbdev = malloc(sizeof *fbdev);
    if (fbdev == NULL) {
        close(fd);
        error_set(display_fail_with(failure, DISPLAY_BROKEN), "out of memory");
        return NULL;
    }
    *fbdev = (struct fbdev_display){
        .base.ops = &fbdev_ops,
        .base.info = {.kind = DISPLAY_FBDEV, .refresh_ns = DISPLAY_DEFAULT_REFRESH_NS},
        .fd = fd,
        .terminal_fd = request->terminal_fd,
        .sysfs_folder = request->sysfs_folder,
        .chosen_rotate = request->options->rotate,
        .repaint_ns = INT64_MAX,
    };
    snprintf(fbdev->base.info.name, sizeof fbdev->base.info.name, "%s", path);
    if (!suits_options(fd, path, request->options, failure) ||
        !fbdev_resume(&fbdev->base, display_fail_with(failure, DISPLAY_BROKEN))) {
        fbdev_destroy(&fbdev->base);
        return NULL;
    }
    return &fbdev->base;
}

struct display *fbdev_display_open(const struct display_request *request,
                                   struct display_failure *failure) {
    error_set(display_fail_with(failure, DISPLAY_ABSENT),
              "there is no framebuffer in %s; `raybreach --doctor` says what to do",
              request->device_folder);
    return nodes_claim_first(request, NODES_FBDEV, claim_framebuffer, failure);
}
