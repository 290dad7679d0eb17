#include "generate/layout/port.h"

bool port_can_be_cut(const struct tilemap *tilemap, struct port port, char glyph) {
    int inside = port_inside(port), side = tilemap_step(port.way, 1);
    return tilemap->cells[port.at].glyph == glyph && tilemap_is_wall(tilemap, port.at + side) &&
           tilemap_is_wall(tilemap, port.at - side) && !tilemap_is_empty(tilemap, inside) &&
           !tilemap_is_wall(tilemap, inside);
}

bool port_suits_doorway(const struct tilemap *tilemap, struct port port, char glyph) {
    if (!port_can_be_cut(tilemap, port, glyph)) {
        return false;
    }
    int first = port_inside(port), second = first - tilemap_step(port.way, 0);
    return glyph != GLYPH_ANY_OPENING ||
           (tilemap->cells[first].is_walkable && !tilemap->cells[first].is_kept_clear &&
            tilemap_is_bare(tilemap, first) && tilemap_is_bare(tilemap, second) &&
            tilemap_z(tilemap, first) == tilemap_z(tilemap, second) &&
            tilemap_top(tilemap, first) - tilemap_z(tilemap, first) >= FIXED_ONE);
}

int ports_list(const struct tilemap *tilemap, int room, char marked, struct port ports[MAX_PORTS]) {
    char glyph = GLYPH_ANY_OPENING;
    int count = 0;
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (tilemap->cells[at].room != room) {
            continue;
        }
        if (tilemap->cells[at].glyph == marked && glyph != marked) {
            glyph = marked;
            count = 0;
        }
        for (enum direction way = NORTH; way < DIRECTION_COUNT && tilemap->cells[at].glyph == glyph;
             way++) {
            struct port port = {at, way};
            if (count < MAX_PORTS && tilemap_is_empty(tilemap, port_outside(port)) &&
                port_suits_doorway(tilemap, port, glyph)) {
                ports[count++] = port;
            }
        }
    }
    return count;
}
