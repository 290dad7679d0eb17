#include "generate/cells/spec.h"

#include <stdlib.h>
#include <string.h>

static const attribute_set heights = BIT(Z) | BIT(TOP) | BIT(ROOF) | BIT(PICTURE_Z) | BIT(LIFT);
static const attribute_set speeds = BIT(SCROLL_X) | BIT(SCROLL_Y);
static const attribute_set directions = BIT(FACING) | BIT(START) | BIT(PICTURE_FACE);
static const attribute_set names = BIT(TAG) | BIT(SWITCH) | BIT(TRIGGER) | BIT(EVENT) |
                                   BIT(PHASE_2) | BIT(PHASE_3) | BIT(TELEPORT);

static bool is_among(attribute_set set, int attribute) {
    return (set & ATTRIBUTE_BIT(attribute)) != 0;
}

void orientation_apply(struct orientation orientation, int *x, int *y) {
    *x = orientation.is_mirrored ? -*x : *x;
    for (int i = 0; i < orientation.turns; i++) {
        int old_x = *x;
        *x = -*y;
        *y = old_x;
    }
}

enum direction orientation_turn(struct orientation orientation, enum direction direction) {
    int mirrored = orientation.is_mirrored ? DIRECTION_COUNT - (int)direction : (int)direction;
    return (mirrored + orientation.turns) % DIRECTION_COUNT;
}

static int store_word(struct spec_pool *pool, struct span word) {
    for (int at = 0, length = 0; at < pool->words_length; at += length + 1) {
        length = (int)strlen(pool->words + at);
        if (length == word.length && memcmp(pool->words + at, word.text, length) == 0) {
            return at;
        }
    }
    int at = pool->words_length;
    if (at + word.length >= (int)sizeof pool->words) {
        pool->has_overflowed = true;
        return 0;
    }
    memcpy(pool->words + at, word.text, word.length);
    pool->words[at + word.length] = '\0';
    pool->words_length += word.length + 1;
    return at;
}

void spec_set(struct spec *spec, enum attribute attribute, int value) {
    spec->given |= ATTRIBUTE_BIT(attribute);
    spec->values[attribute] = value;
}

void spec_set_word(struct spec_pool *pool, struct spec *spec, enum attribute attribute,
                   const char *word) {
    spec_set(spec, attribute, store_word(pool, span_of(word)));
}

void spec_set_name(struct spec_pool *pool, struct spec *spec, enum attribute attribute,
                   struct span name, int room) {
    char word[80];
    snprintf(word, sizeof word, "%.*s-%d", SPAN_SHOWN(name), room);
    spec_set_word(pool, spec, attribute, word);
}

const char *spec_word(const struct spec_pool *pool, const struct spec *spec,
                      enum attribute attribute) {
    return spec_has(spec, attribute) ? pool->words + spec->values[attribute] : "";
}

void spec_overlay(struct spec *spec, const struct spec *over, attribute_set which) {
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (is_among(over->given & which, attribute)) {
            spec_set(spec, attribute, over->values[attribute]);
        }
    }
}

struct spec spec_without(const struct spec *spec, attribute_set which) {
    struct spec rest = {0};
    spec_overlay(&rest, spec, ~which);
    return rest;
}

attribute_set spec_difference(const struct spec *spec, const struct spec *base) {
    attribute_set different = ~base->given;
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        different |= (attribute_set)(spec->values[attribute] != base->values[attribute])
                     << attribute;
    }
    return different & spec->given;
}

bool number_read(struct span sum, fixed *value) {
    *value = 0;
    do {
        span_take_character(&sum, '+');
        bool is_negative = span_take_character(&sum, '-');
        fixed term = 0;
        if (!span_to_fixed(span_take_word(&sum, "+-"), ROUND_TO_NEAREST, &term)) {
            return false;
        }
        *value += is_negative ? -term : term;
    } while (sum.length > 0);
    return true;
}

void number_print(fixed value, FILE *stream) {
    int thousandths = fixed_mul(abs(value), 2000);
    thousandths = (thousandths + 1) / 2;
    fprintf(stream, "%s%d", value < 0 && thousandths > 0 ? "-" : "", thousandths / 1000);
    for (int unit = 1000; thousandths % unit != 0; unit /= 10) {
        fprintf(stream, "%s%d", unit == 1000 ? "." : "", thousandths % unit / (unit / 10));
    }
}

/* With any quotes round it. */
static struct span take_value(struct span *rest) {
    bool is_quoted = rest->length > 1 && rest->text[0] == '"';
    const char *end = is_quoted ? memchr(rest->text + 1, '"', rest->length - 1) : NULL;
    return end ? span_take(rest, (int)(end - rest->text) + 1) : span_take_word(rest, "");
}

bool spec_read(struct spec_pool *pool, struct spec *spec, struct span text, int room) {
    while (span_trim(text).length > 0) {
        int attribute = span_find(span_take_word(&text, "="), attribute_names);
        if (attribute < 0 || attribute == ATTRIBUTE_LIKE || !span_take_character(&text, '=')) {
            return false;
        }
        struct span value = take_value(&text);
        fixed number = 0;
        if (is_among(names, attribute)) {
            spec_set_name(pool, spec, attribute, value, room);
        } else if (!is_among(heights | speeds, attribute)) {
            spec_set(spec, attribute, store_word(pool, value));
        } else if (number_read(value, &number)) {
            spec_set(spec, attribute, number);
        } else {
            return false;
        }
    }
    return true;
}

void spec_raise(struct spec *spec, fixed rise) {
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        spec->values[attribute] += is_among(heights & spec->given, attribute) ? rise : 0;
    }
}

void spec_turn(struct spec_pool *pool, struct spec *spec, struct orientation orientation) {
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        int way = is_among(directions & spec->given, attribute)
                      ? span_find(span_of(spec_word(pool, spec, attribute)), direction_names)
                      : -1;
        if (way >= 0) {
            spec_set_word(pool, spec, attribute,
                          direction_names[orientation_turn(orientation, way)]);
        }
    }
    if ((spec->given & speeds) != 0 && !spec_has(spec, ATTRIBUTE_WALL)) {
        int *x = &spec->values[ATTRIBUTE_SCROLL_X], *y = &spec->values[ATTRIBUTE_SCROLL_Y];
        orientation_apply(orientation, x, y);
        spec->given &= ~speeds;
        spec->given |= (*x != 0 ? BIT(SCROLL_X) : 0) | (*y != 0 ? BIT(SCROLL_Y) : 0);
    }
}

spec_id spec_store(struct spec_pool *pool, const struct spec *spec) {
    for (int id = pool->last_id; id >= SPEC_NONE; id--) {
        const struct spec *known = &pool->specs[id];
        if (known->given == spec->given &&
            memcmp(known->values, spec->values, sizeof spec->values) == 0) {
            return (spec_id)id;
        }
    }
    if (pool->last_id == MAX_SPECS - 1) {
        pool->has_overflowed = true;
    } else {
        pool->specs[++pool->last_id] = *spec;
    }
    return (spec_id)pool->last_id;
}

void spec_print(const struct spec_pool *pool, const struct spec *spec, attribute_set which,
                fixed rise, FILE *stream) {
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (!is_among(which & spec->given, attribute)) {
            continue;
        }
        fprintf(stream, " %s=", attribute_names[attribute]);
        if (is_among(heights | speeds, attribute)) {
            number_print(spec->values[attribute] + (is_among(heights, attribute) ? rise : 0),
                         stream);
        } else {
            fputs(spec_word(pool, spec, attribute), stream);
        }
    }
}
