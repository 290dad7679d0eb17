/* Layout by cutting pieces off rectangles. A piece is never larger than what is left, so nothing
 * laid out this way can leave the frame or overlap its neighbour. */
#pragma once

#include "base/fixed.h"
#include "base/surface.h"

static inline struct rect box_cut_top(struct rect *box, int height) {
    struct rect piece = {box->x, box->y, box->width, int_clamp(height, 0, box->height)};
    box->y += piece.height;
    box->height -= piece.height;
    return piece;
}

static inline struct rect box_cut_bottom(struct rect *box, int height) {
    struct rect piece = *box;
    *box = box_cut_top(&piece, box->height - height);
    return piece;
}

static inline struct rect box_cut_left(struct rect *box, int width) {
    struct rect piece = {box->x, box->y, int_clamp(width, 0, box->width), box->height};
    box->x += piece.width;
    box->width -= piece.width;
    return piece;
}

static inline struct rect box_cut_right(struct rect *box, int width) {
    struct rect piece = *box;
    *box = box_cut_left(&piece, box->width - width);
    return piece;
}

/* A negative margin grows the box. */
static inline struct rect box_inset(struct rect box, int dx, int dy) {
    dx = int_min(dx, box.width / 2);
    dy = int_min(dy, box.height / 2);
    return (struct rect){box.x + dx, box.y + dy, box.width - 2 * dx, box.height - 2 * dy};
}

static inline struct rect box_intersect(struct rect a, struct rect b) {
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    return (struct rect){x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                         int_max(0, int_min(a.y + a.height, b.y + b.height) - y)};
}

static inline bool box_is_empty(struct rect box) {
    return box.width <= 0 || box.height <= 0;
}
