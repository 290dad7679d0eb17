/* Frame times, exponentially smoothed so that they can be read. */
#pragma once

#include "render/renderer.h"
#include "ui/draw/canvas.h"

/* All zero before the first frame. */
struct render_times {
    int64_t cast_ns, draw_ns;
};

struct frame_clock {
    int64_t started_ns;  /* of the latest frame */
    int64_t interval_ns; /* from one frame to the next; 0 until there have been two */
    int64_t work_ns;     /* spent on making a frame */
};

void render_times_add(struct render_times *times, const struct render_stats *stats);

void frame_clock_start(struct frame_clock *clock, int64_t now_ns);
void frame_clock_stop(struct frame_clock *clock, int64_t now_ns);

/* Frames a second; 0 when not yet known. */
int frame_clock_rate(const struct frame_clock *clock);

/* Draws a line such as "Casting  0.21 ms", and cuts it off the top of `box`. */
void timing_draw_line(const struct canvas *canvas, struct rect *box, const char *name, int64_t ns);

/* The panel of frame times, at the top right of `space`, which it cuts short. */
void timing_draw_panel(const struct canvas *canvas, struct rect *space,
                       const struct frame_clock *clock, const struct render_times *times,
                       const struct caster *caster, const char *simd_name);
