/* What the lab's views share: a heading, one or two panes, and notes beneath. Pictures go into an
 * ordinary surface, where they can be read back, and the frame is composed from that. */
#pragma once

#include "render/trace/inspect.h"
#include "ui/hud/timing.h"
#include "ui/lab/lab.h"

/* What lasts from frame to frame. All zero is empty. */
struct lab_bench {
    struct surface backdrop, scratch; /* both of the frame's size */
    struct render_times float_times, fixed_times;
    bool fixed_goes_first;
    struct inspected_step steps[2][LAB_MAX_STEPS];
};

/* Allocates only when the size has changed. */
bool lab_bench_fit(struct lab_bench *bench, int width, int height, struct error *error);
void lab_bench_destroy(struct lab_bench *bench);

struct lab_screen {
    const struct canvas *canvas;
    struct lab *lab;
    struct lab_bench *bench;
    struct renderer *renderer;
    bool is_bare; /* the panes only, with no words */
    int frame_rate;
    /* From lab_screen_lay_out(). A view with one pane has only `right`. */
    struct rect heading, left, right, notes;
    struct scene scene;        /* for a picture the size of `right` */
    struct render_stats stats; /* summed over the pictures */
};

void lab_screen_lay_out(struct lab_screen *screen);

/* Fills the bench's backdrop and the canvas. */
void lab_screen_draw(struct lab_screen *screen);

/* The rest is for the views themselves. */

struct lab_page {
    bool has_two_panes;
    int figure_lines;        /* that `draw` writes in the notes */
    const char *explanation; /* under them, where there is room */
    struct {
        const char *keys, *effect;
    } controls[3];
    void (*draw)(struct lab_screen *screen, struct rect figures);
};

extern const struct lab_page lab_compare_page, lab_difference_page, lab_rays_page,
    lab_precision_page;

/* Draws the scene with `caster` into the part of `surface` under `pane`. */
struct render_stats lab_render(struct lab_screen *screen, const struct caster *caster,
                               const struct surface *surface, struct rect pane);

/* A plate at the pane's top left for this much text; returns the box for it. */
struct rect lab_pane_plate(const struct lab_screen *screen, struct rect pane, int width, int lines);
void lab_pane_title(const struct lab_screen *screen, struct rect pane, const char *title);
