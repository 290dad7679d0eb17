#include "generate/layout/windows.h"

#include "generate/layout/link_cut.h"
#include "generate/pieces/values.h"

enum {
    MAX_DEPTH = 4,   /* of a window between rooms, in cells */
    CLEAR_VIEW = 10, /* empty cells before an outer window */
};

static bool is_good_to_look_over(const struct tilemap *tilemap, int at) {
    const attribute_set in_the_way = BIT(DOOR) | BIT(GRATE) | BIT(TAG) | BIT(LIFT);
    return (tilemap_spec(tilemap, at)->given & in_the_way) == 0 &&
           tilemap->cells[at].thing == SPEC_NONE &&
           (tilemap->cells[at].is_walkable ||
            spec_has(tilemap_spec(tilemap, at), ATTRIBUTE_DAMAGE));
}

static bool find_window(const struct floor_plan *plan, struct port port, struct link *link) {
    const struct tilemap *tilemap = &plan->tilemap;
    int step = tilemap_step(port.way, 0);
    if (!link_find(tilemap, port, MAX_DEPTH, link) ||
        floor_plan_part(plan, link->from) == PART_SECRET ||
        floor_plan_part(plan, link->to) == PART_SECRET ||
        !is_good_to_look_over(tilemap, port_inside(port)) ||
        !is_good_to_look_over(tilemap, port.at + link->length * step) ||
        link_top(tilemap, link) < int_max(link->from_z, link->to_z) + FIXED_ONE) {
        return false;
    }
    link_widen(tilemap, link, 2);
    return link_width(link) >= link->length - 1;
}

/* The widest onto a room that is not in the set `seen`. */
static bool find_best_window(const struct floor_plan *plan, int room, uint32_t seen,
                             struct link *best) {
    int best_score = 0;
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        const struct tilemap_cell *cell = &plan->tilemap.cells[at];
        for (enum direction way = NORTH;
             way < DIRECTION_COUNT && cell->room == room && cell->glyph == GLYPH_ANY_OPENING;
             way++) {
            struct link link;
            if (find_window(plan, (struct port){at, way}, &link) && (seen >> link.to & 1) == 0 &&
                link_width(&link) + MAX_DEPTH - link.length > best_score) {
                best_score = link_width(&link) + MAX_DEPTH - link.length;
                *best = link;
            }
        }
    }
    return best_score > 0;
}

bool windows_cut_inner(struct floor_plan *plan) {
    uint32_t seen[MAX_ROOMS] = {0};
    bool shows_ahead = false;
    /* The start has none, so that nothing shoots at a player who is reading the briefing. */
    for (int room = 1; room < plan->graph.count; room++) {
        struct link link;
        while (find_best_window(plan, room, seen[room] | 1, &link)) {
            seen[room] |= 1U << link.to;
            seen[link.to] |= 1U << room;
            link_cut(plan, &link, LINK_WINDOW);
            shows_ahead |= plan->graph.rooms[room].zone != plan->graph.rooms[link.to].zone &&
                           floor_plan_part(plan, link.to) != PART_PASSAGE &&
                           floor_plan_part(plan, room) != PART_PASSAGE;
        }
    }
    return shows_ahead;
}

static bool has_view(const struct tilemap *tilemap, struct port port) {
    int step = tilemap_step(port.way, 0), inside = port_inside(port);
    bool is_clear = port_can_be_cut(tilemap, port, GLYPH_ANY_OPENING) &&
                    is_good_to_look_over(tilemap, inside) &&
                    int_min(tilemap_top(tilemap, inside), tilemap_top(tilemap, port.at)) >=
                        tilemap_z(tilemap, inside) + FIXED(5, 4);
    for (int i = 1; i < CLEAR_VIEW && is_clear; i++) {
        is_clear = tilemap_is_empty(tilemap, port.at + i * step);
    }
    return is_clear;
}

/* How many cells have a view over the same floor, from this one to the right. */
static int view_width(const struct tilemap *tilemap, struct port port) {
    int inside = port_inside(port), side = tilemap_step(port.way, 1), width = 0;
    while (has_view(tilemap, (struct port){port.at + width * side, port.way}) &&
           tilemap_z(tilemap, inside + width * side) == tilemap_z(tilemap, inside)) {
        width++;
    }
    return width;
}

static void cut_outer_window(struct floor_plan *plan, int room) {
    struct tilemap *tilemap = &plan->tilemap;
    struct port best = {0};
    int best_width = 0;
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        for (enum direction way = NORTH; way < DIRECTION_COUNT && tilemap->cells[at].room == room &&
                                         tilemap->cells[at].glyph == GLYPH_ANY_OPENING;
             way++) {
            int width = view_width(tilemap, (struct port){at, way});
            if (width > best_width) {
                best_width = width;
                best = (struct port){at, way};
            }
        }
    }
    bool is_outdoors = plan->rooms[room].is_outdoors;
    for (int i = 0; i < best_width && best_width > 1; i++) {
        int at = best.at + i * tilemap_step(best.way, 1), inside = at - tilemap_step(best.way, 0);
        bool is_pier = best_width > 4 && int_min(i, best_width - 1 - i) % 4 == 0 && !is_outdoors;
        if (!is_pier) {
            struct spec spec = room_spec(plan, room, is_outdoors ? "fence" : "outer-window",
                                         tilemap_z(tilemap, inside));
            tilemap_put(tilemap, at, room, &spec);
        }
    }
}

void windows_cut_outer(struct floor_plan *plan) {
    for (int room = 0; room < plan->graph.count; room++) {
        bool is_outdoors = plan->rooms[room].is_outdoors;
        if (floor_plan_part(plan, room) != PART_SECRET &&
            chance(&plan->random, is_outdoors ? 80 : 30)) {
            cut_outer_window(plan, room);
        }
    }
}
