#include "editor/text/description.h"

#include "base/text_buffer.h"
#include "level/format/native/value.h"

#include <ctype.h>
#include <stdlib.h>

static const attribute_set numbers =
    ATTRIBUTE_BIT(ATTRIBUTE_Z) | ATTRIBUTE_BIT(ATTRIBUTE_TOP) | ATTRIBUTE_BIT(ATTRIBUTE_ROOF) |
    ATTRIBUTE_BIT(ATTRIBUTE_LIFT) | ATTRIBUTE_BIT(ATTRIBUTE_RADIUS) |
    ATTRIBUTE_BIT(ATTRIBUTE_SCROLL_X) | ATTRIBUTE_BIT(ATTRIBUTE_SCROLL_Y) |
    ATTRIBUTE_BIT(ATTRIBUTE_PICTURE_Z) | ATTRIBUTE_BIT(ATTRIBUTE_PICTURE_WIDTH) |
    ATTRIBUTE_BIT(ATTRIBUTE_LIGHT) | ATTRIBUTE_BIT(ATTRIBUTE_DAMAGE);

static const char *const defaults[ATTRIBUTE_COUNT] = {
    [ATTRIBUTE_FLOOR] = "concrete",
    [ATTRIBUTE_CEILING] = "ceiling",
    [ATTRIBUTE_SIDE] = "concrete",
    [ATTRIBUTE_JAMB] = "jamb",
    [ATTRIBUTE_Z] = "0",
    [ATTRIBUTE_TOP] = "1",
    [ATTRIBUTE_LIGHT] = "100",
    [ATTRIBUTE_DAMAGE] = "0",
    [ATTRIBUTE_EXIT] = "no",
    [ATTRIBUTE_SECRET] = "no",
    [ATTRIBUTE_CRACKED] = "no",
    [ATTRIBUTE_AMBUSH] = "no",
    [ATTRIBUTE_REPEAT] = "no",
    [ATTRIBUTE_SCROLL_X] = "0",
    [ATTRIBUTE_SCROLL_Y] = "0",
};

void description_set(struct description *cell, struct string_pool *strings,
                     enum attribute attribute, struct span value) {
    fixed number = 0;
    if ((numbers & ATTRIBUTE_BIT(attribute)) && span_to_fixed(value, ROUND_TO_NEAREST, &number)) {
        cell->values[attribute] = pool_number(strings, number);
        return;
    }
    char lower[128];
    bool keeps_case = attribute == ATTRIBUTE_READ || attribute == ATTRIBUTE_LIKE ||
                      value.length > (int)sizeof lower || memchr(value.text, '.', value.length) ||
                      memchr(value.text, '/', value.length);
    for (int i = 0; !keeps_case && i < value.length; i++) {
        lower[i] = (char)tolower((unsigned char)value.text[i]);
    }
    value.text = keeps_case ? value.text : lower;
    cell->values[attribute] = pool_keep(strings, value);
}

bool description_read(struct description *cell, struct string_pool *strings, struct span text,
                      struct report *report) {
    *cell = (struct description){0};
    while ((text = span_trim(text)).length > 0) {
        struct span name = span_take_word(&text, "="), value;
        int attribute = span_find(name, attribute_names);
        if (attribute < 0) {
            return report_error(report, name.position, "there is no attribute '%.*s'",
                                SPAN_SHOWN(name));
        }
        if (!span_take_character(&text, '=')) {
            return report_error(report, name.position, "write %.*s=VALUE", SPAN_SHOWN(name));
        }
        if (!value_take(report, &text, "", &value)) {
            return false;
        }
        description_set(cell, strings, attribute, value);
    }
    return true;
}

