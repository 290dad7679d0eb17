#include "generate/contents/decor.h"

#include "generate/pieces/values.h"

enum {
    LAMP_REACH = 3, /* in cells */
    POST_REACH = 3,
    CELLS_PER_COVER = 70,
    CELLS_PER_PROP = 20,
    CELLS_PER_LITTER = 130,
};

bool decor_is_free(const struct tilemap *tilemap, int at) {
    return tilemap_is_bare(tilemap, at) && tilemap->cells[at].is_walkable &&
           !tilemap->cells[at].is_kept_clear &&
           !spec_has(tilemap_spec(tilemap, at), ATTRIBUTE_GLOW);
}

static bool is_lit(const struct floor_plan *plan, int at, int reach) {
    const struct tilemap *tilemap = &plan->tilemap;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            int other = at + tilemap_index(x, y);
            attribute_set given =
                tilemap_spec(tilemap, other)->given | tilemap_thing(tilemap, other)->given;
            if (tilemap->cells[other].room == tilemap->cells[at].room &&
                (given & (BIT(GLOW) | BIT(DAMAGE) | BIT(WALL))) == BIT(GLOW)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_level_floor(const struct tilemap *tilemap, int at, int beside) {
    return tilemap->cells[beside].is_walkable &&
           tilemap_z(tilemap, beside) == tilemap_z(tilemap, at);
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
    struct spec spec = room_random_spec(plan, room, word, 0);
    tilemap_put_thing(&plan->tilemap, at, &spec);
}

/* Wherever the piece has left it dark: in the open if possible, and on posts under the sky. */
static void add_lamps(struct floor_plan *plan, int room, int count) {
    struct tilemap *tilemap = &plan->tilemap;
    for (int least_open = 8; least_open >= 0; least_open -= 4) {
        for (int i = 0; i < count; i++) {
            int at = plan->queue[i];
            if (!tilemap->cells[at].is_walkable || !tilemap_is_bare(tilemap, at) ||
                count_open_neighbours(tilemap, at) < least_open) {
                continue;
            }
            if (tilemap_top(tilemap, at) != SKY_Z && !is_lit(plan, at, LAMP_REACH)) {
                struct spec lamp = room_spec(plan, room, "*", 0);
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
        struct spec cover = room_random_spec(plan, room, "cover", tilemap_z(tilemap, at));
        if (spec_has(&cover, ATTRIBUTE_THING)) {
            tilemap_put_thing(tilemap, at, &cover);
        } else {
            tilemap_amend(tilemap, at, &cover);
            tilemap->cells[at].is_walkable = false;
        }
        left--;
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
    add_lamps(plan, room, count);
    if (part_is_ordinary(floor_plan_part(plan, room)) && room != 0) {
        add_cover(plan, room, count);
    }
    if (floor_plan_part(plan, room) != PART_SECRET) {
        add_scenery(plan, room, count);
    }
}
