#include "generate/layout/passage.h"

#include "generate/layout/link_cut.h"
#include "generate/pieces/theme.h"
#include "generate/pieces/values.h"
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

/* Counts the steps over empty cells from the nearest of the ports. */
static void measure(struct floor_plan *plan, const struct port *ports, int port_count) {
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        plan->steps[at] = NOT_REACHED;
    }
    int count = 0;
    for (int i = 0; i < port_count; i++) {
        if (plan->steps[port_outside(ports[i])] == NOT_REACHED) {
            plan->steps[plan->queue[count++] = port_outside(ports[i])] = 0;
        }
    }
    for (int head = 0; head < count && plan->steps[plan->queue[head]] < MAX_PASSAGE_CELLS; head++) {
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
            int from = plan->queue[head], to = from + tilemap_step(way, 0);
            if (plan->steps[to] == NOT_REACHED && tilemap_is_empty(&plan->tilemap, to) &&
                tilemap_is_clear_of_edge(to)) {
                plan->steps[to] = (int16_t)(plan->steps[from] + 1);
                plan->queue[count++] = to;
            }
        }
    }
}

/* Follows the steps down from a port, going straight on wherever it can. */
static struct route trace(const struct floor_plan *plan, struct port first,
                          const struct port *ends) {
    struct route route = {.first = first};
    enum direction way = first.way;
    for (int at = port_outside(first);; at += tilemap_step(way, 0)) {
        route.ways[route.count] = way;
        route.cells[route.count++] = at;
        if (plan->steps[at] == 0) {
            break;
        }
        while (plan->steps[at + tilemap_step(way, 0)] != plan->steps[at] - 1) {
            way = (way + 1) % DIRECTION_COUNT;
        }
    }
    while (port_outside(*ends) != route.cells[route.count - 1]) {
        ends++;
    }
    route.last = *ends;
    return route;
}

/* It stays level if it can come out high in the last room's wall. */
static bool ends_on_ledge(const struct tilemap *tilemap, const struct route *route) {
    fixed z = port_floor_z(tilemap, route->first);
    int inside = port_inside(route->last);
    return link_suits_ledge(
        tilemap_z(tilemap, inside), z,
        int_min(tilemap_top(tilemap, inside), tilemap_top(tilemap, route->last.at)));
}

static fixed route_rise(const struct tilemap *tilemap, const struct route *route) {
    return ends_on_ledge(tilemap, route)
               ? 0
               : port_floor_z(tilemap, route->last) - port_floor_z(tilemap, route->first);
}

static int steps_needed(const struct tilemap *tilemap, const struct route *route) {
    return (abs(route_rise(tilemap, route)) + STEP_WALKED - 1) / STEP_WALKED;
}

static bool find_route(struct floor_plan *plan, int from, int to, struct route *best) {
    struct port starts[MAX_PORTS], ends[MAX_PORTS];
    int start_count = ports_list(&plan->tilemap, from, GLYPH_ANY_OPENING, starts);
    measure(plan, ends, ports_list(&plan->tilemap, to, GLYPH_ANY_OPENING, ends));
    best->count = 0;
    for (int i = 0; i < start_count; i++) {
        if (plan->steps[port_outside(starts[i])] == NOT_REACHED) {
            continue;
        }
        struct route route = trace(plan, starts[i], ends);
        if (route.count >= steps_needed(&plan->tilemap, &route) + 3 &&
            (best->count == 0 || route.count < best->count)) {
            *best = route;
        }
    }
    return best->count > 0;
}

static void dig_cell(struct tilemap *tilemap, int at, int room, const struct spec *spec) {
    if (tilemap_is_empty(tilemap, at)) {
        tilemap_put(tilemap, at, room, spec);
        tilemap->cells[at].is_walkable = true;
    }
}

/* The stairs are in the middle. The second pass widens it wherever there is space. */
static void dig_floor(struct floor_plan *plan, int room, const struct route *route) {
    struct tilemap *tilemap = &plan->tilemap;
    fixed first_z = port_floor_z(tilemap, route->first);
    fixed rise = route_rise(tilemap, route);
    int flat = (route->count - steps_needed(tilemap, route) - 1) / 2;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < route->count; i++) {
            fixed most = int_max(i - flat, 0) * STEP_WALKED, climbed = int_clamp(rise, -most, most);
            struct spec spec =
                room_spec(plan, room, climbed == 0 || climbed == rise ? "passage" : "passage-stair",
                          first_z + climbed);
            int at = route->cells[i];
            bool turns = i + 1 == route->count || route->ways[i + 1] != route->ways[i];
            dig_cell(tilemap, at, room, &spec);
            for (int side = 0; side < 8 && pass == 1; side++) {
                bool is_beside = abs(tilemap_ring[side]) == abs(tilemap_step(route->ways[i], 1));
                if ((turns || is_beside) && side >= 2 && side <= 4) { /* east and south */
                    dig_cell(tilemap, at + tilemap_ring[side], room, &spec);
                }
            }
        }
    }
}

static void build_walls(struct floor_plan *plan, int room, fixed highest) {
    struct tilemap *tilemap = &plan->tilemap;
    struct spec wall = room_spec(plan, room, "passage-wall", highest);
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        for (int i = 0; i < 8 && tilemap->cells[at].room == room && tilemap->cells[at].is_walkable;
             i++) {
            if (tilemap_is_empty(tilemap, at + tilemap_ring[i])) {
                tilemap_put(tilemap, at + tilemap_ring[i], room, &wall);
                tilemap->cells[at + tilemap_ring[i]].glyph = GLYPH_ANY_OPENING;
            }
        }
    }
}

bool passage_dig(struct floor_plan *plan, int from, int to, bool is_one_way) {
    struct route route;
    if (plan->graph.count == MAX_ROOMS || !find_route(plan, from, to, &route)) {
        return false;
    }
    struct tilemap *tilemap = &plan->tilemap;
    int room = graph_add(&plan->graph, PART_PASSAGE, from, LOCK_NONE);
    theme_style_room(plan, room, NULL);
    plan->rooms[room].entrance = route.cells[0];
    dig_floor(plan, room, &route);
    build_walls(plan, room,
                int_max(port_floor_z(tilemap, route.first), port_floor_z(tilemap, route.last)));
    struct link link;
    if (link_find(tilemap, route.first, 1, &link)) {
        link_cut(plan, &link, LINK_ARCH);
    }
    if (link_find(tilemap, route.last, 1, &link)) {
        link_cut(plan, &link,
                 ends_on_ledge(tilemap, &route) ? LINK_LEDGE
                 : is_one_way                   ? LINK_SHORTCUT
                                                : LINK_DOOR);
    }
    return true;
}
