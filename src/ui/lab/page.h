/* What each of the lab's views provides, and what it has to draw with. */
#pragma once

#include "ui/lab/buffers.h"

enum {
    LAB_MARGIN_UNITS = 3
};

struct lab_screen {
    const struct canvas *canvas;
    struct lab *lab;
    struct lab_buffers *buffers;
    struct renderer *renderer;
    bool is_bare; /* the panes only, with no words */
    int frame_rate;
    /* From lab_screen_lay_out(). A view with one pane has only `right`. */
    struct rect heading, left, right, notes;
    struct scene scene;        /* for a picture the size of `right` */
    struct render_stats stats; /* summed over the pictures */
};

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
