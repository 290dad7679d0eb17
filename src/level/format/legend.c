#include "level/format/legend.h"

#include "level/format/value.h"

#include <string.h>

enum {
    MAX_HEIGHT = 64,
    SHAPE_ATTRIBUTES = 1 << ATTRIBUTE_WALL | 1 << ATTRIBUTE_DOOR | 1 << ATTRIBUTE_GRATE,
    GROUND_ATTRIBUTES = 1 << ATTRIBUTE_FLOOR | 1 << ATTRIBUTE_CEILING | 1 << ATTRIBUTE_SIDE |
                        1 << ATTRIBUTE_Z | 1 << ATTRIBUTE_ROOF | 1 << ATTRIBUTE_LIGHT |
                        1 << ATTRIBUTE_DAMAGE,
    THING_ATTRIBUTES = 1 << ATTRIBUTE_FACING | 1 << ATTRIBUTE_DIFFICULTY,
};

/* Each list is in the order of its enum. */
static const char *const attribute_names[ATTRIBUTE_COUNT + 1] = {
    "wall",  "door",   "grate",      "floor",  "ceiling", "side", "jamb",   "z",
    "top",   "roof",   "light",      "damage", "key",     "exit", "secret", "cracked",
    "thing", "facing", "difficulty", "start",  "like",    NULL};
static const char *const key_names[] = {"none", "red", "blue", "yellow", NULL};
static const char *const direction_names[] = {"north", "east", "south", "west", NULL};
static const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};
static const char *const answers[] = {"no", "yes", NULL};

/* One line of the legend, while it is read. */
struct entry {
    const struct legend *legend;
    struct builder *builder;
    struct glyph glyph;
    unsigned written; /* a bit for each attribute that is not inherited */
    struct file_position positions[ATTRIBUTE_COUNT];
};

static bool read_texture(struct builder *builder, enum attribute attribute,
                         struct assignment assignment, int *id) {
    struct texture_reference reference;
    *id = TEXTURE_UNNAMED;
    if (span_is(assignment.value, "sky")) {
        *id = TEXTURE_SKY;
        return attribute == ATTRIBUTE_CEILING ||
               report_error(builder->report, assignment.value.position,
                            "only a ceiling can be the sky; give %s a texture",
                            attribute_names[attribute]);
    }
    bool wants_default = attribute <= ATTRIBUTE_GRATE && span_is(assignment.value, "yes");
    if (!wants_default && value_read_texture(builder, assignment, &reference)) {
        *id = builder_texture(builder, reference);
    }
    return true;
}

static bool read_like(struct entry *entry, struct span value, int *character) {
    *character = value.length == 1 ? (unsigned char)value.text[0] : ' ';
    return glyph_is_defined(&entry->legend->glyphs[*character]) ||
           report_error(entry->builder->report, value.position,
                        "unknown glyph '%.*s'; like needs one that is defined above this line",
                        SPAN_SHOWN(value));
}

static bool read_value(struct entry *entry, enum attribute attribute,
                       struct assignment assignment) {
    struct builder *builder = entry->builder;
    struct span word = assignment.value;
    int *value = &entry->glyph.values[attribute];
    switch (attribute) {
    case ATTRIBUTE_Z:
    case ATTRIBUTE_TOP:
    case ATTRIBUTE_ROOF:
        return value_read_length(builder, assignment, -MAX_HEIGHT, MAX_HEIGHT, value);
    case ATTRIBUTE_LIGHT:
    case ATTRIBUTE_DAMAGE:
        return value_read_whole(builder, assignment, 100, value);
    case ATTRIBUTE_KEY:
        return value_read_choice(builder, word, "key", key_names, value);
    case ATTRIBUTE_EXIT:
    case ATTRIBUTE_SECRET:
    case ATTRIBUTE_CRACKED:
        return value_read_choice(builder, word, "answer", answers, value);
    case ATTRIBUTE_THING:
        return value_read_choice(builder, word, "thing", thing_names, value);
    case ATTRIBUTE_DIFFICULTY:
        return value_read_choice(builder, word, "difficulty", difficulty_names, value);
    case ATTRIBUTE_FACING:
    case ATTRIBUTE_START:
        /* Even a misspelt start is a start, or the map would be blamed for lacking one. */
        value_read_choice(builder, word, "direction", direction_names, value);
        return true;
    case ATTRIBUTE_LIKE:
        return read_like(entry, word, value);
    default:
        return read_texture(builder, attribute, assignment, value);
    }
}

