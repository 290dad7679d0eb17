#include "level/format/native/surroundings.h"

#include <stdlib.h>

enum {
    BOTH_AXES = 1 << AXIS_X | 1 << AXIS_Y
};

/* The space between the floor and the ceiling; the sky counts as plenty. */
static fixed glyph_headroom(const struct glyph *glyph) {
    bool has_sky = glyph_value(glyph, ATTRIBUTE_CEILING, 0) == TEXTURE_SKY;
    fixed top = has_sky ? SKY_Z : glyph_value(glyph, ATTRIBUTE_TOP, FIXED_ONE);
    return top - glyph_value(glyph, ATTRIBUTE_Z, 0);
}

static bool glyph_is_ground(const struct glyph *glyph) {
    return glyph->shape == CELL_OPEN && !glyph->fits_in && !glyph_says_yes(glyph, ATTRIBUTE_EXIT) &&
           !glyph_has(glyph, ATTRIBUTE_TELEPORT) && glyph_headroom(glyph) > 0;
}

/* Breaks a tie in favour of the default heights. */
static bool is_nearer_default(const struct glyph *a, const struct glyph *b) {
    int a_z = abs(glyph_value(a, ATTRIBUTE_Z, 0));
    int b_z = abs(glyph_value(b, ATTRIBUTE_Z, 0));
    return a_z != b_z ? a_z < b_z
                      : abs(glyph_headroom(a) - FIXED_ONE) < abs(glyph_headroom(b) - FIXED_ONE);
}

/* The commonest of four characters, leaving out zeros. */
static uint8_t commonest_of(const struct legend *legend, const uint8_t votes[DIRECTION_COUNT]) {
    uint8_t winner = 0;
    int most = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        int count = 0;
        for (int j = 0; j < DIRECTION_COUNT; j++) {
            count += votes[i] != 0 && votes[j] == votes[i];
        }
        if (count > most ||
            (count > 0 && count == most &&
             is_nearer_default(&legend->glyphs[votes[i]], &legend->glyphs[winner]))) {
            winner = votes[i];
            most = count;
        }
    }
    return winner;
}

static bool glyph_is_ordinary_wall(const struct glyph *glyph) {
    return glyph->shape == CELL_WALL && !glyph_is_opening_wall(glyph);
}

static uint8_t commonest_neighbour(const struct glyph_map *map, int x, int y, unsigned axes,
                                   bool (*is_wanted)(const struct glyph *)) {
    uint8_t votes[DIRECTION_COUNT];
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        uint8_t character =
            glyph_map_character(map, x + direction_dx(side), y + direction_dy(side));
        bool has_vote = (axes >> direction_axis(side) & 1) != 0;
        votes[side] = has_vote && is_wanted(&map->legend->glyphs[character]) ? character : 0;
    }
    return commonest_of(map->legend, votes);
}

/* How much a neighbour looks like somewhere that a door would lead. */
static int openness(const struct glyph_map *map, int x, int y) {
    const struct glyph *glyph = glyph_map_at(map, x, y);
    if (glyph->shape == CELL_OPEN) {
        return glyph_headroom(glyph) > 0 ? 2 : -1;
    }
    return glyph_is_ordinary_wall(glyph) ? -1 : 0;
}

/* The greater headroom of the floor cells on either side; plenty where one is no floor. */
static fixed headroom_beside(const struct glyph_map *map, int x, int y, int dx, int dy) {
    const struct glyph *one = glyph_map_at(map, x - dx, y - dy);
    const struct glyph *other = glyph_map_at(map, x + dx, y + dy);
    bool are_known = glyph_is_ground(one) && glyph_is_ground(other);
    return are_known ? int_max(glyph_headroom(one), glyph_headroom(other)) : SKY_Z;
}

/* Where all four sides are open, the more cramped pair is taken for windows in the door's wall. */
static enum axis way_through(const struct glyph_map *map, int x, int y) {
    int along_x = openness(map, x - 1, y) + openness(map, x + 1, y);
    int along_y = openness(map, x, y - 1) + openness(map, x, y + 1);
    if (along_x != along_y) {
        return along_x > along_y ? AXIS_X : AXIS_Y;
    }
    return headroom_beside(map, x, y, 1, 0) > headroom_beside(map, x, y, 0, 1) ? AXIS_X : AXIS_Y;
}

/* A door or grate goes by the cells that it leads between, and by no window beside it. */
static uint8_t ground_beside(const struct glyph_map *map, int x, int y) {
    enum cell_shape shape = glyph_map_at(map, x, y)->shape;
    unsigned axes =
        shape == CELL_DOOR || shape == CELL_GRATE ? 1U << way_through(map, x, y) : BOTH_AXES;
    return commonest_neighbour(map, x, y, axes, glyph_is_ground);
}

/* Cells that touch no floor of their own, such as the middle of a heap of things, take the
 * nearest one's: a breadth-first search from the `count` cells in the queue. */
static void spread_grounds(const struct glyph_map *map, uint8_t *grounds, int *queue, int count) {
    int width = map->rows->width;
    for (int head = 0; head < count; head++) {
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
            int x = queue[head] % width + direction_dx(side);
            int y = queue[head] / width + direction_dy(side);
            if (glyph_map_at(map, x, y)->fits_in && grounds[y * width + x] == 0) {
                grounds[y * width + x] = grounds[queue[head]];
                queue[count++] = y * width + x;
            }
        }
    }
}

uint8_t *surroundings_find_grounds(const struct glyph_map *map) {
    const struct map_lines *rows = map->rows;
    size_t cell_count = (size_t)rows->width * rows->count;
    uint8_t *grounds = calloc(cell_count, sizeof *grounds);
    int *queue = calloc(cell_count, sizeof *queue);
    if (grounds == NULL || queue == NULL) {
        free(grounds);
        free(queue);
        return NULL;
    }
    int count = 0;
    for (int y = 0; y < rows->count; y++) {
        for (int x = 0; x < rows->width; x++) {
            int index = y * rows->width + x;
            if (glyph_map_at(map, x, y)->fits_in) {
                grounds[index] = ground_beside(map, x, y);
            }
            if (grounds[index] != 0) {
                queue[count++] = index;
            }
        }
    }
    spread_grounds(map, grounds, queue, count);
    free(queue);
    return grounds;
}

struct surroundings surroundings_at(const struct glyph_map *map, const uint8_t *grounds, int x,
                                    int y) {
    uint8_t ground = 0;
    if (glyph_map_at(map, x, y)->fits_in) {
        bool is_drawn_as_ground = glyph_is_ground(glyph_map_drawn(map, x, y));
        ground =
            is_drawn_as_ground ? glyph_map_character(map, x, y) : grounds[y * map->rows->width + x];
    }
    uint8_t wall = commonest_neighbour(map, x, y, BOTH_AXES, glyph_is_ordinary_wall);
    return (struct surroundings){
        .ground = ground != 0 ? &map->legend->glyphs[ground] : NULL,
        .wall = wall != 0 ? &map->legend->glyphs[wall] : NULL,
        .axis = way_through(map, x, y),
    };
}
