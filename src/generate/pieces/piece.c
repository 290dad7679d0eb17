#include "generate/pieces/piece.h"

#include "generate/pieces/piece_map.h"
#include "generate/pieces/values.h"

#include <string.h>

static bool lacks_ground(const struct spec *spec) {
    return (spec->given & (BIT(WALL) | BIT(FLOOR))) == 0;
}

/* The commonest harmless floor beside a cell, or failing that at its corners. A tie goes to the
 * lowest. */
static char find_ground(const struct tilemap *tilemap, const struct spec *specs, int at) {
    const attribute_set no_ground = BIT(WALL) | BIT(DOOR) | BIT(GRATE) | BIT(DAMAGE) | BIT(EXIT);
    int votes[ASCII_COUNT] = {0}, best = '.';
    for (int i = 0; i < 8; i++) {
        int glyph = (unsigned char)tilemap->cells[at + tilemap_ring[i]].glyph;
        if (lacks_ground(&specs[glyph]) || (specs[glyph].given & no_ground) != 0) {
            continue;
        }
        votes[glyph] += i % 2 == 0 ? 5 : 1;
        bool is_lower = specs[glyph].values[ATTRIBUTE_Z] < specs[best].values[ATTRIBUTE_Z];
        best = votes[glyph] + is_lower > votes[best] ? glyph : best;
    }
    return (char)best;
}

static void fill_cell(struct floor_plan *plan, int room, const struct spec *specs, int at) {
    struct tilemap *tilemap = &plan->piece;
    char glyph = tilemap->cells[at].glyph;
    const struct spec *own = &specs[(int)glyph];
    tilemap_put(tilemap, at, room,
                lacks_ground(own) ? &specs[(int)find_ground(tilemap, specs, at)] : own);
    tilemap->cells[at].glyph = glyph;
    if ((own->given & (BIT(THING) | BIT(START))) != 0 && lacks_ground(own)) {
        tilemap_put_thing(tilemap, at, own);
    } else if (lacks_ground(own) &&
               !(spec_has(own, ATTRIBUTE_CEILING) && tilemap_top(tilemap, at) == SKY_Z)) {
        tilemap_amend(tilemap, at, own); /* but no lamp hangs from the sky */
    }
    for (int i = 0; i < 8 && !tilemap_is_wall(tilemap, at); i++) {
        if (tilemap->cells[at + tilemap_ring[i]].glyph == 0) {
            floor_plan_note_fault(plan, room, "a wall is missing beside",
                                  (struct span){&glyph, .length = 1});
        }
    }
}

/* Lists the floors beside the marked ways in and out, or else the first plain floor. */
static int list_ends(const struct tilemap *tilemap, int *ends) {
    int count = 0, plain = 0;
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        char glyph = tilemap->cells[at].glyph;
        for (enum direction way = NORTH;
             way < DIRECTION_COUNT && (glyph == GLYPH_WAY_IN || glyph == GLYPH_WAY_OUT); way++) {
            if (tilemap_is_bare(tilemap, at + tilemap_step(way, 0))) {
                ends[count++] = at + tilemap_step(way, 0);
            }
        }
        plain = plain == 0 && glyph == '.' ? at : plain;
    }
    if (count == 0 && plain != 0) {
        ends[count++] = plain;
    }
    return count;
}

void piece_lay_out(struct floor_plan *plan, int room) {
    struct planned_room *laid = &plan->rooms[room];
    struct tilemap *tilemap = &plan->piece;
    struct piece_map map = piece_map_make(plan, room);
    struct spec specs[ASCII_COUNT] = {0};
    specs['.'] = room_spec(plan, room, ".", 0);
    memset(tilemap->cells, 0, sizeof tilemap->cells);
    for (int y = 0; y < PIECE_MAP_SIDE; y++) {
        for (int x = 0; x < PIECE_MAP_SIDE; x++) {
            char name[] = {map.rows[y][x], '\0'};
            tilemap->cells[tilemap_index(x + TILEMAP_MARGIN, y + TILEMAP_MARGIN)].glyph = name[0];
            if (name[0] != 0 && specs[(int)name[0]].given == 0) {
                specs[(int)name[0]] = room_spec(plan, room, name, 0);
            }
        }
    }
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (tilemap->cells[at].glyph != 0) {
            fill_cell(plan, room, specs, at);
        }
    }
    int count = list_ends(tilemap, plan->queue);
    if (count == 0) {
        floor_plan_note_fault(plan, room, "the map needs a way in or", span_of("."));
    }
    laid->entrance = plan->queue[0];
    tilemap_measure_walks(tilemap, room, plan->queue, count, plan->steps);
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        tilemap->cells[at].is_walkable = plan->steps[at] != NOT_REACHED;
    }
}
