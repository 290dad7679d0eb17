#include "generate/decor.h"

#include "generate/link.h"

#include <stdlib.h>

enum {
    LAMP_REACH = 3, /* in cells */
    POST_REACH = 3,
    CELLS_PER_COVER = 70,
    CELLS_PER_PROP = 20,
    CELLS_PER_LITTER = 130,
    CELLS_PER_PICTURE = 55,
};

bool decor_is_free(const struct drawing *drawing, int at) {
    return drawing_is_bare(drawing, at) && drawing->cells[at].is_walked &&
           !drawing->cells[at].is_kept_clear &&
           !spec_has(drawing_spec(drawing, at), ATTRIBUTE_GLOW);
}

/* Finds the side from which a plain wall is seen, if there is room before it to stand and look. */
static bool find_face(const struct drawing *drawing, int at, struct port *port) {
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        int inside = at - drawing_step(way, 0);
        *port = (struct port){at, way};
        if (port_can_be_cut(drawing, *port, GLYPH_ANY_OPENING) &&
            drawing->cells[inside].is_walked && drawing_is_bare(drawing, inside) &&
            drawing->cells[inside].room == drawing->cells[at].room &&
            drawing_top(drawing, inside) - drawing_z(drawing, inside) >= FIXED(5, 4)) {
            return true;
        }
    }
    return false;
}

static bool can_be_hollowed(const struct drawing *drawing, struct port port) {
    int behind = port.at + drawing_step(port.way, 0), side = drawing_step(port.way, 1);
    return drawing_is_empty(drawing, behind) && drawing_is_empty(drawing, behind + side) &&
           drawing_is_empty(drawing, behind - side);
}

static void change_wall(struct sketch *sketch, struct port port, struct spec spec) {
    struct drawing *drawing = &sketch->drawing;
    if (spec_has(&spec, ATTRIBUTE_PICTURE) || spec_has(&spec, ATTRIBUTE_READ)) {
        spec_set_word(&sketch->pool, &spec, ATTRIBUTE_PICTURE_FACE,
                      direction_names[(port.way + 2) % DIRECTION_COUNT]);
    }
    if (!spec_has(&spec, ATTRIBUTE_FLOOR)) {
        drawing_amend(drawing, port.at, &spec);
        drawing->cells[port.at].glyph = 0;
    } else if (can_be_hollowed(drawing, port)) {
        spec_set(&spec, ATTRIBUTE_ROOF,
                 int_max(drawing_top(drawing, port.at), spec.values[ATTRIBUTE_TOP]));
        drawing_enclose(drawing, port.at, port.at);
        drawing_put(drawing, port.at, drawing->cells[port.at].room, &spec);
    }
}

static fixed floor_before(const struct drawing *drawing, struct port port) {
    return drawing_z(drawing, port.at - drawing_step(port.way, 0));
}

/* The same feature at even spaces along every wall, counted out from the room's middle. */
static void add_bays(struct sketch *sketch, int room, int count) {
    struct bounds bounds = drawing_bounds(&sketch->drawing, room);
    const char *word = sketch->rooms[room].is_outdoors ? "outdoor-bay" : "bay";
    int spacing = random_between(&sketch->random, 3, 5);
    int phase = random_between(&sketch->random, 0, 1) * (spacing / 2);
    for (int i = 0; i < count; i++) {
        int at = sketch->queue[i];
        struct port port;
        if (!find_face(&sketch->drawing, at, &port)) {
            continue;
        }
        int twice_offset = direction_axis(port.way) == AXIS_Y
                               ? 2 * (at % DRAWING_SIDE) - bounds.left - bounds.right
                               : 2 * (at / DRAWING_SIDE) - bounds.top - bounds.bottom;
        if (abs(twice_offset) / 2 % spacing == phase) {
            change_wall(sketch, port,
                        sketch_spec(sketch, room, word, floor_before(&sketch->drawing, port)));
        }
    }
}

static void hang_pictures(struct sketch *sketch, int room, int count) {
    for (int i = 0, hung = 0; i < count && hung <= count / CELLS_PER_PICTURE; i++) {
        struct port port;
        if (find_face(&sketch->drawing, sketch->queue[i], &port)) {
            const char *word = room == 0 && hung == 0 ? "terminal" : "picture";
            change_wall(
                sketch, port,
                sketch_random_spec(sketch, room, word, floor_before(&sketch->drawing, port)));
            hung++;
        }
    }
}

