#include "generate/contents/decor.h"

#include "generate/layout/link.h"

#include <stdlib.h>

enum {
    LAMP_REACH = 3, /* in cells */
    POST_REACH = 3,
    CELLS_PER_COVER = 70,
    CELLS_PER_PROP = 20,
    CELLS_PER_LITTER = 130,
    CELLS_PER_PICTURE = 55,
};

bool decor_is_free(const struct tilemap *tilemap, int at) {
    return tilemap_is_bare(tilemap, at) && tilemap->cells[at].is_walked &&
           !tilemap->cells[at].is_kept_clear &&
           !spec_has(tilemap_spec(tilemap, at), ATTRIBUTE_GLOW);
}

/* Finds the side from which a plain wall is seen, if there is room before it to stand and look. */
static bool find_face(const struct tilemap *tilemap, int at, struct port *port) {
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        int inside = at - tilemap_step(way, 0);
        *port = (struct port){at, way};
        if (port_can_be_cut(tilemap, *port, GLYPH_ANY_OPENING) &&
            tilemap->cells[inside].is_walked && tilemap_is_bare(tilemap, inside) &&
            tilemap->cells[inside].room == tilemap->cells[at].room &&
            tilemap_top(tilemap, inside) - tilemap_z(tilemap, inside) >= FIXED(5, 4)) {
            return true;
        }
    }
    return false;
}

static bool can_be_hollowed(const struct tilemap *tilemap, struct port port) {
    int behind = port.at + tilemap_step(port.way, 0), side = tilemap_step(port.way, 1);
    return tilemap_is_empty(tilemap, behind) && tilemap_is_empty(tilemap, behind + side) &&
           tilemap_is_empty(tilemap, behind - side);
}

