/* The [legend] of a native file: the attributes of each glyph, as they were written. */
#pragma once

#include "level/format/builder.h"

enum attribute {
    ATTRIBUTE_WALL,
    ATTRIBUTE_DOOR,
    ATTRIBUTE_GRATE,
    ATTRIBUTE_FLOOR,
    ATTRIBUTE_CEILING,
    ATTRIBUTE_SIDE,
    ATTRIBUTE_JAMB,
    ATTRIBUTE_Z,
    ATTRIBUTE_TOP,
    ATTRIBUTE_ROOF,
    ATTRIBUTE_LIGHT,
    ATTRIBUTE_DAMAGE,
    ATTRIBUTE_KEY,
    ATTRIBUTE_EXIT,
    ATTRIBUTE_SECRET,
    ATTRIBUTE_CRACKED,
    ATTRIBUTE_THING,
    ATTRIBUTE_FACING,
    ATTRIBUTE_DIFFICULTY,
    ATTRIBUTE_START,
    ATTRIBUTE_LIKE,
    ATTRIBUTE_COUNT,
};

enum {
    /* The value of wall=yes, door=yes and grate=yes, and of a texture that could not be read. */
    TEXTURE_UNNAMED = -1
};

struct glyph {
    struct file_position position; /* line 0 if the legend lacks it */
    enum cell_shape shape;
    unsigned given; /* a bit for each attribute */
    int values[ATTRIBUTE_COUNT];
};

struct legend {
    struct glyph glyphs[UINT8_MAX + 1];
};

void legend_read_line(struct legend *legend, struct builder *builder, struct span line);

static inline bool glyph_is_defined(const struct glyph *glyph) {
    return glyph->position.line != 0;
}

static inline bool glyph_has(const struct glyph *glyph, enum attribute attribute) {
    return (glyph->given >> attribute & 1) != 0;
}

static inline int glyph_value(const struct glyph *glyph, enum attribute attribute, int otherwise) {
    return glyph_has(glyph, attribute) ? glyph->values[attribute] : otherwise;
}

static inline bool glyph_says_yes(const struct glyph *glyph, enum attribute attribute) {
    return glyph_value(glyph, attribute, 0) != 0;
}

/* A push wall or a cracked one. */
static inline bool glyph_is_opening_wall(const struct glyph *glyph) {
    return glyph->shape == CELL_WALL &&
           (glyph_says_yes(glyph, ATTRIBUTE_SECRET) || glyph_says_yes(glyph, ATTRIBUTE_CRACKED));
}
