#include "level/format/cub/glyphs.h"

#include <stdlib.h>
#include <string.h>

enum {
    TAB_WIDTH = 4,
    NOT_ASCII = 0x80, /* the one glyph for all such characters */
    NOT_WALLS = 1 << CUB_OUTSIDE | 1 << CUB_FLOOR | 1 << CUB_DOOR,
};

/* A cell may be in several. */
enum region {
    REGION_SURROUNDINGS = 1, /* the spaces round the map */
    REGION_UNWALLED = 2,     /* those, and all that no wall parts from them */
    REGION_ROOM = 4,         /* a floor within walls, and the spaces that it leads to */
};

static const char usual_glyphs[] = " 012NESWD";

static int index_of(const struct cub_glyphs *map, int x, int y) {
    return (y + 1) * (map->width + 2) + x + 1;
}

static int cell_count(const struct cub_glyphs *map) {
    return (map->width + 2) * (map->height + 2);
}

uint8_t cub_glyph_at(const struct cub_glyphs *map, int x, int y) {
    return map->glyphs[index_of(map, x, y)];
}

enum cub_shape cub_shape_at(const struct cub_glyphs *map, int x, int y) {
    int index = index_of(map, x, y);
    enum cub_shape shape = map->shapes[map->glyphs[index]];
    return shape == CUB_OUTSIDE && (map->regions[index] & REGION_ROOM) != 0 ? CUB_FLOOR : shape;
}

/* Of the two neighbours along an axis, how many have this shape. */
static int count_beside(const struct cub_glyphs *map, int x, int y, enum axis axis,
                        enum cub_shape shape) {
    int dx = axis == AXIS_X, dy = axis == AXIS_Y;
    return (cub_shape_at(map, x - dx, y - dy) == shape) +
           (cub_shape_at(map, x + dx, y + dy) == shape);
}

static int openness(const struct cub_glyphs *map, int x, int y, enum axis axis) {
    return count_beside(map, x, y, axis, CUB_FLOOR) - count_beside(map, x, y, axis, CUB_WALL);
}

enum axis cub_door_axis(const struct cub_glyphs *map, int x, int y) {
    return openness(map, x, y, AXIS_X) > openness(map, x, y, AXIS_Y) ? AXIS_X : AXIS_Y;
}

/* Takes one character of a row, and moves `x` past the cells that it covers. */
static uint8_t take_glyph(struct span *row, int *x) {
    const char *text = span_take(row, 1).text;
    uint8_t glyph = text[0];
    *x += glyph == '\t' ? TAB_WIDTH - *x % TAB_WIDTH : 1;
    if (glyph < NOT_ASCII) {
        return glyph;
    }
    while (row->length > 0 && (row->text[0] & 0xc0) == 0x80) {
        span_take(row, 1); /* the rest of a UTF-8 character */
    }
    bool is_no_break_space = row->text - text == 2 && memcmp(text, "\xc2\xa0", 2) == 0;
    return is_no_break_space ? ' ' : NOT_ASCII;
}

static bool measure(struct cub_glyphs *map, const struct map_lines *rows, struct report *report) {
    map->height = rows->count;
    for (int y = 0; y < rows->count; y++) {
        int x = 0;
        for (struct span row = rows->lines[y]; row.length > 0;) {
            struct file_position position = row.position;
            uint8_t glyph = take_glyph(&row, &x);
            if (glyph < ' ' && glyph != '\t') {
                return report_error(report, position, "a map cannot hold byte 0x%02x; delete it",
                                    glyph);
            }
            if (x > MAX_MAP_SIDE) {
                return report_map_too_large(report, position, true);
            }
        }
        map->width = int_max(map->width, x);
    }
    return true;
}

/* `firsts` gets the place where each glyph is first met. */
static void copy_rows(struct cub_glyphs *map, const struct map_lines *rows,
                      struct file_position *firsts) {
    memset(map->glyphs, ' ', cell_count(map));
    for (int y = 0; y < rows->count; y++) {
        int x = 0;
        for (struct span row = rows->lines[y]; row.length > 0;) {
            struct file_position position = row.position;
            int index = index_of(map, x, y);
            uint8_t glyph = take_glyph(&row, &x);
            map->glyphs[index] = glyph == '\t' ? ' ' : glyph;
            firsts[glyph] = firsts[glyph].line != 0 ? firsts[glyph] : position;
        }
    }
}

/* Adds to a region all that can be reached from `start` over a set of shapes. A step off one side
 * comes in at the other, which does no harm, as both are the border. */
