#include "level/format/native/places.h"

#include <stdlib.h>

enum {
    MAX_GLYPH_IDS = UINT16_MAX + 1
};

/* Corners included. */
struct area {
    int left, top, right, bottom;
};

struct place {
    struct area area;
    struct attribute_line line;
};

struct placer {
    struct builder *builder;
    struct glyph_map *map;
    int cells_covered;
    /* By id: what the latest line to meet a glyph made of it. */
    struct derivation {
        int line;
        uint16_t id;
    } * derivations;
};

bool places_add_line(struct place_lines *places, struct builder *builder, struct span line) {
    if (places->count == MAX_PLACES) {
        return report_error(builder->report, line.position,
                            "more lines of [places] than the limit of %d", MAX_PLACES);
    }
    if (places->lines == NULL && (places->lines = calloc(MAX_PLACES, sizeof line)) == NULL) {
        return report_error(builder->report, line.position, "out of memory");
    }
    places->lines[places->count++] = line;
    return true;
}

static bool take_cell(struct span *rest, int *x, int *y) {
    return span_to_int(span_take_word(rest, ","), x) && span_take_character(rest, ',') &&
           span_to_int(span_take_word(rest, "."), y);
}

static bool take_area(const struct placer *placer, struct span *rest, struct area *area) {
    struct report *report = placer->builder->report;
    const struct map_lines *rows = placer->map->rows;
    struct file_position position = span_trim(*rest).position;
    int x = 0, y = 0;
    bool is_read = take_cell(rest, &x, &y);
    int other_x = x, other_y = y;
    if (is_read && span_take_character(rest, '.')) {
        is_read = span_take_character(rest, '.') && take_cell(rest, &other_x, &other_y);
    }
    if (!is_read) {
        return report_error(report, position,
                            "begin with a cell such as 12,7 or a rectangle such as 3,4..5,6");
    }
    *area = (struct area){int_min(x, other_x), int_min(y, other_y), int_max(x, other_x),
                          int_max(y, other_y)};
    return (area->right < rows->width && area->bottom < rows->count) ||
           report_error(report, position, "this is outside the map, whose cells are 0,0..%d,%d",
                        rows->width - 1, rows->count - 1);
}

static bool count_cells(struct placer *placer, struct area area, struct file_position position) {
    placer->cells_covered += (area.right - area.left + 1) * (area.bottom - area.top + 1);
    return placer->cells_covered <= MAX_PLACED_CELLS ||
           report_error(placer->builder->report, position,
                        "together, the places cover more than the limit of %d cells",
                        MAX_PLACED_CELLS);
}

static bool place_cell(struct placer *placer, const struct attribute_line *line, bool is_alone,
                       int x, int y) {
    struct glyph_map *map = placer->map;
    struct file_position position = line->glyph.position;
    struct derivation *known = &placer->derivations[glyph_map_id(map, x, y)];
    if (known->line != position.line) {
        if (glyph_map_id_count(map) == MAX_GLYPH_IDS) {
            return report_error(placer->builder->report, position,
                                "the places make more different cells than the limit of %d",
                                MAX_GLYPH_IDS - FIRST_PLACED_GLYPH);
        }
        struct glyph glyph = legend_place(map->legend, *line, glyph_map_at(map, x, y), is_alone);
        *known = (struct derivation){position.line, (uint16_t)glyph_map_id_count(map)};
        map->placed_glyphs[map->placed_glyph_count++] = glyph;
    }
    map->placed_ids[y * map->rows->width + x] = known->id;
    return !report_has_overflowed(placer->builder->report);
}

/* Returns how many are right. */
static int read_places(const struct placer *placer, const struct place_lines *lines,
                       struct place *places) {
    int count = 0;
    for (int i = 0; i < lines->count && !report_has_overflowed(placer->builder->report); i++) {
        struct span text = lines->lines[i];
        struct file_position position = span_trim(text).position;
        if (take_area(placer, &text, &places[count].area)) {
            places[count++].line = attribute_line_read(placer->builder, text, position);
        }
    }
    return count;
}

static bool apply_place(struct placer *placer, const struct place *place) {
    struct area area = place->area;
    bool is_alone = area.left == area.right && area.top == area.bottom;
    bool goes_on = count_cells(placer, area, place->line.glyph.position);
    for (int y = area.top; goes_on && y <= area.bottom; y++) {
        for (int x = area.left; goes_on && x <= area.right; x++) {
            goes_on = place_cell(placer, &place->line, is_alone, x, y);
        }
    }
    return goes_on;
}

/* All are read before any is applied, since a later one may teleport to an earlier one's tag. */
bool places_apply(const struct place_lines *lines, struct builder *builder, struct glyph_map *map) {
    if (lines->count == 0) {
        return true;
    }
    struct placer placer = {builder, map, 0, calloc(MAX_GLYPH_IDS, sizeof *placer.derivations)};
    struct place *places = calloc(lines->count, sizeof *places);
    map->placed_glyphs = calloc(MAX_GLYPH_IDS, sizeof *map->placed_glyphs);
    map->placed_ids = calloc((size_t)map->rows->width * map->rows->count, sizeof *map->placed_ids);
    bool goes_on = placer.derivations != NULL && places != NULL && map->placed_glyphs != NULL &&
                   map->placed_ids != NULL;
    if (!goes_on) {
        report_error(builder->report, lines->lines[0].position, "out of memory");
    }
    int count = goes_on ? read_places(&placer, lines, places) : 0;
    for (int i = 0; goes_on && i < count; i++) {
        goes_on = apply_place(&placer, &places[i]);
    }
    free(places);
    free(placer.derivations);
    return goes_on && !report_has_overflowed(builder->report);
}
