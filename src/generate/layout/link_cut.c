#include "generate/layout/link_cut.h"

#include "generate/pieces/values.h"
#include "level/dimensions.h"

struct cut {
    struct floor_plan *plan;
    const struct link *link;
    enum link_kind kind;
    fixed top; /* as link_top() was before any of it was cut */
};

static fixed floor_height(const struct cut *cut, int index) {
    const struct link *link = cut->link;
    switch (cut->kind) {
    case LINK_WINDOW:
    case LINK_LEDGE:
        return int_max(link->from_z, link->to_z);
    case LINK_LIFT:
        return index == link->length - 1 ? link->to_z : link->from_z;
    default:
        return link->from_z +
               int_clamp(link->to_z - link->from_z, -index * STEP_WALKED, index * STEP_WALKED);
    }
}

/* The word of the common legend for one cell along the cut. */
static const char *find_word(const struct cut *cut, int index) {
    static const char *const locks[] = {[LOCK_RED] = "red-door",
                                        [LOCK_BLUE] = "blue-door",
                                        [LOCK_YELLOW] = "yellow-door",
                                        [LOCK_GATE] = "gate"};
    const struct link *link = cut->link;
    const char *plain = link->from_z == link->to_z ? "arch" : "stair";
    switch (cut->kind) {
    case LINK_DOOR:
        return index == 0 ? "door" : plain;
    case LINK_LIFT:
        return index == 0 || index == link->length - 1 ? "landing" : "lift";
    case LINK_LEDGE:
        return "landing";
    case LINK_SHORTCUT:
        return index == 0 ? "shortcut" : plain;
    case LINK_LOCK:
        return index == 0 ? locks[cut->plan->graph.rooms[link->to].lock] : plain;
    case LINK_PUSH_WALL:
        return index == 1 ? "push-wall" : "niche";
    case LINK_CRACKED_WALL:
        return index == 1 ? "cracked-wall" : "niche";
    case LINK_DUCT:
        return "duct";
    case LINK_WINDOW:
        return index == 0 ? "window" : "sill";
    default:
        return plain;
    }
}

static struct spec make_spec(const struct cut *cut, int index, int room) {
    const struct link *link = cut->link;
    fixed z = floor_height(cut, index);
    struct spec spec = room_spec(cut->plan, room, find_word(cut, index), z);
    int *top = &spec.values[ATTRIBUTE_TOP];
    if (spec_has(&spec, ATTRIBUTE_LIFT)) {
        spec_set(&spec, ATTRIBUTE_LIFT, link->to_z);
        *top += int_max(link->to_z - z, 0);
    } else if (cut->kind == LINK_WINDOW) {
        *top = int_min(*top, cut->top);
    } else if (cut->kind == LINK_ARCH && link_width(link) > 2) {
        *top = int_max(*top, int_min(cut->top - FIXED(1, 4), z + FIXED(2, 1)));
    }
    if (spec_has(&spec, ATTRIBUTE_DOOR) && (cut->kind == LINK_SHORTCUT || cut->kind == LINK_LOCK) &&
        !spec_has(&spec, ATTRIBUTE_KEY)) {
        spec_set_name(&cut->plan->pool, &spec, ATTRIBUTE_TAG,
                      span_of(cut->kind == LINK_LOCK ? "gate" : "shortcut"), link->to);
    }
    return spec;
}

static void keep_clear(struct tilemap *tilemap, int at) {
    tilemap->cells[at].is_kept_clear = !tilemap_is_wall(tilemap, at);
}

static void cut_lane(const struct cut *cut, int first) {
    const struct link *link = cut->link;
    struct tilemap *tilemap = &cut->plan->tilemap;
    int step = tilemap_step(link->port.way, 0);
    for (int i = 0; i < link->length; i++) {
        int at = first + i * step, room = i > 0 && i == link->length - 1 ? link->to : link->from;
        struct spec spec = make_spec(cut, i, room);
        /* From under the sky, the wall is seen to carry on over it. */
        if (tilemap_is_wall(tilemap, at) && tilemap_top(tilemap, at) > spec.values[ATTRIBUTE_TOP] &&
            (cut->plan->rooms[link->from].is_outdoors || cut->plan->rooms[link->to].is_outdoors)) {
            spec_set(&spec, ATTRIBUTE_ROOF, tilemap_top(tilemap, at));
        }
        tilemap_put(tilemap, at, room, &spec);
        tilemap->cells[at].is_kept_clear = cut->kind != LINK_WINDOW;
    }
    for (int i = 1; i <= 2 && cut->kind != LINK_WINDOW; i++) {
        keep_clear(tilemap, first - i * step);
        keep_clear(tilemap, first + (link->length - 1 + i) * step);
    }
}

void link_cut(struct floor_plan *plan, const struct link *link, enum link_kind kind) {
    struct tilemap *tilemap = &plan->tilemap;
    struct cut cut = {plan, link, kind, link_top(tilemap, link)};
    int at = link->port.at, step = tilemap_step(link->port.way, 0);
    int side = tilemap_step(link->port.way, 1);
    for (int i = 1; i < link->length - 1; i++) {
        for (int lane = -link->left; lane <= link->right; lane++) {
            tilemap_enclose(tilemap, at + i * step + lane * side, at);
        }
    }
    for (int lane = -link->left; lane <= link->right; lane++) {
        cut_lane(&cut, at + lane * side);
    }
    if (kind == LINK_SHORTCUT) {
        struct spec trigger = {0};
        spec_set_name(&plan->pool, &trigger, ATTRIBUTE_TRIGGER, span_of("shortcut"), link->to);
        tilemap_amend(tilemap, at + step, &trigger);
        plan->rooms[link->to].has_shortcut = true;
    }
}