static void flood(struct cub_glyphs *map, int start, enum region region, unsigned shapes) {
    const int steps[DIRECTION_COUNT] = {-1, 1, -(map->width + 2), map->width + 2};
    map->regions[start] |= region;
    map->queue[0] = start;
    for (int head = 0, count = 1; head < count; head++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            int next = map->queue[head] + steps[i];
            if (next >= 0 && next < cell_count(map) && (map->regions[next] & region) == 0 &&
                (shapes >> map->shapes[map->glyphs[next]] & 1) != 0) {
                map->regions[next] |= region;
                map->queue[count++] = next;
            }
        }
    }
}

static bool is_on_the_edge(const struct cub_glyphs *map, int x, int y) {
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        int beside = index_of(map, x + direction_dx(side), y + direction_dy(side));
        if ((map->regions[beside] & REGION_SURROUNDINGS) != 0) {
            return true;
        }
    }
    return false;
}

static bool is_in_a_doorway(const struct cub_glyphs *map, int x, int y) {
    return abs(count_beside(map, x, y, AXIS_X, CUB_WALL) -
               count_beside(map, x, y, AXIS_Y, CUB_WALL)) == 2;
}

static void note_stand_in(struct report *report, struct file_position position, uint8_t glyph,
                          enum cub_shape shape) {
    const char *name = shape == CUB_WALL ? "a wall" : shape == CUB_DOOR ? "a door" : "floor";
    if (glyph == NOT_ASCII) {
        report_note(report, position, "unknown glyph outside ASCII; all such are taken as %s",
                    name);
    } else {
        report_note(report, position, "unknown glyph '%c'; it is taken as %s", glyph, name);
    }
}

/* One that helps to close the map is a wall, and one that stands only in doorways is a door. */
static void choose_stand_ins(struct cub_glyphs *map, const struct file_position *firsts,
                             struct report *report) {
    bool closes_the_map[UINT8_MAX + 1] = {false};
    bool stands_free[UINT8_MAX + 1] = {false};
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            closes_the_map[cub_glyph_at(map, x, y)] |= is_on_the_edge(map, x, y);
            stands_free[cub_glyph_at(map, x, y)] |= !is_in_a_doorway(map, x, y);
        }
    }
    for (int glyph = ' '; glyph <= NOT_ASCII; glyph++) {
        if (firsts[glyph].line != 0 && strchr(usual_glyphs, glyph) == NULL) {
            map->has_own_glyphs = true;
            map->shapes[glyph] = closes_the_map[glyph] ? CUB_WALL
                                 : stands_free[glyph]  ? CUB_FLOOR
                                                       : CUB_DOOR;
            note_stand_in(report, firsts[glyph], glyph, map->shapes[glyph]);
        }
    }
}

static void find_rooms(struct cub_glyphs *map) {
    flood(map, 0, REGION_UNWALLED, NOT_WALLS);
    for (int index = 0; index < cell_count(map); index++) {
        if (map->regions[index] == 0 && map->shapes[map->glyphs[index]] == CUB_FLOOR) {
            flood(map, index, REGION_ROOM, NOT_WALLS);
        }
    }
}

/* The earliest cub3D maps have a space after every cell. */
static bool is_spaced_out(const struct cub_glyphs *map) {
    for (int y = 0; y < map->height; y++) {
        for (int x = 1; x < map->width; x += 2) {
            if (cub_glyph_at(map, x, y) != ' ') {
                return false;
            }
        }
    }
    return map->width >= 5;
}

bool cub_glyphs_read(struct cub_glyphs *map, const struct map_lines *rows, struct report *report) {
    *map = (struct cub_glyphs){0};
    if (!measure(map, rows, report)) {
        return false;
    }
    map->glyphs = malloc(cell_count(map));
    map->regions = calloc(cell_count(map), sizeof *map->regions);
    map->queue = calloc(cell_count(map), sizeof *map->queue);
    if (map->glyphs == NULL || map->regions == NULL || map->queue == NULL) {
        return report_error(report, (struct file_position){0}, "out of memory");
    }
    struct file_position firsts[UINT8_MAX + 1] = {{0}};
    copy_rows(map, rows, firsts);
    if (firsts['\t'].line != 0) {
        report_note(report, firsts['\t'], "a tab is taken as spaces up to a multiple of %d cells",
                    TAB_WIDTH);
    }
    if (is_spaced_out(map)) {
        report_note(report, rows->lines[0].position,
                    "each space is a cell; delete those between the digits to close the map up");
    }
    for (int glyph = ' ' + 1; glyph <= NOT_ASCII; glyph++) {
        map->shapes[glyph] = glyph == '1' ? CUB_WALL : glyph == 'D' ? CUB_DOOR : CUB_FLOOR;
    }
    flood(map, 0, REGION_SURROUNDINGS, 1 << CUB_OUTSIDE);
    choose_stand_ins(map, firsts, report);
    find_rooms(map);
    return true;
}

void cub_glyphs_destroy(struct cub_glyphs *map) {
    free(map->glyphs);
    free(map->regions);
    free(map->queue);
    *map = (struct cub_glyphs){0};
}
