/* The attributes of a cell or a glyph, as the words that a level file would give them. */
#pragma once

#include "editor/text/string_pool.h"
#include "level/format/native/attributes.h"

#include <string.h>

struct description {
    const char *values[ATTRIBUTE_COUNT]; /* NULL for one that is not given */
    const char *contents_tag; /* of its thing or light, where that is not the cell's own */
    bool is_outside;
};

#define ATTRIBUTES_OF_LIGHT                                                                        \
    (ATTRIBUTE_BIT(ATTRIBUTE_GLOW) | ATTRIBUTE_BIT(ATTRIBUTE_RADIUS) |                             \
     ATTRIBUTE_BIT(ATTRIBUTE_FLICKER) | ATTRIBUTE_BIT(ATTRIBUTE_PULSE))
#define ATTRIBUTES_OF_THING                                                                        \
    (ATTRIBUTE_BIT(ATTRIBUTE_THING) | ATTRIBUTE_BIT(ATTRIBUTE_FACING) |                            \
     ATTRIBUTE_BIT(ATTRIBUTE_DIFFICULTY) | ATTRIBUTE_BIT(ATTRIBUTE_AMBUSH) |                       \
     ATTRIBUTE_BIT(ATTRIBUTE_EVENT) | ATTRIBUTE_BIT(ATTRIBUTE_PHASE_2) |                           \
     ATTRIBUTE_BIT(ATTRIBUTE_PHASE_3))
#define ATTRIBUTES_OF_CONTROL                                                                      \
    (ATTRIBUTE_BIT(ATTRIBUTE_SWITCH) | ATTRIBUTE_BIT(ATTRIBUTE_READ) |                             \
     ATTRIBUTE_BIT(ATTRIBUTE_REPEAT) | ATTRIBUTE_BIT(ATTRIBUTE_KEY))
#define ATTRIBUTES_OF_PICTURE                                                                      \
    (ATTRIBUTE_BIT(ATTRIBUTE_PICTURE) | ATTRIBUTE_BIT(ATTRIBUTE_PICTURE_ON) |                      \
     ATTRIBUTE_BIT(ATTRIBUTE_PICTURE_FACE) | ATTRIBUTE_BIT(ATTRIBUTE_PICTURE_Z) |                  \
     ATTRIBUTE_BIT(ATTRIBUTE_PICTURE_WIDTH))
#define ATTRIBUTES_OF_SHAPE                                                                        \
    (ATTRIBUTE_BIT(ATTRIBUTE_WALL) | ATTRIBUTE_BIT(ATTRIBUTE_DOOR) | ATTRIBUTE_BIT(ATTRIBUTE_GRATE))
#define ATTRIBUTES_OF_GROUND                                                                       \
    (ATTRIBUTE_BIT(ATTRIBUTE_FLOOR) | ATTRIBUTE_BIT(ATTRIBUTE_CEILING) |                           \
     ATTRIBUTE_BIT(ATTRIBUTE_SIDE) | ATTRIBUTE_BIT(ATTRIBUTE_Z) | ATTRIBUTE_BIT(ATTRIBUTE_ROOF) |  \
     ATTRIBUTE_BIT(ATTRIBUTE_LIGHT) | ATTRIBUTE_BIT(ATTRIBUTE_DAMAGE))

static inline bool attribute_is_picture(enum attribute attribute) {
    return attribute == ATTRIBUTE_PICTURE || attribute == ATTRIBUTE_PICTURE_ON;
}

/* Either may be NULL. */
static inline bool value_is(const char *value, const char *other) {
    return value == other || (value != NULL && other != NULL && strcmp(value, other) == 0);
}

static inline bool description_has(const struct description *cell, enum attribute attribute) {
    return cell->values[attribute] != NULL;
}

static inline bool description_has_sky(const struct description *cell) {
    return value_is(cell->values[ATTRIBUTE_CEILING], "sky");
}

/* Stores a value in its one spelling, so that equal values are equal strings. */
void description_set(struct description *cell, struct string_pool *strings,
                     enum attribute attribute, struct span value);

/* Reads `attribute=value` pairs, without judging the values. */
bool description_read(struct description *cell, struct string_pool *strings, struct span text,
                      struct report *report);

/* The pairs, between single spaces. */
const char *description_text(const struct description *cell, struct string_pool *strings);

attribute_set description_given(const struct description *cell);
attribute_set description_differences(const struct description *a, const struct description *b);
bool description_equals(const struct description *a, const struct description *b);

/* Also takes away those of the set that `source` lacks. */
void description_copy(struct description *cell, const struct description *source,
                      attribute_set attributes);
void description_remove(struct description *cell, attribute_set attributes);

/* The value that it has, or else its default; NULL if it has neither. */
const char *description_value(const struct description *cell, struct string_pool *strings,
                              enum attribute attribute);
fixed description_number(const struct description *cell, struct string_pool *strings,
                         enum attribute attribute);

/* These three are as the level reader decides them. */
enum cell_shape description_shape(const struct description *cell);
bool description_fits_in(const struct description *cell);
attribute_set description_without_effect(const struct description *cell);

/* Leaves out what has no effect, or is the default, so that equal cells have equal descriptions.
 * All but a wall are given a `floor`, which keeps them from fitting in with their neighbours. */
void description_tidy(struct description *cell, struct string_pool *strings);

/* Those that suit a glyph. The rest, such as a thing or a tag, belong to one place. */
attribute_set description_structure(const struct description *cell);
