#include "generate/pieces/piece_map.h"

#include "base/hash.h"
#include "generate/pieces/values.h"

#include <string.h>

enum {
    MAX_BEVEL = 4 /* the furthest wall from a corner, in steps, that squaring it moves */
};

static void read_map(struct floor_plan *plan, int room, struct piece_map *map) {
    struct span lines = section_find(plan->rooms[room].piece, "[map]", 0);
    for (int y = 0; span_trim(lines).length > 0; y++) {
        struct span row = span_take_line(&lines);
        if (row.length > 0 && int_max(y + 1, row.length) > MAX_PIECE_SIDE) {
            floor_plan_note_fault(plan, room, "the map is too large at", row);
            return;
        }
        for (int x = 0; x < row.length; x++) {
            map->rows[y][x] = (char)(row.text[x] == ' ' ? 0 : row.text[x] & (ASCII_COUNT - 1));
        }
    }
}

/* Repeats some of the rows that are already drawn twice, and swaps rows for columns. The choice
 * goes by what is in a row, so a symmetrical piece stays so. */
static struct piece_map stretch_and_transpose(const struct piece_map *map, uint32_t seed) {
    const int side = PIECE_MAP_SIDE;
    struct piece_map result = {0};
    bool was_repeat = false;
    for (int y = 0, added = 0; y + added < side; y++) {
        struct random random = {hash_add_bytes(seed, map->rows[y], side)};
        bool is_repeat = y > 0 && memcmp(map->rows[y], map->rows[y - 1], side) == 0;
        bool grows = is_repeat && !was_repeat && added < MAX_STRETCH && y + added + 1 < side &&
                     chance(&random, 40);
        for (int x = 0; x < side; x++) {
            result.rows[x][y + added] = result.rows[x][y + added + grows] = map->rows[y][x];
        }
        added += grows;
        was_repeat = is_repeat;
    }
    return result;
}

/* One corner of a map, from which cells are counted inwards. */
struct corner {
    struct piece_map *map;
    int x, y, step_x, step_y;
};

static char *glyph_from(struct corner corner, int across, int down) {
    return &corner.map->rows[corner.y + down * corner.step_y][corner.x + across * corner.step_x];
}

/* The floor that could replace a wall which juts into a corner, or 0. */
static char floor_for(struct corner corner, int x, int y) {
    const char *floors = ".:_48", *places = "wvplsy";
    char beside = *glyph_from(corner, x + 1, y), below = *glyph_from(corner, x, y + 1);
    for (int i = 0; i < 9; i++) {
        char glyph = *glyph_from(corner, x - 1 + i % 3, y - 1 + i / 3);
        if ((i % 3 == 0 || i / 3 == 0) && glyph != 0 && glyph != GLYPH_ANY_OPENING) {
            return 0;
        }
    }
    if (*glyph_from(corner, x, y) != GLYPH_ANY_OPENING || beside == 0 || below == 0) {
        return 0;
    }
    if (strchr(floors, beside) != NULL && (below == beside || strchr(places, below) != NULL)) {
        return beside;
    }
    return (char)(strchr(floors, below) != NULL && strchr(places, beside) != NULL ? below : 0);
}

static void square_corner(struct corner corner) {
    for (int distance = MAX_BEVEL; distance >= 2; distance--) {
        for (int x = 1; x < distance; x++) {
            int y = distance - x;
            char floor = floor_for(corner, x, y);
            if (floor != 0) {
                *glyph_from(corner, x, y) = floor;
                *glyph_from(corner, x - 1, y) = *glyph_from(corner, x, y - 1) = GLYPH_ANY_OPENING;
                *glyph_from(corner, x - 1, y - 1) = GLYPH_ANY_OPENING;
            }
        }
    }
}

static void square_corners(struct piece_map *map) {
    int right = 0, bottom = 0;
    for (int y = 0; y < PIECE_MAP_SIDE; y++) {
        for (int x = 0; x < PIECE_MAP_SIDE; x++) {
            right = map->rows[y][x] != 0 ? int_max(right, x) : right;
            bottom = map->rows[y][x] != 0 ? y : bottom;
        }
    }
    if (int_min(right, bottom) >= 2 * MAX_BEVEL) {
        square_corner((struct corner){map, 0, 0, 1, 1});
        square_corner((struct corner){map, right, 0, -1, 1});
        square_corner((struct corner){map, 0, bottom, 1, -1});
        square_corner((struct corner){map, right, bottom, -1, -1});
    }
}

struct piece_map piece_map_make(struct floor_plan *plan, int room) {
    struct piece_map map = {0};
    read_map(plan, room, &map);
    if (room_value_is(plan, room, "$corners", "square")) {
        square_corners(&map);
    }
    for (int axis = 0; axis < 2 && part_is_ordinary(floor_plan_part(plan, room)); axis++) {
        map = stretch_and_transpose(&map, plan->rooms[room].seed);
    }
    return map;
}