const char *description_text(const struct description *cell, struct string_pool *strings) {
    struct text_buffer buffer;
    bool is_open = text_buffer_open(&buffer);
    const char *gap = "";
    for (int i = -1; is_open && i < ATTRIBUTE_COUNT; i++) {
        int attribute = i < 0 ? ATTRIBUTE_LIKE : i; /* which reads best at the front */
        const char *value = cell->values[attribute];
        if (value != NULL && i != ATTRIBUTE_LIKE) {
            const char *quote = *value == '\0' || strpbrk(value, " \t") != NULL ? "\"" : "";
            fprintf(buffer.stream, "%s%s=%s%s%s", gap, attribute_names[attribute], quote, value,
                    quote);
            gap = " ";
        }
    }
    bool is_whole = text_buffer_close(&buffer);
    strings->has_failed |= !is_whole;
    const char *text = is_whole ? pool_keep(strings, span_of(buffer.text)) : "";
    free(buffer.text);
    return text;
}

attribute_set description_differences(const struct description *a, const struct description *b) {
    attribute_set set = 0;
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        set |= value_is(a->values[i], b->values[i]) ? 0 : ATTRIBUTE_BIT(i);
    }
    return set;
}

attribute_set description_given(const struct description *cell) {
    static const struct description nothing;
    return description_differences(cell, &nothing);
}

bool description_equals(const struct description *a, const struct description *b) {
    return a->is_outside == b->is_outside && description_differences(a, b) == 0;
}

void description_copy(struct description *cell, const struct description *source,
                      attribute_set attributes) {
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        if (attributes & ATTRIBUTE_BIT(i)) {
            cell->values[i] = source->values[i];
        }
    }
}

void description_remove(struct description *cell, attribute_set attributes) {
    description_copy(cell, &(struct description){0}, attributes);
}

static bool says_yes(const struct description *cell, enum attribute attribute) {
    return description_has(cell, attribute) && !value_is(cell->values[attribute], "no");
}

static bool is_opening_wall(const struct description *cell) {
    return description_shape(cell) == CELL_WALL &&
           (says_yes(cell, ATTRIBUTE_SECRET) || says_yes(cell, ATTRIBUTE_CRACKED));
}

static bool is_leaf(const struct description *cell) {
    return description_has(cell, ATTRIBUTE_DOOR) || description_has(cell, ATTRIBUTE_GRATE);
}

static const char *default_of(const struct description *cell, struct string_pool *strings,
                              enum attribute attribute) {
    switch (attribute) {
    case ATTRIBUTE_FLOOR:
        return says_yes(cell, ATTRIBUTE_EXIT)              ? "exit-pad"
               : description_has(cell, ATTRIBUTE_TELEPORT) ? "teleporter"
                                                           : defaults[attribute];
    case ATTRIBUTE_ROOF:
        return pool_number(strings,
                           description_number(cell, strings, ATTRIBUTE_TOP) + ROOF_THICKNESS);
    case ATTRIBUTE_TOP:
        return is_leaf(cell) && description_has_sky(cell)
                   ? pool_number(strings,
                                 description_number(cell, strings, ATTRIBUTE_Z) + FIXED_ONE)
                   : defaults[attribute];
    default:
        return defaults[attribute];
    }
}

const char *description_value(const struct description *cell, struct string_pool *strings,
                              enum attribute attribute) {
    return description_has(cell, attribute) ? cell->values[attribute]
                                            : default_of(cell, strings, attribute);
}

fixed description_number(const struct description *cell, struct string_pool *strings,
                         enum attribute attribute) {
    const char *value = description_value(cell, strings, attribute);
    fixed number = 0;
    return value != NULL && span_to_fixed(span_of(value), ROUND_TO_NEAREST, &number) ? number : 0;
}

enum cell_shape description_shape(const struct description *cell) {
    if (cell->is_outside) {
        return CELL_OUTSIDE;
    }
    if (is_leaf(cell)) {
        return description_has(cell, ATTRIBUTE_DOOR) ? CELL_DOOR : CELL_GRATE;
    }
    attribute_set neutral = ATTRIBUTE_BIT(ATTRIBUTE_TOP) | ATTRIBUTE_BIT(ATTRIBUTE_TAG) |
                            ATTRIBUTE_BIT(ATTRIBUTE_SECRET) | ATTRIBUTES_OF_PICTURE;
    bool is_wall = description_has(cell, ATTRIBUTE_WALL) || says_yes(cell, ATTRIBUTE_CRACKED) ||
                   (says_yes(cell, ATTRIBUTE_SECRET) && (description_given(cell) & ~neutral) == 0);
    return is_wall ? CELL_WALL : CELL_OPEN;
}

