/* The keys that each type of definition takes. */
#pragma once

#include "defs/defs.h"

enum value_type {
    VALUE_WHOLE,
    VALUE_DECIMAL,
    VALUE_SPEED, /* written in tiles a second, kept in tiles a tick */
    VALUE_FLAG,
    VALUE_CHOICE,
    VALUE_TEXT,
    VALUE_COLOUR,    /* #rrggbb, or `none` for 0 */
    VALUE_REFERENCE, /* to another definition, or `none` */
    VALUE_ATTACK,
    VALUE_PARTICLES,
    VALUE_SOUND,
    VALUE_SPRITE,
    VALUE_TEXELS,
    VALUE_FRAMES,
};

struct def_key {
    const char *name; /* NULL ends a list */
    size_t offset;
    enum value_type type;
    int low, high;
    enum def_type target;
    const char *const *choices;
};

struct def_schema {
    const char *word; /* that begins a heading, as in [weapon rifle] */
    const struct def_key *keys;
    const void *defaults;
    size_t size, offset; /* of one definition, and of their array in struct defs */
    int capacity;
};

extern const struct def_schema def_schemas[DEF_TYPE_COUNT];
