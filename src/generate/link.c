#include "generate/link.h"

#include "level/dimensions.h"

#include <stdlib.h>

bool port_can_be_cut(const struct drawing *drawing, struct port port, char glyph) {
    int inside = port.at - drawing_step(port.way, 0), side = drawing_step(port.way, 1);
    return drawing->cells[port.at].glyph == glyph && drawing_is_wall(drawing, port.at + side) &&
           drawing_is_wall(drawing, port.at - side) && !drawing_is_empty(drawing, inside) &&
           !drawing_is_wall(drawing, inside);
}

bool port_suits_doorway(const struct drawing *drawing, struct port port, char glyph) {
    if (!port_can_be_cut(drawing, port, glyph)) {
        return false;
    }
    int first = port.at - drawing_step(port.way, 0), second = first - drawing_step(port.way, 0);
    return glyph != GLYPH_ANY_OPENING ||
           (drawing->cells[first].is_walked && !drawing->cells[first].is_kept_clear &&
            drawing_is_bare(drawing, first) && drawing_is_bare(drawing, second) &&
            drawing_z(drawing, first) == drawing_z(drawing, second) &&
            drawing_top(drawing, first) - drawing_z(drawing, first) >= FIXED_ONE);
}

int ports_list(const struct drawing *drawing, int room, char marked, struct port ports[MAX_PORTS]) {
    char glyph = GLYPH_ANY_OPENING;
    int count = 0;
    for (int at = 0; at < DRAWING_CELLS; at++) {
        if (drawing->cells[at].room != room) {
            continue;
        }
        if (drawing->cells[at].glyph == marked && glyph != marked) {
            glyph = marked;
            count = 0;
        }
        for (enum direction way = NORTH; way < DIRECTION_COUNT && drawing->cells[at].glyph == glyph;
             way++) {
            struct port port = {at, way};
            if (count < MAX_PORTS && drawing_is_empty(drawing, at + drawing_step(way, 0)) &&
                port_suits_doorway(drawing, port, glyph)) {
                ports[count++] = port;
            }
        }
    }
    return count;
}

static bool may_be_cut(char glyph) {
    return glyph == GLYPH_ANY_OPENING || glyph == GLYPH_WAY_IN || glyph == GLYPH_WAY_OUT;
}

static int last_cell(const struct link *link) {
    return link->port.at + (link->length - 1) * drawing_step(link->port.way, 0);
}

bool link_find(const struct drawing *drawing, struct port port, int max_length, struct link *link) {
    char glyph = drawing->cells[port.at].glyph;
    if (!may_be_cut(glyph) || !port_can_be_cut(drawing, port, glyph)) {
        return false;
    }
    int step = drawing_step(port.way, 0), length = 1;
    while (length < max_length - 1 && drawing_is_empty(drawing, port.at + length * step)) {
        length++;
    }
    length += drawing_is_wall(drawing, port.at + length * step);
    int before = port.at - step, after = port.at + length * step;
    struct port back = {after - step, (port.way + 2) % DIRECTION_COUNT};
    char far_glyph = drawing->cells[back.at].glyph;
    if (!may_be_cut(far_glyph) || !port_can_be_cut(drawing, back, far_glyph)) {
        return false;
    }
    *link = (struct link){
        .port = port,
        .length = length,
        .from = drawing->cells[before].room,
        .to = drawing->cells[after].room,
        .from_z = drawing_z(drawing, before),
        .to_z = drawing_z(drawing, after),
        .joins_doorways = port_suits_doorway(drawing, port, glyph) &&
                          port_suits_doorway(drawing, back, far_glyph),
    };
    return link->from != link->to;
}

static bool has_like_lane(const struct drawing *drawing, const struct link *link, int lane) {
    struct port port = {link->port.at + lane * drawing_step(link->port.way, 1), link->port.way};
    struct link other;
    return link_find(drawing, port, link->length, &other) && other.length == link->length &&
           other.from == link->from && other.to == link->to && other.from_z == link->from_z &&
           other.to_z == link->to_z && other.joins_doorways == link->joins_doorways &&
           drawing->cells[port.at].glyph == drawing->cells[link->port.at].glyph &&
           drawing->cells[last_cell(&other)].glyph == drawing->cells[last_cell(link)].glyph &&
           link_top(drawing, &other) >= link_top(drawing, link) - FIXED(1, 2);
}

