#include "editor/text/outline.h"

#include <stdlib.h>

static const char *const part_names[] = {"legend", "map", "things", "places", "events", NULL};

struct reader {
    struct outline *outline;
    struct string_pool *strings;
    struct report report; /* stays empty */
    enum part part;
    int row_count; /* with any blank lines at the end */
};

static void inherit(struct description *cell, const struct description *parent,
                    attribute_set kept) {
    attribute_set given = description_given(cell);
    kept |= given | ((given & ATTRIBUTES_OF_SHAPE) != 0 ? ATTRIBUTES_OF_SHAPE : 0);
    description_copy(cell, parent, ~kept);
}

static const struct legend_line *glyph_at(const struct outline *outline, unsigned char glyph) {
    return &outline->glyphs[glyph % GLYPH_LIMIT];
}

static void read_glyph(struct reader *reader, struct span line) {
    struct outline *outline = reader->outline;
    struct span rest = line;
    unsigned char glyph = span_take_word(&rest, "").text[0];
    struct legend_line entry = {line, .is_own = outline->own_glyphs_comment.text != NULL};
    struct description *description = &entry.written.description;
    description_read(description, reader->strings, rest, &reader->report);
    if (description_has(description, ATTRIBUTE_LIKE)) {
        entry.like = description->values[ATTRIBUTE_LIKE][0];
        inherit(description, &glyph_at(outline, entry.like)->written.description,
                ATTRIBUTE_BIT(ATTRIBUTE_START));
    }
    entry.written.shape = description_shape(description);
    entry.written.fits_in = description_fits_in(description);
    outline->glyphs[glyph % GLYPH_LIMIT] = entry;
}

static void take_cell(struct span *rest, int *x, int *y) {
    span_to_int(span_take_word(rest, ","), x);
    span_take_character(rest, ',');
    span_to_int(span_take_word(rest, "."), y);
}

static bool read_place(struct reader *reader, struct span line) {
    struct outline *outline = reader->outline;
    if (outline->places == NULL &&
        (outline->places = calloc(MAX_PLACES + 1, sizeof *outline->places)) == NULL) {
        return false;
    }
    struct span rest = span_trim(line), area_text = rest;
    int x = 0, y = 0;
    take_cell(&rest, &x, &y);
    int other_x = x, other_y = y;
    struct span after = rest;
    if (span_take_character(&after, '.')) {
        span_take_character(&after, '.');
        rest = after;
        take_cell(&rest, &other_x, &other_y);
    }
    area_text.length = (int)(rest.text - area_text.text);
    struct place_line *place = &outline->places[outline->place_count];
    outline->place_count = int_min(outline->place_count + 1, MAX_PLACES);
    place->line = line;
    place->area_text = area_text;
    place->area = (struct rect){int_min(x, other_x), int_min(y, other_y), abs(x - other_x) + 1,
                                abs(y - other_y) + 1};
    description_read(&place->description, reader->strings, rest, &reader->report);
    return true;
}

static void read_row(struct reader *reader, struct rows *rows, struct span line, bool is_blank) {
    if ((reader->row_count > 0 || !is_blank) && reader->row_count < MAX_MAP_SIDE) {
        rows->lines[reader->row_count++] = line;
        rows->count = is_blank ? rows->count : reader->row_count;
    }
}

static bool read_line(struct reader *reader, struct span line, struct span rest) {
    struct outline *outline = reader->outline;
    struct span trimmed = span_trim(line);
    bool is_blank = trimmed.length == 0;
    outline->last_line = is_blank ? outline->last_line : line;
    if (reader->part == PART_LEGEND && span_is(trimmed, OWN_GLYPHS_COMMENT)) {
        outline->own_glyphs_comment = outline->last_lines[PART_LEGEND] = line;
    }
    if (span_is_comment(line)) {
        return true;
    }
    bool is_heading = span_take_character(&trimmed, '[');
    if (is_heading) {
        struct span *body = &outline->bodies[reader->part];
        body->length = (int)(line.text - body->text);
        reader->part = int_max(span_find(span_take_word(&trimmed, "]"), part_names), 0);
        reader->row_count = 0;
        outline->bodies[reader->part] = rest;
    } else if (reader->part == PART_MAP || reader->part == PART_THINGS) {
        read_row(reader, reader->part == PART_MAP ? &outline->map : &outline->things, line,
                 is_blank);
    } else if (reader->part == PART_LEGEND && !is_blank) {
        read_glyph(reader, line);
    } else if (reader->part == PART_PLACES && !is_blank && !read_place(reader, line)) {
        return false;
    }
    if (!is_blank) {
        outline->last_lines[reader->part] = line;
    }
    return true;
}

static const char *first_newline(struct span text) {
    span_take(&text, span_take_whole_line(&(struct span){text.text, text.length, {0}}).length);
    if (text.length == 0 || text.text[0] == '\n') {
        return "\n";
    }
    return text.length > 1 && text.text[1] == '\n' ? "\r\n" : "\r";
}

bool outline_read(struct outline *outline, const struct document *document,
                  struct string_pool *strings) {
    struct span rest = span_of_file(document->text, document->length);
    *outline = (struct outline){document, first_newline(rest), .places = outline->places,
                                .bodies[PART_SETTINGS] = rest};
    outline->glyphs[' '].written = (struct written){{.is_outside = true}, .shape = CELL_OUTSIDE};
    struct reader reader = {outline, strings, .part = PART_SETTINGS};
    bool has_memory = true;
    while (has_memory && rest.length > 0) {
        struct span line = span_take_whole_line(&rest);
        has_memory = read_line(&reader, line, rest);
    }
    report_destroy(&reader.report);
    return has_memory;
}