/* A word, or text in double quotes. A lone quote is a word, since it can be a glyph. */
static bool take_value(struct report *report, struct span *rest, struct span *value) {
    *rest = span_trim(*rest);
    struct span quoted = *rest;
    *value = span_take_word(rest, "");
    if (value->length < 2 || value->text[0] != '"') {
        return true;
    }
    const char *end = memchr(quoted.text + 1, '"', quoted.length - 1);
    if (end == NULL) {
        return report_error(report, quoted.position, "this quote is never closed");
    }
    *value = span_unquote(span_take(&quoted, (int)(end + 1 - quoted.text)));
    *rest = quoted;
    return true;
}

/* False when the rest of the line cannot be made sense of. */
static bool read_attribute(struct entry *entry, struct span *rest) {
    struct report *report = entry->builder->report;
    struct assignment assignment = {.name = span_take_word(rest, "=")};
    struct file_position position = assignment.name.position;
    if (span_is_comment(assignment.name)) {
        return report_error(report, position, "a comment must have a line to itself");
    }
    if (!span_take_character(rest, '=')) {
        report_error(report, position,
                     "expected attribute=value, not '%.*s'; quote a value that has spaces",
                     SPAN_SHOWN(assignment.name));
        return true;
    }
    if (!take_value(report, rest, &assignment.value)) {
        return false;
    }
    int attribute = 0;
    if (!value_read_choice(entry->builder, assignment.name, "attribute", attribute_names,
                           &attribute)) {
        return true;
    }
    if (glyph_has(&entry->glyph, attribute)) {
        report_error(report, position, "%s is given twice", attribute_names[attribute]);
    } else if (read_value(entry, attribute, assignment)) {
        entry->glyph.given |= 1U << attribute;
        entry->positions[attribute] = position;
    }
    return true;
}

static void inherit(struct entry *entry) {
    struct glyph *glyph = &entry->glyph;
    const struct glyph *parent = &entry->legend->glyphs[glyph->values[ATTRIBUTE_LIKE]];
    unsigned kept = glyph->given | 1U << ATTRIBUTE_START;
    if ((glyph->given & SHAPE_ATTRIBUTES) != 0) {
        kept |= SHAPE_ATTRIBUTES;
    }
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (glyph_has(parent, attribute) && (kept >> attribute & 1) == 0) {
            glyph->given |= 1U << attribute;
            glyph->values[attribute] = parent->values[attribute];
            entry->positions[attribute] = entry->positions[ATTRIBUTE_LIKE];
        }
    }
}

static enum cell_shape shape_of(const struct glyph *glyph) {
    if (glyph_has(glyph, ATTRIBUTE_DOOR)) {
        return CELL_DOOR;
    }
    if (glyph_has(glyph, ATTRIBUTE_GRATE)) {
        return CELL_GRATE;
    }
    bool is_only_secret = (glyph->given & ~(1U << ATTRIBUTE_TOP)) == 1U << ATTRIBUTE_SECRET;
    bool is_wall = glyph_has(glyph, ATTRIBUTE_WALL) || glyph_says_yes(glyph, ATTRIBUTE_CRACKED) ||
                   (is_only_secret && glyph_says_yes(glyph, ATTRIBUTE_SECRET));
    return is_wall ? CELL_WALL : CELL_OPEN;
}

static void refuse_if(const struct entry *entry, bool is_wrong, enum attribute attribute,
                      const char *why) {
    if (is_wrong && glyph_has(&entry->glyph, attribute)) {
        report_error(entry->builder->report, entry->positions[attribute], "%s %s",
                     attribute_names[attribute], why);
    }
}

