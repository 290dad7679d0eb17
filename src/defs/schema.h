/* The keys that each type of definition takes, and reading their values. */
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

/* With its type's defaults. NULL if there are too many. */
struct def *defs_add(struct defs *defs, enum def_type type, struct span name, struct error *error);

/* Sets one member of `def`. A bad value leaves it as it was. */
bool def_key_read(struct defs *defs, const struct def_key *key, const char *value, struct def *def,
                  struct error *error);
