/* Where each part of a native level is in its text. It holds until the text changes. */
#pragma once

#include "base/surface.h"
#include "editor/text/description.h"
#include "editor/text/document.h"

#define OWN_GLYPHS_COMMENT "; The editor adds glyphs below, and removes those that fall out of use."

enum part {
    PART_LEGEND,
    PART_MAP,
    PART_THINGS,
    PART_PLACES,
    PART_EVENTS,
    PART_SETTINGS, /* before the first heading */
    PART_COUNT,
};

enum {
    GLYPH_LIMIT = 128
};

/* A cell or glyph as the text gives it, before anything is taken from its neighbours. */
struct written {
    struct description description; /* with `like` followed */
    enum cell_shape shape;
    bool fits_in;
};

struct legend_line {
    struct span line; /* with no text if the glyph is free */
    struct written written;
    unsigned char like; /* 0 for none */
    bool is_own;        /* it is below OWN_GLYPHS_COMMENT */
};

struct place_line {
    struct span line, area_text;
    struct rect area;
    struct description description;
};

struct rows {
    struct span lines[MAX_MAP_SIDE];
    int count;
};

/* Each span of a line is all of it but its ending. */
struct outline {
    const struct document *document;
    const char *newline;
    struct span last_line;              /* that is not blank */
    struct span bodies[PART_COUNT];     /* what follows each heading */
    struct span last_lines[PART_COUNT]; /* before any closing comments; no text if it is absent */
    struct span own_glyphs_comment;
    struct legend_line glyphs[GLYPH_LIMIT];
    struct rows map, things;
    struct place_line *places;
    int place_count;
};

/* The outline is all zero, or an earlier one. The text's syntax is sound. False when out of memory.
 */
bool outline_read(struct outline *outline, const struct document *document,
                  struct string_pool *strings);
void outline_destroy(struct outline *outline);

static inline bool rect_contains(struct rect area, int x, int y) {
    return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/* Any coordinates will do for these; past the rows there are spaces. */
unsigned char rows_at(const struct rows *rows, int x, int y);

/* `skipped` is NULL, or says for each of the places whether to leave it out. */
struct written outline_cell(const struct outline *outline, int x, int y, const bool *skipped);

/* Whether a glyph would place a thing or the start, if it were in [things]. */
bool outline_places_something(const struct outline *outline, unsigned char glyph);

/* Adds what [things] puts in the cell, where that does not clash, and returns what it added. */
attribute_set outline_add_layer(const struct outline *outline, int x, int y,
                                struct description *cell);

/* Patches that work on whole lines, in the file's own line endings. */
void outline_replace(const struct outline *outline, struct patch *patch, struct span old,
                     const char *text);
void outline_add_line(const struct outline *outline, struct patch *patch, struct span after,
                      const char *text);
void outline_remove_line(const struct outline *outline, struct patch *patch, struct span line);

/* Returns the line to add others after, having added the heading if the level lacks it. */
struct span outline_open_part(const struct outline *outline, struct patch *patch, enum part part);

/* Of the settings or the events: the line `name = value`, and its value. No text if it is absent.
 */
struct span outline_find_line(const struct outline *outline, enum part part, const char *name,
                              struct span *value);
