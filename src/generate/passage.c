#include "generate/passage.h"

#include "generate/link.h"
#include "level/dimensions.h"

#include <stdlib.h>

enum {
    MAX_PASSAGE_CELLS = 30
};

struct route {
    struct port first, last;
    int cells[MAX_PASSAGE_CELLS + 1];
    enum direction ways[MAX_PASSAGE_CELLS + 1]; /* in which each is entered */
    int count;
};

static int outside(struct port port) {
    return port.at + drawing_step(port.way, 0);
}

static fixed floor_inside(const struct drawing *drawing, struct port port) {
    return drawing_z(drawing, port.at - drawing_step(port.way, 0));
}

/* Counts the steps over empty cells from the nearest of the ports. */
static void measure(struct sketch *sketch, const struct port *ports, int port_count) {
    for (int at = 0; at < DRAWING_CELLS; at++) {
        sketch->steps[at] = NOT_REACHED;
    }
    int count = 0;
    for (int i = 0; i < port_count; i++) {
        if (sketch->steps[outside(ports[i])] == NOT_REACHED) {
            sketch->steps[sketch->queue[count++] = outside(ports[i])] = 0;
        }
    }
    for (int head = 0; head < count && sketch->steps[sketch->queue[head]] < MAX_PASSAGE_CELLS;
         head++) {
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
            int from = sketch->queue[head], to = from + drawing_step(way, 0);
            if (sketch->steps[to] == NOT_REACHED && drawing_is_empty(&sketch->drawing, to) &&
                drawing_has_space_at(to % DRAWING_SIDE, to / DRAWING_SIDE)) {
                sketch->steps[to] = (int16_t)(sketch->steps[from] + 1);
                sketch->queue[count++] = to;
            }
        }
    }
}

/* Follows the steps down from a port, going straight on wherever it can. */
static struct route trace(const struct sketch *sketch, struct port first, const struct port *ends) {
    struct route route = {.first = first};
    enum direction way = first.way;
    for (int at = outside(first);; at += drawing_step(way, 0)) {
        route.ways[route.count] = way;
        route.cells[route.count++] = at;
        if (sketch->steps[at] == 0) {
            break;
        }
        while (sketch->steps[at + drawing_step(way, 0)] != sketch->steps[at] - 1) {
            way = (way + 1) % DIRECTION_COUNT;
        }
    }
    while (outside(*ends) != route.cells[route.count - 1]) {
        ends++;
    }
    route.last = *ends;
    return route;
}

/* It stays level if it can come out high in the last room's wall. */
static bool ends_on_ledge(const struct drawing *drawing, const struct route *route) {
    fixed z = floor_inside(drawing, route->first);
    int inside = route->last.at - drawing_step(route->last.way, 0);
    return link_suits_ledge(
        drawing_z(drawing, inside), z,
        int_min(drawing_top(drawing, inside), drawing_top(drawing, route->last.at)));
}

static fixed route_rise(const struct drawing *drawing, const struct route *route) {
    return ends_on_ledge(drawing, route)
               ? 0
               : floor_inside(drawing, route->last) - floor_inside(drawing, route->first);
}

static int steps_needed(const struct drawing *drawing, const struct route *route) {
    return (abs(route_rise(drawing, route)) + STEP_WALKED - 1) / STEP_WALKED;
}

static bool find_route(struct sketch *sketch, int from, int to, struct route *best) {
    struct port starts[MAX_PORTS], ends[MAX_PORTS];
    int start_count = ports_list(&sketch->drawing, from, GLYPH_ANY_OPENING, starts);
    measure(sketch, ends, ports_list(&sketch->drawing, to, GLYPH_ANY_OPENING, ends));
    best->count = 0;
    for (int i = 0; i < start_count; i++) {
        if (sketch->steps[outside(starts[i])] == NOT_REACHED) {
            continue;
        }
        struct route route = trace(sketch, starts[i], ends);
        if (route.count >= steps_needed(&sketch->drawing, &route) + 3 &&
            (best->count == 0 || route.count < best->count)) {
            *best = route;
        }
    }
    return best->count > 0;
}

static void dig_cell(struct drawing *drawing, int at, int room, const struct spec *spec) {
    if (drawing_is_empty(drawing, at)) {
        drawing_put(drawing, at, room, spec);
        drawing->cells[at].is_walked = true;
    }
}

/* The stairs are in the middle. The second pass widens it wherever there is space. */
static void dig_floor(struct sketch *sketch, int room, const struct route *route) {
    struct drawing *drawing = &sketch->drawing;
    fixed first_z = floor_inside(drawing, route->first);
    fixed rise = route_rise(drawing, route);
    int flat = (route->count - steps_needed(drawing, route) - 1) / 2;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < route->count; i++) {
            fixed most = int_max(i - flat, 0) * STEP_WALKED, climbed = int_clamp(rise, -most, most);
            struct spec spec = sketch_spec(
                sketch, room, climbed == 0 || climbed == rise ? "passage" : "passage-stair",
                first_z + climbed);
            int at = route->cells[i];
            bool turns = i + 1 == route->count || route->ways[i + 1] != route->ways[i];
            dig_cell(drawing, at, room, &spec);
            for (int side = 0; side < 8 && pass == 1; side++) {
                bool is_beside = abs(drawing_ring[side]) == abs(drawing_step(route->ways[i], 1));
                if ((turns || is_beside) && side >= 2 && side <= 4) { /* east and south */
                    dig_cell(drawing, at + drawing_ring[side], room, &spec);
                }
            }
        }
    }
}

static void build_walls(struct sketch *sketch, int room, fixed highest) {
    struct drawing *drawing = &sketch->drawing;
    struct spec wall = sketch_spec(sketch, room, "passage-wall", highest);
    for (int at = 0; at < DRAWING_CELLS; at++) {
        for (int i = 0; i < 8 && drawing->cells[at].room == room && drawing->cells[at].is_walked;
             i++) {
            if (drawing_is_empty(drawing, at + drawing_ring[i])) {
                drawing_put(drawing, at + drawing_ring[i], room, &wall);
                drawing->cells[at + drawing_ring[i]].glyph = GLYPH_ANY_OPENING;
            }
        }
    }
}

bool passage_dig(struct sketch *sketch, int from, int to, bool is_one_way) {
    struct route route;
    if (sketch->graph.count == MAX_ROOMS || !find_route(sketch, from, to, &route)) {
        return false;
    }
    struct drawing *drawing = &sketch->drawing;
    int room = graph_add(&sketch->graph, PART_PASSAGE, from, LOCK_NONE);
    sketch_dress_room(sketch, room, NULL);
    sketch->rooms[room].entrance = route.cells[0];
    dig_floor(sketch, room, &route);
    build_walls(sketch, room,
                int_max(floor_inside(drawing, route.first), floor_inside(drawing, route.last)));
    struct link link;
    if (link_find(drawing, route.first, 1, &link)) {
        link_cut(sketch, &link, LINK_ARCH);
    }
    if (link_find(drawing, route.last, 1, &link)) {
        link_cut(sketch, &link,
                 ends_on_ledge(drawing, &route) ? LINK_LEDGE
                 : is_one_way                   ? LINK_SHORTCUT
                                                : LINK_DOOR);
    }
    return true;
}
