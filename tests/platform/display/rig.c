#include "rig.h"

#include "fake_drm.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

struct rig rig;

/* Replaces the C library's, so that no test depends on how fast it runs. Each reading takes a
 * little time, which lets bounded waits end. */
int clock_gettime(clockid_t clock_id, struct timespec *tp) {
    (void)clock_id;
    rig.now_ns += 10000;
    *tp = (struct timespec){rig.now_ns / NS_PER_SECOND, rig.now_ns % NS_PER_SECOND};
    return 0;
}

static void set_up(void) {
    rig = (struct rig){
        .options.rotate = DISPLAY_ROTATE_AUTO, .terminal_fd = -1, .now_ns = 1000 * NS_PER_SECOND};
}

static void tear_down(void) {
    rig_close();
    fake_drm_reset();
}

bool rig_try_open(enum display_kind kind) {
    struct display_request request = {&rig.options, ".", rig.terminal_fd, "."};
    rig.display = display_open(kind, &request, &rig.failure);
    return rig.display != NULL;
}

void rig_open(enum display_kind kind) {
    ck_assert_msg(rig_try_open(kind), "%s", rig.failure.error.text);
}

void rig_close(void) {
    display_close(rig.display);
    rig.display = NULL;
}

enum display_news rig_turn(int ms) {
    struct pollfd fds[DISPLAY_MAX_POLL_FDS];
    int64_t deadline_ns = INT64_MAX;
    int count = display_prepare_poll(rig.display, fds, &deadline_ns);
    ck_assert_int_ge(poll(fds, count, 0), 0);
    rig.now_ns += ms * NS_PER_MS;
    return display_dispatch(rig.display, fds, count, rig.now_ns, &rig.failure.error);
}

uint32_t rig_pattern(int x, int y) {
    return (y & 31) << 19 | (x & 63) << 10 | 0xf8;
}

struct surface rig_draw(int scale) {
    struct surface frame;
    ck_assert(display_is_ready(rig.display));
    ck_assert(display_begin_frame(rig.display, scale, &frame, &rig.failure.error));
    for (int y = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.width; x++) {
            surface_row(&frame, y)[x] = rig_pattern(x, y);
        }
    }
    ck_assert(display_end_frame(rig.display, NULL, &rig.failure.error));
    return frame;
}

void rig_turn_console(int quarter_turns) {
    mkdir("class", 0700);
    mkdir("class/graphics", 0700);
    mkdir("class/graphics/fbcon", 0700);
    FILE *file = fopen("class/graphics/fbcon/rotate", "w");
    ck_assert_ptr_nonnull(file);
    fprintf(file, "%d\n", quarter_turns);
    fclose(file);
}

int rig_open_descriptors(void) {
    int count = 0;
    for (int fd = 0; fd < 256; fd++) {
        count += fcntl(fd, F_GETFD) >= 0;
    }
    return count;
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    add_drm_choice_tests(tests);
    add_drm_frame_tests(tests);
    add_fbdev_tests(tests);
    add_shadow_tests(tests);
    add_terminal_tests(tests);
}
