/* What the display tests share: the caller's loop. The working directory stands in for /dev
 * and /sys. */
#pragma once

#include "base/clock.h"
#include "platform/display/lifecycle.h"

#include <check.h>

struct rig {
    struct display_options options;
    int terminal_fd;
    struct display *display;
    struct display_failure failure;
    int64_t now_ns; /* what every clock reads */
};

/* Made afresh for each test. */
extern struct rig rig;

bool rig_try_open(enum display_kind kind);
void rig_open(enum display_kind kind);
void rig_close(void);

/* One turn of the loop, without sleeping, after `ms` more have passed. */
enum display_news rig_turn(int ms);

/* A colour that says which point of the frame it is, even in RGB565. */
uint32_t rig_pattern(int x, int y);

/* Shows a frame of the pattern, and returns the surface that it was drawn on. */
struct surface rig_draw(int scale);

/* As fbcon=rotate:N would. */
void rig_turn_console(int quarter_turns);

int rig_open_descriptors(void);

void add_drm_choice_tests(TCase *tests);
void add_drm_frame_tests(TCase *tests);
void add_fbdev_tests(TCase *tests);
void add_shadow_tests(TCase *tests);
void add_terminal_tests(TCase *tests);
