#include "generate/pieces/piece.h"

#include "base/hash.h"

#include <string.h>

enum {
    MAX_PIECE_SIDE = 40,
    MAX_STRETCH = 4, /* rows or columns that are added */
    ASCII_COUNT = 128,
    FAVOURED_SHARE = 20,
};

struct piece_map {
    char rows[MAX_PIECE_SIDE + MAX_STRETCH][MAX_PIECE_SIDE + MAX_STRETCH]; /* 0 for a space */
};

/* Whether a setting lists the word; `otherwise` if the piece has no such setting. */
static bool setting_lists(const struct embedded_file *piece, const char *name, const char *word,
                          bool otherwise) {
    struct span lines = section_head(piece);
    for (struct span line; (line = span_take_statement(&lines)).length > 0;) {
        if (span_is(span_take_word(&line, "="), name) && span_take_character(&line, '=')) {
            bool is_listed = false;
            while (line.length > 0) {
                is_listed |= span_is(span_take_word(&line, ""), word);
            }
            return is_listed;
        }
    }
    return otherwise;
}

/* A run favours each piece at every third depth, so that floors which are close share few. */
static bool is_favoured(const struct floor_plan *plan, int piece) {
    struct random random = {hash_add(plan->seed, piece)};
    return random_between(&random, 0, 2) == plan->depth % 3;
}

const struct embedded_file *piece_choose(struct floor_plan *plan, int room) {
    char theme[32];
    const char *file_name = plan->theme_file->file_name;
    snprintf(theme, sizeof theme, "%.*s", (int)strcspn(file_name, "."), file_name);
    const struct embedded_file *chosen = NULL;
    for (int i = 0, total = 0; i < piece_file_count; i++) {
        const struct embedded_file *piece = &piece_files[i];
        bool suits = setting_lists(piece, "part", part_names[floor_plan_part(plan, room)], false) &&
                     setting_lists(piece, "themes", theme, true);
        for (int other = 0; other < plan->graph.count; other++) {
            suits &= other == room || plan->rooms[other].piece != piece;
        }
        if (suits) {
            int share = is_favoured(plan, i) ? FAVOURED_SHARE : 1;
            total += share;
            chosen = random_between(&plan->random, 1, total) <= share ? piece : chosen;
        }
    }
    return chosen;
}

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
    const int side = MAX_PIECE_SIDE + MAX_STRETCH;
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

static bool fits_in(const struct spec *spec) {
    return (spec->given & (BIT(WALL) | BIT(FLOOR))) == 0;
}

/* The commonest harmless floor beside a cell, or failing that at its corners. A tie goes to the
 * lowest. */
static char find_ground(const struct tilemap *tilemap, const struct spec *specs, int at) {
    const attribute_set no_ground = BIT(WALL) | BIT(DOOR) | BIT(GRATE) | BIT(DAMAGE) | BIT(EXIT);
    int votes[ASCII_COUNT] = {0}, best = '.';
    for (int i = 0; i < 8; i++) {
        int glyph = (unsigned char)tilemap->cells[at + tilemap_ring[i]].glyph;
        if (fits_in(&specs[glyph]) || (specs[glyph].given & no_ground) != 0) {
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
                fits_in(own) ? &specs[(int)find_ground(tilemap, specs, at)] : own);
    tilemap->cells[at].glyph = glyph;
    if ((own->given & (BIT(THING) | BIT(START))) != 0 && fits_in(own)) {
        tilemap->cells[at].thing = spec_store(&plan->pool, own);
    } else if (fits_in(own) &&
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
    struct dressed_room *laid = &plan->rooms[room];
    struct tilemap *tilemap = &plan->piece;
    struct piece_map map = {0};
    read_map(plan, room, &map);
    for (int axis = 0; axis < 2 && part_is_ordinary(floor_plan_part(plan, room)); axis++) {
        map = stretch_and_transpose(&map, laid->seed);
    }
    struct spec specs[ASCII_COUNT] = {0};
    specs['.'] = floor_plan_spec(plan, room, ".", 0);
    memset(tilemap->cells, 0, sizeof tilemap->cells);
    for (int y = 0; y < MAX_PIECE_SIDE + MAX_STRETCH; y++) {
        for (int x = 0; x < MAX_PIECE_SIDE + MAX_STRETCH; x++) {
            char name[] = {map.rows[y][x], '\0'};
            tilemap->cells[tilemap_index(x + TILEMAP_MARGIN, y + TILEMAP_MARGIN)].glyph = name[0];
            if (name[0] != 0 && specs[(int)name[0]].given == 0) {
                specs[(int)name[0]] = floor_plan_spec(plan, room, name, 0);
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
        tilemap->cells[at].is_walked = plan->steps[at] != NOT_REACHED;
    }
}
