/* The renderer works on bundles of neighbouring columns, one to a vector lane. A window is the
 * rows that are still open, or that one surface covers, in each lane of a bundle. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    LANES = 16
};

struct lanes {
    int first, end;
};

/* A row for each lane. */
struct edge {
    int16_t rows[LANES];
};

/* A lane is shut when its top is not above its bottom. */
struct window {
    struct edge top, bottom; /* `bottom` is the first row below the window */
};

struct rows {
    int top, bottom;
};

static inline int16_t row_min(int16_t a, int16_t b) {
    return a < b ? a : b;
}

static inline int16_t row_max(int16_t a, int16_t b) {
    return a > b ? a : b;
}

static inline struct window window_make(struct lanes lanes, struct rows rows) {
    struct window window;
    for (int lane = 0; lane < LANES; lane++) {
        window.top.rows[lane] = (int16_t)rows.top;
        window.bottom.rows[lane] =
            (int16_t)(lane >= lanes.first && lane < lanes.end ? rows.bottom : 0);
    }
    return window;
}

static inline void window_keep_lanes(struct window *window, struct lanes lanes) {
    /* Read at an offset, this masks the lanes from any one on, and needs no comparisons. */
    static const int16_t steps[2 * LANES] = {
        [LANES] = -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
    };
    const int16_t *from_first = steps + LANES - lanes.first;
    const int16_t *from_end = steps + LANES - lanes.end;
    for (int lane = 0; lane < LANES; lane++) {
        window->bottom.rows[lane] &= from_first[lane] & ~from_end[lane];
    }
}

static inline bool window_covers(const struct window *window, int lane, int y) {
    return y >= window->top.rows[lane] && y < window->bottom.rows[lane];
}

static inline bool window_is_open(const struct window *window) {
    int16_t tallest = 0;
#pragma GCC unroll 1 /* unrolled, GCC 12 no longer sees the vector reduction */
    for (int lane = 0; lane < LANES; lane++) {
        tallest = row_max(tallest, (int16_t)(window->bottom.rows[lane] - window->top.rows[lane]));
    }
    return tallest > 0;
}

/* In pixels. */
static inline int window_area(const struct window *window) {
    int area = 0;
    for (int lane = 0; lane < LANES; lane++) {
        area += row_max(0, (int16_t)(window->bottom.rows[lane] - window->top.rows[lane]));
    }
    return area;
}

/* Takes the rows from `edge` down out of `window`, and returns them. */
static inline struct window window_cut_below(struct window *window, struct edge edge) {
    struct window piece = *window;
    for (int lane = 0; lane < LANES; lane++) {
        piece.top.rows[lane] = row_max(piece.top.rows[lane], edge.rows[lane]);
        window->bottom.rows[lane] = row_min(piece.bottom.rows[lane], edge.rows[lane]);
    }
    return piece;
}

/* Takes the rows above `edge` out of `window`, and returns them. */
static inline struct window window_cut_above(struct window *window, struct edge edge) {
    struct window piece = *window;
    for (int lane = 0; lane < LANES; lane++) {
        piece.bottom.rows[lane] = row_min(piece.bottom.rows[lane], edge.rows[lane]);
        window->top.rows[lane] = row_max(piece.top.rows[lane], edge.rows[lane]);
    }
    return piece;
}

static inline struct edge edge_level(int row) {
    struct edge edge;
    for (int lane = 0; lane < LANES; lane++) {
        edge.rows[lane] = (int16_t)row;
    }
    return edge;
}

/* The rows that any lane covers; top is not above bottom when there are none. */
static inline struct rows window_extent(const struct window *window) {
    int16_t top = INT16_MAX;
    int16_t bottom = 0;
#pragma GCC unroll 1
    for (int lane = 0; lane < LANES; lane++) {
        int16_t shut = (int16_t) - (window->top.rows[lane] >= window->bottom.rows[lane]);
        top = row_min(top, (int16_t)(window->top.rows[lane] | (shut & INT16_MAX)));
        bottom = row_max(bottom, (int16_t)(window->bottom.rows[lane] & ~shut));
    }
    return (struct rows){top, bottom};
}

/* The rows that every lane covers. */
static inline struct rows window_core(const struct window *window) {
    int16_t top = 0;
    int16_t bottom = INT16_MAX;
#pragma GCC unroll 1
    for (int lane = 0; lane < LANES; lane++) {
        top = row_max(top, window->top.rows[lane]);
        bottom = row_min(bottom, window->bottom.rows[lane]);
    }
    return (struct rows){top, bottom};
}

/* Copies in the open lanes of `piece`. */
static inline void window_add(struct window *window, struct window piece) {
    for (int lane = 0; lane < LANES; lane++) {
        bool is_open = piece.top.rows[lane] < piece.bottom.rows[lane];
        int16_t top = window->top.rows[lane];
        int16_t bottom = window->bottom.rows[lane];
        window->top.rows[lane] = is_open ? piece.top.rows[lane] : top;
        window->bottom.rows[lane] = is_open ? piece.bottom.rows[lane] : bottom;
    }
}

static inline struct rows rows_common(struct rows a, struct rows b) {
    return (struct rows){a.top > b.top ? a.top : b.top, a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline bool rows_are_empty(struct rows rows) {
    return rows.top >= rows.bottom;
}