bool description_fits_in(const struct description *cell) {
    if (description_has(cell, ATTRIBUTE_FLOOR) || description_has(cell, ATTRIBUTE_Z) ||
        description_has(cell, ATTRIBUTE_CEILING)) {
        return false;
    }
    if (description_shape(cell) == CELL_WALL) {
        return is_opening_wall(cell);
    }
    return !description_has(cell, ATTRIBUTE_TOP) &&
           (is_leaf(cell) || description_has(cell, ATTRIBUTE_THING) ||
            description_has(cell, ATTRIBUTE_START) || description_has(cell, ATTRIBUTE_TRIGGER) ||
            description_has(cell, ATTRIBUTE_TELEPORT) || says_yes(cell, ATTRIBUTE_EXIT));
}

attribute_set description_without_effect(const struct description *cell) {
    enum cell_shape shape = description_shape(cell);
    attribute_set idle = ATTRIBUTE_BIT(ATTRIBUTE_LIKE);
    if (shape == CELL_WALL && !is_opening_wall(cell)) {
        idle |= ATTRIBUTES_OF_GROUND | ATTRIBUTE_BIT(ATTRIBUTE_TRIGGER);
    }
    if (shape != CELL_WALL && description_has_sky(cell)) {
        idle |= ATTRIBUTE_BIT(ATTRIBUTE_ROOF) | (is_leaf(cell) ? 0 : ATTRIBUTE_BIT(ATTRIBUTE_TOP));
    }
    return idle | (shape == CELL_DOOR ? 0 : ATTRIBUTE_BIT(ATTRIBUTE_JAMB));
}

/* Those that the cell would otherwise take from its neighbours. */
static attribute_set spelt_out(const struct description *cell) {
    if (is_opening_wall(cell)) {
        return ATTRIBUTES_OF_GROUND | ATTRIBUTE_BIT(ATTRIBUTE_TOP);
    }
    return ATTRIBUTE_BIT(ATTRIBUTE_FLOOR) | (is_leaf(cell) ? ATTRIBUTE_BIT(ATTRIBUTE_SIDE) : 0);
}

void description_tidy(struct description *cell, struct string_pool *strings) {
    if (cell->is_outside) {
        *cell = (struct description){.is_outside = true};
        return;
    }
    if (!description_has(cell, ATTRIBUTE_TAG) ||
        value_is(cell->values[ATTRIBUTE_TAG], cell->contents_tag)) {
        cell->values[ATTRIBUTE_TAG] = cell->contents_tag;
        cell->contents_tag = NULL;
    }
    if (description_shape(cell) != CELL_WALL) {
        cell->values[ATTRIBUTE_FLOOR] = description_value(cell, strings, ATTRIBUTE_FLOOR);
    }
    attribute_set surplus = description_without_effect(cell), kept = spelt_out(cell);
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        if (description_has(cell, i) && (kept & ATTRIBUTE_BIT(i)) == 0 &&
            value_is(cell->values[i], default_of(cell, strings, i))) {
            surplus |= ATTRIBUTE_BIT(i);
        }
    }
    description_remove(cell, surplus);
}

attribute_set description_structure(const struct description *cell) {
    attribute_set local = ATTRIBUTES_OF_THING | ATTRIBUTES_OF_CONTROL | ATTRIBUTES_OF_PICTURE |
                          ATTRIBUTE_BIT(ATTRIBUTE_START) | ATTRIBUTE_BIT(ATTRIBUTE_TAG) |
                          ATTRIBUTE_BIT(ATTRIBUTE_TRIGGER) | ATTRIBUTE_BIT(ATTRIBUTE_TELEPORT) |
                          (description_has(cell, ATTRIBUTE_THING) ? ATTRIBUTES_OF_LIGHT : 0);
    return ~local | (description_has(cell, ATTRIBUTE_DOOR) ? ATTRIBUTE_BIT(ATTRIBUTE_KEY) : 0);
}
