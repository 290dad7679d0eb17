#include "generate/layout/skyline.h"

#include "generate/layout/port.h"
#include "generate/pieces/values.h"

enum {
    CELLS_PER_BUILDING = 70,
    MAX_BUILDING_SIDE = 5,
};

/* Behind a wall, on as much of a rectangle as is empty; or not at all, if that is under half. */
static bool put_building(struct floor_plan *plan, int room, struct port port) {
    struct tilemap *tilemap = &plan->tilemap;
    int width = random_between(&plan->random, 2, MAX_BUILDING_SIDE);
    int area = width * random_between(&plan->random, 2, 3);
    int cells[MAX_BUILDING_SIDE * MAX_BUILDING_SIDE], count = 0;
    for (int i = 0; i < area; i++) {
        int at = port_outside(port) + i / width * tilemap_step(port.way, 0) +
                 i % width * tilemap_step(port.way, 1);
        if (tilemap_is_empty(tilemap, at) && tilemap_is_clear_of_edge(at)) {
            cells[count++] = at;
        }
    }
    if (2 * count <= area) {
        return false;
    }
    struct spec wall = room_random_spec(plan, room, "building", plan->rooms[room].base);
    for (int i = 0; i < count; i++) {
        tilemap_put(tilemap, cells[i], room, &wall);
    }
    return true;
}

/* With a wall for as far to its right as a building may reach, it hides no view through a fence. */
static bool suits_building(const struct tilemap *tilemap, struct port port) {
    for (int i = 1; i < MAX_BUILDING_SIDE; i++) {
        if (spec_has(tilemap_spec(tilemap, port.at + i * tilemap_step(port.way, 1)),
                     ATTRIBUTE_GRATE)) {
            return false;
        }
    }
    return port_can_be_cut(tilemap, port, GLYPH_ANY_OPENING) &&
           tilemap_is_empty(tilemap, port_outside(port));
}

void skyline_add(struct floor_plan *plan, int room) {
    int count = plan->rooms[room].is_outdoors ? floor_plan_shuffle_cells(plan, room) : 0;
    for (int i = 0, left = count / CELLS_PER_BUILDING; i < count && left > 0; i++) {
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
            struct port port = {plan->queue[i], way};
            left -= suits_building(&plan->tilemap, port) && put_building(plan, room, port);
        }
    }
}
