/* A spec is what one line of a legend says: the attributes of a cell or a thing. Heights and
 * speeds are kept as numbers, so that they can be raised and turned, and the rest as words. */
#pragma once

#include "level/format/native/attributes.h"

#define BIT(name) ATTRIBUTE_BIT(ATTRIBUTE_##name)

struct spec {
    attribute_set given;
    int values[ATTRIBUTE_COUNT]; /* 0 where not given */
};

typedef uint16_t spec_id;

enum {
    SPEC_NONE = 0,
    MAX_SPECS = 2048,
};

/* Equal specs have one id, and equal words one offset. A zeroed pool is empty. */
struct spec_pool {
    struct spec specs[MAX_SPECS];
    int last_id;
    char words[16384];
    int words_length;
    bool has_overflowed; /* then some are wrong */
};

/* First a mirror that swaps east and west, then quarter turns clockwise. */
struct orientation {
    bool is_mirrored;
    int turns;
};

void orientation_apply(struct orientation orientation, int *x, int *y);
enum direction orientation_turn(struct orientation orientation, enum direction direction);

static inline bool spec_has(const struct spec *spec, enum attribute attribute) {
    return (spec->given & ATTRIBUTE_BIT(attribute)) != 0;
}

void spec_set(struct spec *spec, enum attribute attribute, int value);
void spec_set_word(struct spec_pool *pool, struct spec *spec, enum attribute attribute,
                   const char *word);
/* A tag or event of one room, such as "bridge-7". */
void spec_set_name(struct spec_pool *pool, struct spec *spec, enum attribute attribute,
                   struct span name, int room);
/* Empty if it is not given. */
const char *spec_word(const struct spec_pool *pool, const struct spec *spec,
                      enum attribute attribute);

/* Copies those of `which` that `over` has. */
void spec_overlay(struct spec *spec, const struct spec *over, attribute_set which);
struct spec spec_without(const struct spec *spec, attribute_set which);
/* The attributes of `spec` that `base` lacks or has otherwise. */
attribute_set spec_difference(const struct spec *spec, const struct spec *base);

/* Adds `attribute=value` pairs over what is there. A number may be a sum, such as 2+0.5-1. Tags and
 * events become those of `room`. False if the text is malformed. */
bool spec_read(struct spec_pool *pool, struct spec *spec, struct span text, int room);
void spec_raise(struct spec *spec, fixed rise);
void spec_turn(struct spec_pool *pool, struct spec *spec, struct orientation orientation);

/* SPEC_NONE for one with no attributes. */
spec_id spec_store(struct spec_pool *pool, const struct spec *spec);

/* Each of `which` that it has, after a space, with `rise` added to heights. */
void spec_print(const struct spec_pool *pool, const struct spec *spec, attribute_set which,
                fixed rise, FILE *stream);

bool number_read(struct span sum, fixed *value);
void number_print(fixed value, FILE *stream); /* to three places at most */
