/* The attributes that a line of [legend] or [places] gives, and the glyph that holds them. */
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
    ATTRIBUTE_TAG,
    ATTRIBUTE_AMBUSH,
    ATTRIBUTE_GLOW,
    ATTRIBUTE_RADIUS,
    ATTRIBUTE_FLICKER,
    ATTRIBUTE_PULSE,
    ATTRIBUTE_SCROLL_X,
    ATTRIBUTE_SCROLL_Y,
    ATTRIBUTE_PICTURE,
    ATTRIBUTE_PICTURE_ON,
    ATTRIBUTE_PICTURE_FACE,
    ATTRIBUTE_PICTURE_Z,
    ATTRIBUTE_PICTURE_WIDTH,
    ATTRIBUTE_SWITCH,
    ATTRIBUTE_TRIGGER,
    ATTRIBUTE_REPEAT,
    ATTRIBUTE_EVENT,
    ATTRIBUTE_PHASE_2,
    ATTRIBUTE_PHASE_3,
    ATTRIBUTE_READ,
    ATTRIBUTE_LIFT,
    ATTRIBUTE_TELEPORT,
    ATTRIBUTE_COUNT,
};

extern const char *const attribute_names[ATTRIBUTE_COUNT + 1];

typedef uint64_t attribute_set;

#define ATTRIBUTE_BIT(attribute) ((attribute_set)1 << (attribute))
#define GLYPH_SHAPE_ATTRIBUTES                                                                     \
    (ATTRIBUTE_BIT(ATTRIBUTE_WALL) | ATTRIBUTE_BIT(ATTRIBUTE_DOOR) | ATTRIBUTE_BIT(ATTRIBUTE_GRATE))

enum {
    /* The value of wall=yes, door=yes and grate=yes, and of a texture that could not be read. */
    TEXTURE_UNNAMED = -1,
    EXIT_SECRET = 2, /* the value of exit=secret */
};

struct glyph {
    struct file_position position; /* line 0 if the legend lacks it */
    enum cell_shape shape;
    bool fits_in;   /* it is a door, thing or the like that says nothing of its floor and ceiling */
    bool is_placed; /* it was made by a line of [places] */
    attribute_set given;
    int values[ATTRIBUTE_COUNT];
    tag_id cell_tag; /* the `tag` among the values is for its thing or light; see tags.h */
};

/* One line, while a glyph is made of it. */
struct attribute_line {
    struct builder *builder;
    struct glyph glyph;
    attribute_set written; /* those that are not inherited */
    struct file_position positions[ATTRIBUTE_COUNT];
    struct span like;
    bool has_mistake; /* so an attribute may be missing that was written */
};

/* Reads `attribute=value` pairs, and reports those that are wrong by themselves. */
struct attribute_line attribute_line_read(struct builder *builder, struct span text,
                                          struct file_position position);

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

static inline tag_id glyph_contents_tag(const struct glyph *glyph) {
    return (tag_id)glyph_value(glyph, ATTRIBUTE_TAG, TAG_NONE);
}

/* A push wall or a cracked one. */
static inline bool glyph_is_opening_wall(const struct glyph *glyph) {
    return glyph->shape == CELL_WALL &&
           (glyph_says_yes(glyph, ATTRIBUTE_SECRET) || glyph_says_yes(glyph, ATTRIBUTE_CRACKED));
}

/* A switch or a terminal. */
static inline bool glyph_is_control(const struct glyph *glyph) {
    return glyph_has(glyph, ATTRIBUTE_SWITCH) || glyph_has(glyph, ATTRIBUTE_READ);
}

/* A control that is not a thing has one by default. */
static inline bool glyph_shows_picture(const struct glyph *glyph) {
    return glyph_has(glyph, ATTRIBUTE_PICTURE) ||
           (glyph_is_control(glyph) && !glyph_has(glyph, ATTRIBUTE_THING));
}
