#include "generate/windows.h"

#include "generate/link.h"

enum {
    MAX_DEPTH = 4,   /* of a window between rooms, in cells */
    CLEAR_VIEW = 10, /* empty cells before an outer window */
};

static bool is_good_to_look_over(const struct drawing *drawing, int at) {
    const attribute_set in_the_way = BIT(DOOR) | BIT(GRATE) | BIT(TAG) | BIT(LIFT);
    return (drawing_spec(drawing, at)->given & in_the_way) == 0 &&
           drawing->cells[at].thing == SPEC_NONE &&
           (drawing->cells[at].is_walked || spec_has(drawing_spec(drawing, at), ATTRIBUTE_DAMAGE));
}

static bool find_window(const struct sketch *sketch, struct port port, struct link *link) {
    const struct drawing *drawing = &sketch->drawing;
    int step = drawing_step(port.way, 0);
    if (!link_find(drawing, port, MAX_DEPTH, link) ||
        sketch_part(sketch, link->from) == PART_SECRET ||
        sketch_part(sketch, link->to) == PART_SECRET ||
        !is_good_to_look_over(drawing, port.at - step) ||
        !is_good_to_look_over(drawing, port.at + link->length * step) ||
        link_top(drawing, link) < int_max(link->from_z, link->to_z) + FIXED_ONE) {
        return false;
    }
    link_widen(drawing, link, 2);
    return link_width(link) >= link->length - 1;
}

/* The widest onto a room that is not in the set `seen`. */
static bool find_best_window(const struct sketch *sketch, int room, uint32_t seen,
                             struct link *best) {
    int best_score = 0;
    for (int at = 0; at < DRAWING_CELLS; at++) {
        const struct drawing_cell *cell = &sketch->drawing.cells[at];
        for (enum direction way = NORTH;
             way < DIRECTION_COUNT && cell->room == room && cell->glyph == GLYPH_ANY_OPENING;
             way++) {
            struct link link;
            if (find_window(sketch, (struct port){at, way}, &link) && (seen >> link.to & 1) == 0 &&
                link_width(&link) + MAX_DEPTH - link.length > best_score) {
                best_score = link_width(&link) + MAX_DEPTH - link.length;
                *best = link;
            }
        }
    }
    return best_score > 0;
}

void windows_cut_inner(struct sketch *sketch) {
    uint32_t seen[MAX_ROOMS] = {0};
    /* The start has none, so that nothing shoots at a player who is reading the briefing. */
    for (int room = 1; room < sketch->graph.count; room++) {
        struct link link;
        while (find_best_window(sketch, room, seen[room] | 1, &link)) {
            seen[room] |= 1U << link.to;
            seen[link.to] |= 1U << room;
            link_cut(sketch, &link, LINK_WINDOW);
        }
    }
}

static bool has_view(const struct drawing *drawing, struct port port) {
    int step = drawing_step(port.way, 0), inside = port.at - step;
    bool is_clear = port_can_be_cut(drawing, port, GLYPH_ANY_OPENING) &&
                    is_good_to_look_over(drawing, inside) &&
                    int_min(drawing_top(drawing, inside), drawing_top(drawing, port.at)) >=
                        drawing_z(drawing, inside) + FIXED(5, 4);
    for (int i = 1; i < CLEAR_VIEW && is_clear; i++) {
        is_clear = drawing_is_empty(drawing, port.at + i * step);
    }
    return is_clear;
}

/* How many cells have a view over the same floor, from this one to the right. */
static int view_width(const struct drawing *drawing, struct port port) {
    int inside = port.at - drawing_step(port.way, 0), side = drawing_step(port.way, 1), width = 0;
    while (has_view(drawing, (struct port){port.at + width * side, port.way}) &&
           drawing_z(drawing, inside + width * side) == drawing_z(drawing, inside)) {
        width++;
    }
    return width;
}

static void cut_outer_window(struct sketch *sketch, int room) {
    struct drawing *drawing = &sketch->drawing;
    struct port best = {0};
    int best_width = 0;
    for (int at = 0; at < DRAWING_CELLS; at++) {
        for (enum direction way = NORTH; way < DIRECTION_COUNT && drawing->cells[at].room == room &&
                                         drawing->cells[at].glyph == GLYPH_ANY_OPENING;
             way++) {
            int width = view_width(drawing, (struct port){at, way});
            if (width > best_width) {
                best_width = width;
                best = (struct port){at, way};
            }
        }
    }
    bool is_outdoors = sketch->rooms[room].is_outdoors;
    for (int i = 0; i < best_width && best_width > 1; i++) {
        int at = best.at + i * drawing_step(best.way, 1), inside = at - drawing_step(best.way, 0);
        bool is_pier = best_width > 4 && int_min(i, best_width - 1 - i) % 4 == 0 && !is_outdoors;
        if (!is_pier) {
            struct spec spec = sketch_spec(sketch, room, is_outdoors ? "fence" : "outer-window",
                                           drawing_z(drawing, inside));
            drawing_put(drawing, at, room, &spec);
        }
    }
}

void windows_cut_outer(struct sketch *sketch) {
    for (int room = 0; room < sketch->graph.count; room++) {
        bool is_outdoors = sketch->rooms[room].is_outdoors;
        if (sketch_part(sketch, room) != PART_SECRET &&
            chance(&sketch->random, is_outdoors ? 80 : 30)) {
            cut_outer_window(sketch, room);
        }
    }
}
