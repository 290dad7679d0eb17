/* The framebuffer is a file, and its ioctls are answered here. */
#include "rig.h"

#include "base/array.h"
#include "platform/display/fbdev/layout.h"
#include "platform/display/survey.h"

#include <fcntl.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    WIDTH = 40,
    HEIGHT = 30,
    PITCH = 200,
    PANNED_ROWS = 8,
};

static struct fbdev_layout layout;
static int forced_repaints;

int ioctl(int fd, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (request == FBIOGET_FSCREENINFO) {
        *(struct fb_fix_screeninfo *)argument = layout.fixed;
    } else if (request == FBIOGET_VSCREENINFO) {
        *(struct fb_var_screeninfo *)argument = layout.variable;
    } else if (request == FBIOPUT_VSCREENINFO) {
        forced_repaints += ((struct fb_var_screeninfo *)argument)->activate == FB_ACTIVATE_FORCE;
    } else {
        return syscall(SYS_ioctl, fd, request, argument);
    }
    return 0;
}

static const struct {
    uint32_t depth;
    struct fb_bitfield red, green, blue, alpha;
    uint32_t last_pixel; /* 0xe89cf8 */
} formats[] = {
    {16, {11, 5, 0}, {5, 6, 0}, {0, 5, 0}, {0}, 0xecff},
    {16, {10, 5, 0}, {5, 5, 0}, {0, 5, 0}, {15, 1, 0}, 0xf67f},
    {24, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}, {0}, 0xe89cf8},
    {24, {0, 8, 0}, {8, 8, 0}, {16, 8, 0}, {0}, 0xf89ce8},
    {32, {16, 8, 0}, {8, 8, 0}, {0, 8, 0}, {24, 8, 0}, 0xffe89cf8},
};

static int add_framebuffer(int format) {
    layout.fixed = (struct fb_fix_screeninfo){.id = "sixteen letters!",
                                              .smem_len = PITCH * (PANNED_ROWS + HEIGHT),
                                              .visual = FB_VISUAL_TRUECOLOR,
                                              .line_length = PITCH};
    layout.variable = (struct fb_var_screeninfo){.xres = WIDTH,
                                                 .yres = HEIGHT,
                                                 .yoffset = PANNED_ROWS,
                                                 .bits_per_pixel = formats[format].depth,
                                                 .red = formats[format].red,
                                                 .green = formats[format].green,
                                                 .blue = formats[format].blue,
                                                 .transp = formats[format].alpha};
    forced_repaints = 0;
    int fd = open("fb0", O_RDWR | O_CREAT, 0600);
    ck_assert_int_eq(ftruncate(fd, layout.fixed.smem_len), 0);
    return fd;
}

static uint32_t last_pixel(int fd) {
    int bytes = layout.variable.bits_per_pixel / 8;
    uint32_t pixel = 0;
    off_t offset = (PANNED_ROWS + HEIGHT - 1) * PITCH + (WIDTH - 1) * bytes;
    ck_assert_int_eq(pread(fd, &pixel, bytes, offset), bytes);
    return pixel;
}

START_TEST(packs_by_the_reported_fields_into_the_visible_rows) {
    int fd = add_framebuffer(_i);
    rig_open(DISPLAY_FBDEV);
    rig_draw(1);
    ck_assert_uint_eq(last_pixel(fd), formats[_i].last_pixel);
    close(fd);
}

START_TEST(hides_the_cursor_and_gives_the_text_back) {
    int fd = add_framebuffer(0);
    int console[2];
    ck_assert_int_eq(pipe(console), 0);
    rig.terminal_fd = console[1];
    rig.options.rotate = 90;
    rig_open(DISPLAY_FBDEV);
    ck_assert_int_eq(rig_draw(2).width, HEIGHT / 2);
    rig_close();
    char written[32] = "";
    ck_assert_int_gt(read(console[0], written, sizeof written - 1), 0);
    ck_assert_str_eq(written, "\033[?25l\033[?25h");
    ck_assert(last_pixel(fd) == 0 && forced_repaints == 1);
    close(fd);
}

START_TEST(turns_the_picture_as_the_console_is_turned) {
    int fd = add_framebuffer(2);
    rig_turn_console(2);
    rig_open(DISPLAY_FBDEV);
    rig_draw(1);
    ck_assert_uint_eq(last_pixel(fd), rig_pattern(0, 0));
    close(fd);
}

START_TEST(paints_over_kernel_messages_but_not_while_suspended) {
    int fd = add_framebuffer(2);
    rig_open(DISPLAY_FBDEV);
    rig_draw(1);
    ck_assert(ftruncate(fd, 0) == 0 && ftruncate(fd, layout.fixed.smem_len) == 0);
    rig_turn(500);
    ck_assert_uint_eq(last_pixel(fd), 0);
    rig_turn(600);
    ck_assert_uint_eq(last_pixel(fd), formats[2].last_pixel);
    display_suspend(rig.display);
    rig_turn(20000);
    ck_assert_uint_eq(last_pixel(fd), 0);
    close(fd);
}

START_TEST(refuses_what_it_cannot_draw_on) {
    ck_assert(!rig_try_open(DISPLAY_FBDEV) && rig.failure.obstacle == DISPLAY_ABSENT);
    close(add_framebuffer(0));
    rig.options.mode_width = 640;
    ck_assert(!rig_try_open(DISPLAY_FBDEV) && rig.failure.obstacle == DISPLAY_BAD_OPTION);
    rig.options.mode_width = 0;
    layout.variable.yoffset++;
    ck_assert(!rig_try_open(DISPLAY_FBDEV) && rig.failure.obstacle == DISPLAY_BROKEN);
    layout.variable.yoffset = 0;
    layout.variable.bits_per_pixel = 8;
    ck_assert(!rig_try_open(DISPLAY_FBDEV) && rig.failure.obstacle == DISPLAY_BROKEN);
}

START_TEST(the_survey_lists_framebuffers) {
    close(add_framebuffer(2));
    struct display_survey survey;
    display_survey_take(&survey, ".");
    const struct survey_framebuffer *found = survey.framebuffers;
    ck_assert(survey.framebuffer_count == 1 && found->is_usable && found->bits_per_pixel == 24);
    ck_assert_str_eq(found->driver, "sixteen letters!");
}

void add_fbdev_tests(TCase *tests) {
    tcase_add_loop_test(tests, packs_by_the_reported_fields_into_the_visible_rows, 0,
                        ARRAY_LENGTH(formats));
    tcase_add_test(tests, hides_the_cursor_and_gives_the_text_back);
    tcase_add_test(tests, turns_the_picture_as_the_console_is_turned);
    tcase_add_test(tests, paints_over_kernel_messages_but_not_while_suspended);
    tcase_add_test(tests, refuses_what_it_cannot_draw_on);
    tcase_add_test(tests, the_survey_lists_framebuffers);
}