void link_widen(const struct drawing *drawing, struct link *link, int lanes) {
    while (link->left < lanes && has_like_lane(drawing, link, -link->left - 1)) {
        link->left++;
    }
    while (link->right < lanes && has_like_lane(drawing, link, link->right + 1)) {
        link->right++;
    }
}

fixed link_top(const struct drawing *drawing, const struct link *link) {
    int step = drawing_step(link->port.way, 0), first = link->port.at, last = last_cell(link);
    return int_min(
        int_min(drawing_top(drawing, first - step), drawing_top(drawing, first) - FIXED(1, 4)),
        int_min(drawing_top(drawing, last + step), drawing_top(drawing, last) - FIXED(1, 4)));
}

bool link_can_be_walked(const struct link *link) {
    return abs(link->to_z - link->from_z) <= (link->length - 1) * STEP_WALKED;
}

struct cut {
    struct sketch *sketch;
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
        return index == 0 ? locks[cut->sketch->graph.rooms[link->to].lock] : plain;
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
    struct spec spec = sketch_spec(cut->sketch, room, find_word(cut, index), z);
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
        spec_set_name(&cut->sketch->pool, &spec, ATTRIBUTE_TAG,
                      span_of(cut->kind == LINK_LOCK ? "gate" : "shortcut"), link->to);
    }
    return spec;
}

static void keep_clear(struct drawing *drawing, int at) {
    drawing->cells[at].is_kept_clear = !drawing_is_wall(drawing, at);
}

static void cut_lane(const struct cut *cut, int first) {
    const struct link *link = cut->link;
    struct drawing *drawing = &cut->sketch->drawing;
    int step = drawing_step(link->port.way, 0);
    for (int i = 0; i < link->length; i++) {
        int at = first + i * step, room = i > 0 && i == link->length - 1 ? link->to : link->from;
        struct spec spec = make_spec(cut, i, room);
        /* From under the sky, the wall is seen to carry on over it. */
        if (drawing_is_wall(drawing, at) && drawing_top(drawing, at) > spec.values[ATTRIBUTE_TOP] &&
            (cut->sketch->rooms[link->from].is_outdoors ||
             cut->sketch->rooms[link->to].is_outdoors)) {
            spec_set(&spec, ATTRIBUTE_ROOF, drawing_top(drawing, at));
        }
        drawing_put(drawing, at, room, &spec);
        drawing->cells[at].is_kept_clear = cut->kind != LINK_WINDOW;
    }
    for (int i = 1; i <= 2 && cut->kind != LINK_WINDOW; i++) {
        keep_clear(drawing, first - i * step);
        keep_clear(drawing, first + (link->length - 1 + i) * step);
    }
}

void link_cut(struct sketch *sketch, const struct link *link, enum link_kind kind) {
    struct drawing *drawing = &sketch->drawing;
    struct cut cut = {sketch, link, kind, link_top(drawing, link)};
    int at = link->port.at, step = drawing_step(link->port.way, 0);
    int side = drawing_step(link->port.way, 1);
    for (int i = 1; i < link->length - 1; i++) {
        for (int lane = -link->left; lane <= link->right; lane++) {
            drawing_enclose(drawing, at + i * step + lane * side, at);
        }
    }
    for (int lane = -link->left; lane <= link->right; lane++) {
        cut_lane(&cut, at + lane * side);
    }
    if (kind == LINK_SHORTCUT) {
        struct spec trigger = {0};
        spec_set_name(&sketch->pool, &trigger, ATTRIBUTE_TRIGGER, span_of("shortcut"), link->to);
        drawing_amend(drawing, at + step, &trigger);
        sketch->rooms[link->to].has_shortcut = true;
    }
}