static void check_combinations(const struct entry *entry) {
    const struct glyph *glyph = &entry->glyph;
    bool is_open = glyph->shape == CELL_OPEN;
    bool is_leaf = glyph->shape == CELL_DOOR || glyph->shape == CELL_GRATE;
    const char *one_shape = "does not fit: a cell is only one of wall, door and grate";
    const char *needs_floor = "needs a floor cell, not a wall, door or grate";
    refuse_if(entry, is_leaf, ATTRIBUTE_WALL, one_shape);
    refuse_if(entry, glyph->shape == CELL_DOOR, ATTRIBUTE_GRATE, one_shape);
    refuse_if(entry, !is_open, ATTRIBUTE_THING, needs_floor);
    refuse_if(entry, !is_open, ATTRIBUTE_START, needs_floor);
    refuse_if(entry, !is_open && glyph_says_yes(glyph, ATTRIBUTE_EXIT), ATTRIBUTE_EXIT,
              needs_floor);
    refuse_if(entry, glyph->shape != CELL_DOOR && glyph_says_yes(glyph, ATTRIBUTE_KEY),
              ATTRIBUTE_KEY, "locks a door; add door=TEXTURE, or place a key with thing=key-red");
    refuse_if(entry,
              glyph_says_yes(glyph, ATTRIBUTE_CRACKED) &&
                  (is_leaf || glyph_says_yes(glyph, ATTRIBUTE_SECRET)),
              ATTRIBUTE_CRACKED, "is for an ordinary wall, not a door, grate or push wall");
}

/* Only a note, since a later glyph may inherit it to good effect. */
static void note_idle_attributes(const struct entry *entry) {
    const struct glyph *glyph = &entry->glyph;
    bool is_plain_wall = glyph->shape == CELL_WALL && !glyph_is_opening_wall(glyph);
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        unsigned bit = 1U << attribute;
        const char *where = NULL;
        if ((bit & GROUND_ATTRIBUTES) != 0 && is_plain_wall) {
            where = "on a plain wall";
        } else if ((bit & THING_ATTRIBUTES) != 0 && !glyph_has(glyph, ATTRIBUTE_THING)) {
            where = "without a thing";
        } else if (attribute == ATTRIBUTE_JAMB && glyph->shape != CELL_DOOR) {
            where = "without a door";
        }
        if (where != NULL && (entry->written & bit) != 0) {
            report_note(entry->builder->report, entry->positions[attribute], "%s has no effect %s",
                        attribute_names[attribute], where);
        }
    }
}

static void check_heights(const struct entry *entry) {
    const struct glyph *glyph = &entry->glyph;
    fixed top = glyph_value(glyph, ATTRIBUTE_TOP, FIXED_ONE);
    bool has_sky = glyph_value(glyph, ATTRIBUTE_CEILING, 0) == TEXTURE_SKY;
    bool top_matters =
        glyph->shape == CELL_OPEN
            ? !has_sky
            : glyph->shape != CELL_WALL && (!has_sky || glyph_has(glyph, ATTRIBUTE_TOP));
    bool is_inside_out = top_matters && glyph_value(glyph, ATTRIBUTE_Z, 0) > top;
    refuse_if(entry, is_inside_out, ATTRIBUTE_Z,
              "is above top (1 by default), so the floor is above the ceiling; raise top");
    refuse_if(entry, is_inside_out && !glyph_has(glyph, ATTRIBUTE_Z), ATTRIBUTE_TOP,
              "is below z (0 by default), so the ceiling is below the floor; lower z");
    refuse_if(entry, !has_sky && glyph_value(glyph, ATTRIBUTE_ROOF, top) < top, ATTRIBUTE_ROOF,
              "is below top (1 by default); it is the height of the roof's upper side");
}

void legend_read_line(struct legend *legend, struct builder *builder, struct span line) {
    struct span name = span_take_word(&line, "");
    unsigned char character = name.text[0];
    if (name.length != 1 || character <= ' ' || character > '~') {
        report_error(builder->report, name.position,
                     "'%.*s' is not a glyph; begin with one printable ASCII character and a space",
                     SPAN_SHOWN(name));
        return;
    }
    struct glyph *glyph = &legend->glyphs[character];
    if (glyph_is_defined(glyph)) {
        report_error(builder->report, name.position, "glyph '%c' is already defined on line %d",
                     character, glyph->position.line);
        return;
    }
    struct entry entry = {.legend = legend, .builder = builder, .glyph.position = name.position};
    for (bool is_readable = true; is_readable && line.length > 0;) {
        is_readable = read_attribute(&entry, &line) && !report_has_overflowed(builder->report);
    }
    entry.written = entry.glyph.given;
    if (glyph_has(&entry.glyph, ATTRIBUTE_LIKE)) {
        inherit(&entry);
    }
    entry.glyph.shape = shape_of(&entry.glyph);
    check_combinations(&entry);
    check_heights(&entry);
    note_idle_attributes(&entry);
    *glyph = entry.glyph;
}