static void change_wall(struct floor_plan *plan, struct port port, struct spec spec) {
    struct tilemap *tilemap = &plan->tilemap;
    if (spec_has(&spec, ATTRIBUTE_PICTURE) || spec_has(&spec, ATTRIBUTE_READ)) {
        spec_set_word(&plan->pool, &spec, ATTRIBUTE_PICTURE_FACE,
                      direction_names[(port.way + 2) % DIRECTION_COUNT]);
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

static fixed floor_before(const struct tilemap *tilemap, struct port port) {
    return tilemap_z(tilemap, port.at - tilemap_step(port.way, 0));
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
        int twice_offset = direction_axis(port.way) == AXIS_Y
                               ? 2 * (at % TILEMAP_SIDE) - bounds.left - bounds.right
                               : 2 * (at / TILEMAP_SIDE) - bounds.top - bounds.bottom;
        if (abs(twice_offset) / 2 % spacing == phase) {
            change_wall(plan, port,
                        floor_plan_spec(plan, room, word, floor_before(&plan->tilemap, port)));
        }
    }
}

static void hang_pictures(struct floor_plan *plan, int room, int count) {
    for (int i = 0, hung = 0; i < count && hung <= count / CELLS_PER_PICTURE; i++) {
        struct port port;
        if (find_face(&plan->tilemap, plan->queue[i], &port)) {
            const char *word = room == 0 && hung == 0 ? "terminal" : "picture";
            change_wall(
                plan, port,
                floor_plan_random_spec(plan, room, word, floor_before(&plan->tilemap, port)));
            hung++;
        }
    }
}

static bool is_lit(const struct floor_plan *plan, int at, int reach) {
    const struct tilemap *tilemap = &plan->tilemap;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            int other = at + tilemap_index(x, y);
            attribute_set given = tilemap_spec(tilemap, other)->given |
                                  plan->pool.specs[tilemap->cells[other].thing].given;
            if (tilemap->cells[other].room == tilemap->cells[at].room &&
                (given & (BIT(GLOW) | BIT(DAMAGE) | BIT(WALL))) == BIT(GLOW)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_level_floor(const struct tilemap *tilemap, int at, int beside) {
    return tilemap->cells[beside].is_walked && tilemap_z(tilemap, beside) == tilemap_z(tilemap, at);
}

static int count_open_neighbours(const struct tilemap *tilemap, int at) {
    int count = 0;
    for (int i = 0; i < 8; i++) {
        count += is_level_floor(tilemap, at, at + tilemap_ring[i]);
    }
    return count;
}

/* Against a wall or in a corner, with one unbroken stretch of floor round it, it bars no way. */
static bool suits_scenery(const struct tilemap *tilemap, int at) {
    int stretches = 0;
    for (int i = 0; i < 8; i++) {
        int beside = at + tilemap_ring[i];
        bool is_open = is_level_floor(tilemap, at, beside);
        if (tilemap->cells[beside].thing != SPEC_NONE ||
            (!is_open && !tilemap_is_wall(tilemap, beside))) {
            return false;
        }
        stretches += is_open && !is_level_floor(tilemap, at, at + tilemap_ring[(i + 1) % 8]);
    }
    int open = count_open_neighbours(tilemap, at);
    return decor_is_free(tilemap, at) && stretches == 1 && (open == 3 || open == 5) &&
           tilemap_top(tilemap, at) - tilemap_z(tilemap, at) >= FIXED(5, 4);
}

static void put_thing(struct floor_plan *plan, int room, int at, const char *word) {
    struct spec spec = floor_plan_random_spec(plan, room, word, 0);
    plan->tilemap.cells[at].thing = spec_store(&plan->pool, &spec);
}

/* Wherever the piece has left it dark: in the open if possible, and on posts under the sky. */
static void add_lamps(struct floor_plan *plan, int room, int count) {
    struct tilemap *tilemap = &plan->tilemap;
    for (int least_open = 8; least_open >= 0; least_open -= 4) {
        for (int i = 0; i < count; i++) {
            int at = plan->queue[i];
            if (!tilemap->cells[at].is_walked || !tilemap_is_bare(tilemap, at) ||
                count_open_neighbours(tilemap, at) < least_open) {
                continue;
            }
            if (tilemap_top(tilemap, at) != SKY_Z && !is_lit(plan, at, LAMP_REACH)) {
                struct spec lamp = floor_plan_spec(plan, room, "*", 0);
                tilemap_amend(tilemap, at, &lamp);
            } else if (tilemap_top(tilemap, at) == SKY_Z && suits_scenery(tilemap, at) &&
                       !is_lit(plan, at, POST_REACH)) {
                put_thing(plan, room, at, "l");
            }
        }
    }
}

/* With plain floor for two cells all round, it bars no way and is no step up to anything. */
static bool suits_cover(const struct tilemap *tilemap, int at) {
    bool suits = decor_is_free(tilemap, at) &&
                 tilemap_top(tilemap, at) - tilemap_z(tilemap, at) >= FIXED(2, 1);
    for (int i = 0; i < 8 && suits; i++) {
        int near = at + tilemap_ring[i], far = near + tilemap_ring[i];
        suits =
            tilemap_is_bare(tilemap, near) && is_level_floor(tilemap, at, near) &&
            !tilemap->cells[near].is_kept_clear &&
            (tilemap_is_wall(tilemap, far) || tilemap_z(tilemap, far) <= tilemap_z(tilemap, at));
    }
    return suits;
}

static void add_cover(struct floor_plan *plan, int room, int count) {
    struct tilemap *tilemap = &plan->tilemap;
    for (int i = 0, left = count / CELLS_PER_COVER; i < count && left > 0; i++) {
        int at = plan->queue[i];
        if (!suits_cover(tilemap, at)) {
            continue;
        }
        struct spec cover = floor_plan_random_spec(plan, room, "cover", tilemap_z(tilemap, at));
        if (spec_has(&cover, ATTRIBUTE_THING)) {
            tilemap->cells[at].thing = spec_store(&plan->pool, &cover);
        } else {
            tilemap_amend(tilemap, at, &cover);
            tilemap->cells[at].is_walked = false;
        }
        left--;
    }
}

/* A second texture, or a lower ceiling, on the plain floor along the walls. */
static void add_border(struct floor_plan *plan, int room, int count) {
    struct tilemap *tilemap = &plan->tilemap;
    struct spec border = floor_plan_spec(plan, room, "border", plan->rooms[room].base);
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

static void add_scenery(struct floor_plan *plan, int room, int count) {
    int props = count / CELLS_PER_PROP, litter = count / CELLS_PER_LITTER;
    for (int i = count - 1; i >= 0; i--) {
        int at = plan->queue[i];
        if (props > 0 && suits_scenery(&plan->tilemap, at)) {
            put_thing(plan, room, at, room != 0 && chance(&plan->random, 20) ? "x" : "p");
            props--;
        } else if (litter > 0 && decor_is_free(&plan->tilemap, at)) {
            put_thing(plan, room, at, "litter");
            litter--;
        }
    }
}

void decor_add(struct floor_plan *plan, int room) {
    int count = floor_plan_shuffle_cells(plan, room);
    if (floor_plan_part(plan, room) != PART_SECRET) {
        add_border(plan, room, count);
    }
    add_bays(plan, room, count);
    hang_pictures(plan, room, count);
    add_lamps(plan, room, count);
    if (part_is_ordinary(floor_plan_part(plan, room)) && room != 0) {
        add_cover(plan, room, count);
    }
    if (floor_plan_part(plan, room) != PART_SECRET) {
        add_scenery(plan, room, count);
    }
}