static bool is_lit(const struct sketch *sketch, int at, int reach) {
    const struct drawing *drawing = &sketch->drawing;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            int other = at + drawing_index(x, y);
            attribute_set given = drawing_spec(drawing, other)->given |
                                  sketch->pool.specs[drawing->cells[other].thing].given;
            if (drawing->cells[other].room == drawing->cells[at].room &&
                (given & (BIT(GLOW) | BIT(DAMAGE) | BIT(WALL))) == BIT(GLOW)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_level_floor(const struct drawing *drawing, int at, int beside) {
    return drawing->cells[beside].is_walked && drawing_z(drawing, beside) == drawing_z(drawing, at);
}

static int count_open_neighbours(const struct drawing *drawing, int at) {
    int count = 0;
    for (int i = 0; i < 8; i++) {
        count += is_level_floor(drawing, at, at + drawing_ring[i]);
    }
    return count;
}

/* Against a wall or in a corner, with one unbroken stretch of floor round it, it bars no way. */
static bool suits_scenery(const struct drawing *drawing, int at) {
    int stretches = 0;
    for (int i = 0; i < 8; i++) {
        int beside = at + drawing_ring[i];
        bool is_open = is_level_floor(drawing, at, beside);
        if (drawing->cells[beside].thing != SPEC_NONE ||
            (!is_open && !drawing_is_wall(drawing, beside))) {
            return false;
        }
        stretches += is_open && !is_level_floor(drawing, at, at + drawing_ring[(i + 1) % 8]);
    }
    int open = count_open_neighbours(drawing, at);
    return decor_is_free(drawing, at) && stretches == 1 && (open == 3 || open == 5) &&
           drawing_top(drawing, at) - drawing_z(drawing, at) >= FIXED(5, 4);
}

static void put_thing(struct sketch *sketch, int room, int at, const char *word) {
    struct spec spec = sketch_random_spec(sketch, room, word, 0);
    sketch->drawing.cells[at].thing = spec_store(&sketch->pool, &spec);
}

/* Wherever the piece has left it dark: in the open if possible, and on posts under the sky. */
static void add_lamps(struct sketch *sketch, int room, int count) {
    struct drawing *drawing = &sketch->drawing;
    for (int least_open = 8; least_open >= 0; least_open -= 4) {
        for (int i = 0; i < count; i++) {
            int at = sketch->queue[i];
            if (!drawing->cells[at].is_walked || !drawing_is_bare(drawing, at) ||
                count_open_neighbours(drawing, at) < least_open) {
                continue;
            }
            if (drawing_top(drawing, at) != SKY_Z && !is_lit(sketch, at, LAMP_REACH)) {
                struct spec lamp = sketch_spec(sketch, room, "*", 0);
                drawing_amend(drawing, at, &lamp);
            } else if (drawing_top(drawing, at) == SKY_Z && suits_scenery(drawing, at) &&
                       !is_lit(sketch, at, POST_REACH)) {
                put_thing(sketch, room, at, "l");
            }
        }
    }
}

/* With plain floor for two cells all round, it bars no way and is no step up to anything. */
static bool suits_cover(const struct drawing *drawing, int at) {
    bool suits = decor_is_free(drawing, at) &&
                 drawing_top(drawing, at) - drawing_z(drawing, at) >= FIXED(2, 1);
    for (int i = 0; i < 8 && suits; i++) {
        int near = at + drawing_ring[i], far = near + drawing_ring[i];
        suits =
            drawing_is_bare(drawing, near) && is_level_floor(drawing, at, near) &&
            !drawing->cells[near].is_kept_clear &&
            (drawing_is_wall(drawing, far) || drawing_z(drawing, far) <= drawing_z(drawing, at));
    }
    return suits;
}

static void add_cover(struct sketch *sketch, int room, int count) {
    struct drawing *drawing = &sketch->drawing;
    for (int i = 0, left = count / CELLS_PER_COVER; i < count && left > 0; i++) {
        int at = sketch->queue[i];
        if (!suits_cover(drawing, at)) {
            continue;
        }
        struct spec cover = sketch_random_spec(sketch, room, "cover", drawing_z(drawing, at));
        if (spec_has(&cover, ATTRIBUTE_THING)) {
            drawing->cells[at].thing = spec_store(&sketch->pool, &cover);
        } else {
            drawing_amend(drawing, at, &cover);
            drawing->cells[at].is_walked = false;
        }
        left--;
    }
}

/* A second texture, or a lower ceiling, on the plain floor along the walls. */
static void add_border(struct sketch *sketch, int room, int count) {
    struct drawing *drawing = &sketch->drawing;
    struct spec border = sketch_spec(sketch, room, "border", sketch->rooms[room].base);
    for (int i = 0; i < count && border.given != 0; i++) {
        int at = sketch->queue[i];
        bool is_by_wall = false;
        for (int side = 0; side < 8 && drawing->cells[at].glyph == '.'; side++) {
            int beside = at + drawing_ring[side];
            is_by_wall |= drawing->cells[beside].glyph == GLYPH_ANY_OPENING;
        }
        if (is_by_wall) {
            drawing_amend(drawing, at, &border);
        }
    }
}

static void add_scenery(struct sketch *sketch, int room, int count) {
    int props = count / CELLS_PER_PROP, litter = count / CELLS_PER_LITTER;
    for (int i = count - 1; i >= 0; i--) {
        int at = sketch->queue[i];
        if (props > 0 && suits_scenery(&sketch->drawing, at)) {
            put_thing(sketch, room, at, room != 0 && chance(&sketch->random, 20) ? "x" : "p");
            props--;
        } else if (litter > 0 && decor_is_free(&sketch->drawing, at)) {
            put_thing(sketch, room, at, "litter");
            litter--;
        }
    }
}

void decor_add(struct sketch *sketch, int room) {
    int count = sketch_shuffle_cells(sketch, room);
    if (sketch_part(sketch, room) != PART_SECRET) {
        add_border(sketch, room, count);
    }
    add_bays(sketch, room, count);
    hang_pictures(sketch, room, count);
    add_lamps(sketch, room, count);
    if (part_is_ordinary(sketch_part(sketch, room)) && room != 0) {
        add_cover(sketch, room, count);
    }
    if (sketch_part(sketch, room) != PART_SECRET) {
        add_scenery(sketch, room, count);
    }
}