void outline_destroy(struct outline *outline) {
    free(outline->places);
    outline->places = NULL;
}

unsigned char rows_at(const struct rows *rows, int x, int y) {
    bool is_inside = y >= 0 && y < rows->count && x >= 0 && x < rows->lines[y].length;
    return is_inside && rows->lines[y].text[x] != '\t' ? rows->lines[y].text[x] : ' ';
}

static struct written place_over(const struct outline *outline, const struct description *line,
                                 const struct written *parent) {
    struct written cell = {.description = *line};
    attribute_set kept = 0;
    if (description_has(line, ATTRIBUTE_LIKE)) {
        parent = &glyph_at(outline, line->values[ATTRIBUTE_LIKE][0])->written;
        kept = ATTRIBUTE_BIT(ATTRIBUTE_START);
    } else if (description_has(line, ATTRIBUTE_TELEPORT) ||
               (description_has(line, ATTRIBUTE_EXIT) &&
                !value_is(line->values[ATTRIBUTE_EXIT], "no"))) {
        kept = ATTRIBUTE_BIT(ATTRIBUTE_FLOOR);
    }
    inherit(&cell.description, &parent->description, kept);
    attribute_set shaping = ATTRIBUTES_OF_SHAPE | ATTRIBUTE_BIT(ATTRIBUTE_CRACKED) |
                            (parent->shape == CELL_OUTSIDE ? ATTRIBUTE_BIT(ATTRIBUTE_FLOOR) : 0);
    cell.shape = (description_given(line) & shaping) != 0 ? description_shape(&cell.description)
                                                          : parent->shape;
    cell.description.is_outside = cell.shape == CELL_OUTSIDE;
    cell.fits_in = parent->fits_in;
    return cell;
}

struct written outline_cell(const struct outline *outline, int x, int y, const bool *skipped) {
    struct written cell = glyph_at(outline, rows_at(&outline->map, x, y))->written;
    for (int i = 0; i < outline->place_count; i++) {
        if (rect_contains(outline->places[i].area, x, y) && (skipped == NULL || !skipped[i])) {
            cell = place_over(outline, &outline->places[i].description, &cell);
        }
    }
    return cell;
}

bool outline_places_something(const struct outline *outline, unsigned char glyph) {
    const struct description *description = &glyph_at(outline, glyph)->written.description;
    return description_has(description, ATTRIBUTE_THING) ||
           description_has(description, ATTRIBUTE_START);
}

attribute_set outline_add_layer(const struct outline *outline, int x, int y,
                                struct description *cell) {
    unsigned char glyph = rows_at(&outline->things, x, y);
    if (glyph == rows_at(&outline->map, x, y) || !outline_places_something(outline, glyph)) {
        return 0;
    }
    const struct description *layer = &glyph_at(outline, glyph)->written.description;
    attribute_set added = ATTRIBUTE_BIT(ATTRIBUTE_START);
    if (description_has(layer, ATTRIBUTE_THING) && !description_has(cell, ATTRIBUTE_THING)) {
        added |= ATTRIBUTES_OF_THING | ATTRIBUTES_OF_LIGHT | ATTRIBUTES_OF_CONTROL |
                 ATTRIBUTE_BIT(ATTRIBUTE_TAG);
    }
    added &= description_given(layer) & ~description_given(cell);
    description_copy(cell, layer, added);
    return added;
}

void outline_replace(const struct outline *outline, struct patch *patch, struct span old,
                     const char *text) {
    patch_add(patch, outline->document, old, text, strlen(text));
}

/* A line goes in and out with the ending before it, since the file's last may have none after. */
void outline_add_line(const struct outline *outline, struct patch *patch, struct span after,
                      const char *text) {
    struct span end = {.text = after.text + after.length};
    outline_replace(outline, patch, end, outline->newline);
    outline_replace(outline, patch, end, text);
}

void outline_remove_line(const struct outline *outline, struct patch *patch, struct span line) {
    int ending = line.text[-1] == '\n' && line.text[-2] == '\r' ? 2 : 1;
    outline_replace(outline, patch,
                    (struct span){.text = line.text - ending, .length = line.length + ending}, "");
}

struct span outline_open_part(const struct outline *outline, struct patch *patch, enum part part) {
    if (outline->last_lines[part].text != NULL) {
        return outline->last_lines[part];
    }
    char heading[16];
    snprintf(heading, sizeof heading, "[%s]", part_names[part]);
    outline_add_line(outline, patch, outline->last_line, "");
    outline_add_line(outline, patch, outline->last_line, heading);
    return outline->last_line;
}

struct span outline_find_line(const struct outline *outline, enum part part, const char *name,
                              struct span *value) {
    for (struct span rest = outline->bodies[part]; rest.length > 0;) {
        struct span line = span_take_whole_line(&rest), after = line;
        if (span_is(span_take_word(&after, "="), name) && span_take_character(&after, '=')) {
            *value = span_trim(after);
            return line;
        }
    }
    *value = span_of("");
    return (struct span){0};
}
