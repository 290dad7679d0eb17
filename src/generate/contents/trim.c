#include "generate/contents/trim.h"

#include "generate/layout/port.h"
#include "generate/pieces/values.h"

#include <stdlib.h>

enum {
    CELLS_PER_PICTURE = 55,
    CROWN_INSET = 2, /* cells between it and any wall */
};

/* In cells, east and west or north and south. */
static int distance_from_middle(struct bounds bounds, int at, enum axis axis) {
    return abs(axis == AXIS_X ? 2 * tilemap_x(at) - bounds.left - bounds.right
                              : 2 * tilemap_y(at) - bounds.top - bounds.bottom) /
           2;
}

static bool is_far_from_walls(const struct tilemap *tilemap, int at) {
    for (int i = 0; i < 8 * CROWN_INSET; i++) {
        int other = at + (1 + i / 8) * tilemap_ring[i % 8];
        if (tilemap_is_wall(tilemap, other) ||
            tilemap->cells[other].room != tilemap->cells[at].room) {
            return false;
        }
    }
    return true;
}

/* Ribs across the room, or a crown over its middle, wherever the piece has left the ceiling flat.
 */
static void shape_ceiling(struct floor_plan *plan, int room, int count) {
    struct tilemap *tilemap = &plan->tilemap;
    fixed base = plan->rooms[room].base;
    fixed flat_top = room_spec(plan, room, ".", base).values[ATTRIBUTE_TOP];
    bool has_ribs = room_value_is(plan, room, "$overhead", "rib");
    if (!has_ribs && !room_value_is(plan, room, "$overhead", "crown")) {
        return;
    }
    struct spec spec = room_spec(plan, room, has_ribs ? "rib" : "crown", base);
    struct bounds bounds = tilemap_bounds(tilemap, room);
    enum axis along = bounds.right - bounds.left > bounds.bottom - bounds.top ? AXIS_X : AXIS_Y;
    int spacing = random_between(&plan->random, 3, 4);
    const attribute_set special =
        BIT(WALL) | BIT(DOOR) | BIT(GRATE) | BIT(TAG) | BIT(LIFT) | BIT(GLOW);
    for (int i = 0; i < count; i++) {
        int at = plan->queue[i];
        if (tilemap->cells[at].glyph != 0 && (tilemap_spec(tilemap, at)->given & special) == 0 &&
            tilemap_top(tilemap, at) == flat_top && tilemap_z(tilemap, at) == base &&
            flat_top - base >= FIXED(7, 4) &&
            (has_ribs ? distance_from_middle(bounds, at, along) % spacing == spacing - 1
                      : is_far_from_walls(tilemap, at))) {
            tilemap_amend(tilemap, at, &spec);
        }
    }
}

/* A second texture, or a lower ceiling, on the plain floor along the walls. */
static void add_border(struct floor_plan *plan, int room, int count) {
    struct tilemap *tilemap = &plan->tilemap;
    struct spec border = room_spec(plan, room, "border", plan->rooms[room].base);
    for (int i = 0; i < count && border.given != 0; i++) {
        int at = plan->queue[i];
        bool is_by_wall = false;
        for (int side = 0; side < 8 && tilemap->cells[at].glyph == '.'; side++) {
            int beside = at + tilemap_ring[side];
            is_by_wall |= tilemap->cells[beside].glyph == GLYPH_ANY_OPENING;
        }
        if (is_by_wall) {
            tilemap_amend(tilemap, at, &border);
        }
    }
}

/* Finds the side from which a plain wall is seen, if there is room before it to stand and look. */
static bool find_face(const struct tilemap *tilemap, int at, struct port *port) {
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        int inside = at - tilemap_step(way, 0);
        *port = (struct port){at, way};
        if (port_can_be_cut(tilemap, *port, GLYPH_ANY_OPENING) &&
            tilemap->cells[inside].is_walkable && tilemap_is_bare(tilemap, inside) &&
            tilemap->cells[inside].room == tilemap->cells[at].room &&
            tilemap_top(tilemap, inside) - tilemap_z(tilemap, inside) >= FIXED(5, 4)) {
            return true;
        }
    }
    return false;
}

static bool can_be_hollowed(const struct tilemap *tilemap, struct port port) {
    int behind = port_outside(port), side = tilemap_step(port.way, 1);
    return tilemap_is_empty(tilemap, behind) && tilemap_is_empty(tilemap, behind + side) &&
           tilemap_is_empty(tilemap, behind - side);
}

static void change_wall(struct floor_plan *plan, struct port port, struct spec spec) {
    struct tilemap *tilemap = &plan->tilemap;
    if (spec_has(&spec, ATTRIBUTE_PICTURE) || spec_has(&spec, ATTRIBUTE_READ)) {
        spec_set_word(&plan->pool, &spec, ATTRIBUTE_PICTURE_FACE,
                      direction_names[port_way_in(port)]);
    }
    if (!spec_has(&spec, ATTRIBUTE_FLOOR)) {
        tilemap_amend(tilemap, port.at, &spec);
        tilemap->cells[port.at].glyph = 0;
    } else if (can_be_hollowed(tilemap, port)) {
        spec_set(&spec, ATTRIBUTE_ROOF,
                 int_max(tilemap_top(tilemap, port.at), spec.values[ATTRIBUTE_TOP]));
        tilemap_enclose(tilemap, port.at, port.at);
        tilemap_put(tilemap, port.at, tilemap->cells[port.at].room, &spec);
    }
}

/* The same feature at even spaces along every wall, counted out from the room's middle. */
static void add_bays(struct floor_plan *plan, int room, int count) {
    struct bounds bounds = tilemap_bounds(&plan->tilemap, room);
    const char *word = plan->rooms[room].is_outdoors ? "outdoor-bay" : "bay";
    int spacing = random_between(&plan->random, 3, 5);
    int phase = random_between(&plan->random, 0, 1) * (spacing / 2);
    for (int i = 0; i < count; i++) {
        int at = plan->queue[i];
        struct port port;
        if (!find_face(&plan->tilemap, at, &port)) {
            continue;
        }
        enum axis along = direction_axis(port.way) == AXIS_Y ? AXIS_X : AXIS_Y;
        if (distance_from_middle(bounds, at, along) % spacing == phase) {
            change_wall(plan, port,
                        room_spec(plan, room, word, port_floor_z(&plan->tilemap, port)));
        }
    }
}

static void hang_pictures(struct floor_plan *plan, int room, int count) {
    for (int i = 0, hung = 0; i < count && hung <= count / CELLS_PER_PICTURE; i++) {
        struct port port;
        if (find_face(&plan->tilemap, plan->queue[i], &port)) {
            const char *word = room == 0 && hung == 0 ? "terminal" : "picture";
            change_wall(plan, port,
                        room_random_spec(plan, room, word, port_floor_z(&plan->tilemap, port)));
            hung++;
        }
    }
}

void trim_add(struct floor_plan *plan, int room) {
    int count = floor_plan_shuffle_cells(plan, room);
    if (floor_plan_part(plan, room) != PART_SECRET) {
        shape_ceiling(plan, room, count);
        add_border(plan, room, count);
    }
    add_bays(plan, room, count);
    hang_pictures(plan, room, count);
}
