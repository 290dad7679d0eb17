/* What a screen is laid out on: a frame's overlay, with measures that suit either the bitmap font
 * or a terminal's characters. Screens that keep to these measures work on both. */
#pragma once

#include "base/label.h"
#include "render/overlay/overlay.h"
#include "ui/draw/assets.h"
#include "ui/draw/box.h"
#include "ui/draw/theme.h"

struct canvas {
    struct overlay *overlay;
    struct labels *labels; /* NULL unless text goes to a terminal */
    const struct assets *assets;
    struct rect frame;
    struct rect safe; /* the part that every screen shows; text stays inside it */
    /* All in pixels of the frame. */
    int unit; /* a texel of the font */
    int em;   /* a digit's width */
    int line; /* from one line of text to the next */
};

/* Empties the overlay and the labels. The frame is at least 320 by 240 units where it can be. */
struct canvas canvas_begin(struct overlay *overlay, struct labels *labels,
                           const struct assets *assets, int width, int height);

/* Takes `percent` off each side of the safe part. A terminal has no overscan. */
void canvas_allow_for_overscan(struct canvas *canvas, int percent);

/* The same canvas with smaller text on large frames, for screens full of figures. */
struct canvas canvas_fine(const struct canvas *canvas);

/* The same canvas with text of three quarters the size, or of one and a half times, as nearly as
 * whole pixels allow. */
struct canvas canvas_smaller(const struct canvas *canvas);
struct canvas canvas_larger(const struct canvas *canvas);

/* A vertical distance; on a terminal, the nearest whole number of rows. */
int canvas_space(const struct canvas *canvas, int units);

/* A box of this size in the middle of another, or as much of it as fits. */
struct rect canvas_centre(const struct canvas *canvas, struct rect box, int width, int height);

void canvas_fill(const struct canvas *canvas, struct rect box, uint32_t rgb);
void canvas_tint(const struct canvas *canvas, struct rect box, uint32_t rgb, int opacity);
void canvas_outline(const struct canvas *canvas, struct rect box, int thickness, uint32_t rgb);

/* A dark backing for text. It hides any labels under it, as it hides glyphs. */
void canvas_plate(const struct canvas *canvas, struct rect box, int opacity);

/* A bar filled from the left, by `amount` from 0 to FIXED_ONE. */
void canvas_bar(const struct canvas *canvas, struct rect box, fixed amount, uint32_t rgb);

/* In the middle of the box, if it fits. */
void canvas_icon(const struct canvas *canvas, struct rect box, enum icon icon, uint32_t rgb);
