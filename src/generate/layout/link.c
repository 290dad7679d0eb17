#include "generate/layout/link.h"

#include "level/dimensions.h"

#include <stdlib.h>

static bool may_be_cut(char glyph) {
    return glyph == GLYPH_ANY_OPENING || glyph == GLYPH_WAY_IN || glyph == GLYPH_WAY_OUT;
}

static int last_cell(const struct link *link) {
    return link->port.at + (link->length - 1) * tilemap_step(link->port.way, 0);
}

bool link_find(const struct tilemap *tilemap, struct port port, int max_length, struct link *link) {
    char glyph = tilemap->cells[port.at].glyph;
    if (!may_be_cut(glyph) || !port_can_be_cut(tilemap, port, glyph)) {
        return false;
    }
    int step = tilemap_step(port.way, 0), length = 1;
    while (length < max_length - 1 && tilemap_is_empty(tilemap, port.at + length * step)) {
        length++;
    }
    length += tilemap_is_wall(tilemap, port.at + length * step);
    int before = port_inside(port), after = port.at + length * step;
    struct port back = {after - step, port_way_in(port)};
    char far_glyph = tilemap->cells[back.at].glyph;
    if (!may_be_cut(far_glyph) || !port_can_be_cut(tilemap, back, far_glyph)) {
        return false;
    }
    *link = (struct link){
        .port = port,
        .length = length,
        .from = tilemap->cells[before].room,
        .to = tilemap->cells[after].room,
        .from_z = tilemap_z(tilemap, before),
        .to_z = tilemap_z(tilemap, after),
        .joins_doorways = port_suits_doorway(tilemap, port, glyph) &&
                          port_suits_doorway(tilemap, back, far_glyph),
    };
    return link->from != link->to;
}

static bool has_like_lane(const struct tilemap *tilemap, const struct link *link, int lane) {
    struct port port = {link->port.at + lane * tilemap_step(link->port.way, 1), link->port.way};
    struct link other;
    return link_find(tilemap, port, link->length, &other) && other.length == link->length &&
           other.from == link->from && other.to == link->to && other.from_z == link->from_z &&
           other.to_z == link->to_z && other.joins_doorways == link->joins_doorways &&
           tilemap->cells[port.at].glyph == tilemap->cells[link->port.at].glyph &&
           tilemap->cells[last_cell(&other)].glyph == tilemap->cells[last_cell(link)].glyph &&
           link_top(tilemap, &other) >= link_top(tilemap, link) - FIXED(1, 2);
}

void link_widen(const struct tilemap *tilemap, struct link *link, int lanes) {
    while (link->left < lanes && has_like_lane(tilemap, link, -link->left - 1)) {
        link->left++;
    }
    while (link->right < lanes && has_like_lane(tilemap, link, link->right + 1)) {
        link->right++;
    }
}

fixed link_top(const struct tilemap *tilemap, const struct link *link) {
    int step = tilemap_step(link->port.way, 0), first = link->port.at, last = last_cell(link);
    return int_min(
        int_min(tilemap_top(tilemap, first - step), tilemap_top(tilemap, first) - FIXED(1, 4)),
        int_min(tilemap_top(tilemap, last + step), tilemap_top(tilemap, last) - FIXED(1, 4)));
}

bool link_can_be_walked(const struct link *link) {
    return abs(link->to_z - link->from_z) <= (link->length - 1) * STEP_WALKED;
}
