#include "level/format/native/attributes.h"

#include "level/format/native/tags.h"
#include "level/format/native/value.h"

enum {
    MAX_SCROLL = 8,        /* tiles a second */
    MAX_PICTURE_WIDTH = 8, /* tiles */
    MAX_READ_BYTES = 319,
};

/* Each list is in the order of its enum. */
const char *const attribute_names[ATTRIBUTE_COUNT + 1] = {
    "wall",     "door",    "grate",      "floor",        "ceiling",    "side",          "jamb",
    "z",        "top",     "roof",       "light",        "damage",     "key",           "exit",
    "secret",   "cracked", "thing",      "facing",       "difficulty", "start",         "like",
    "tag",      "ambush",  "glow",       "radius",       "flicker",    "pulse",         "scroll-x",
    "scroll-y", "picture", "picture-on", "picture-face", "picture-z",  "picture-width", "switch",
    "trigger",  "repeat",  "event",      "phase-2",      "phase-3",    "read",          "lift",
    "teleport", NULL};
static const char *const answers[] = {"no", "yes", NULL};
static const char *const exits[] = {"no", "yes", [EXIT_SECRET] = "secret", NULL};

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
    bool wants_default = (ATTRIBUTE_BIT(attribute) & GLYPH_SHAPE_ATTRIBUTES) != 0 &&
                         span_is(assignment.value, "yes");
    if (!wants_default && value_read_texture(builder, assignment, &reference)) {
        reference.is_picture = attribute == ATTRIBUTE_PICTURE || attribute == ATTRIBUTE_PICTURE_ON;
        *id = builder_texture(builder, reference);
    }
    return true;
}

static bool read_value(struct attribute_line *line, enum attribute attribute,
                       struct assignment assignment) {
    struct builder *builder = line->builder;
    struct span word = assignment.value;
    int *value = &line->glyph.values[attribute];
    switch (attribute) {
    case ATTRIBUTE_Z:
    case ATTRIBUTE_TOP:
    case ATTRIBUTE_ROOF:
    case ATTRIBUTE_PICTURE_Z:
    case ATTRIBUTE_LIFT:
        return value_read_length(builder, assignment, -MAX_HEIGHT, MAX_HEIGHT, value);
    case ATTRIBUTE_RADIUS:
        return value_read_length(builder, assignment, 0, MAX_GLOW_RADIUS, value);
    case ATTRIBUTE_SCROLL_X:
    case ATTRIBUTE_SCROLL_Y:
        return value_read_length(builder, assignment, -MAX_SCROLL, MAX_SCROLL, value);
    case ATTRIBUTE_PICTURE_WIDTH:
        return value_read_length(builder, assignment, 0, MAX_PICTURE_WIDTH, value);
    case ATTRIBUTE_PICTURE_FACE:
        return value_read_choice(builder, word, "direction", direction_names, value);
    case ATTRIBUTE_GLOW:
        return value_read_colour_or_none(builder, word, (uint32_t *)value);
    case ATTRIBUTE_LIGHT:
    case ATTRIBUTE_DAMAGE:
        return value_read_whole(builder, assignment, 100, value);
    case ATTRIBUTE_KEY:
        return value_read_choice(builder, word, "key", key_names, value);
    case ATTRIBUTE_EXIT:
        return value_read_choice(builder, word, "answer", exits, value);
    case ATTRIBUTE_SWITCH:
    case ATTRIBUTE_TRIGGER:
    case ATTRIBUTE_EVENT:
    case ATTRIBUTE_PHASE_2:
    case ATTRIBUTE_PHASE_3:
        return value_read_fired_event(builder, word, value);
    case ATTRIBUTE_READ:
        return value_read_string(builder, word, MAX_READ_BYTES, value);
    case ATTRIBUTE_REPEAT:
    case ATTRIBUTE_SECRET:
    case ATTRIBUTE_CRACKED:
    case ATTRIBUTE_AMBUSH:
    case ATTRIBUTE_FLICKER:
    case ATTRIBUTE_PULSE:
        return value_read_choice(builder, word, "answer", answers, value);
    case ATTRIBUTE_THING:
        return value_read_thing(builder, word, value);
    case ATTRIBUTE_DIFFICULTY:
        return value_read_choice(builder, word, "difficulty", difficulty_names, value);
    case ATTRIBUTE_FACING:
        return value_read_degrees(builder, assignment, value);
    case ATTRIBUTE_TAG:
    case ATTRIBUTE_TELEPORT:
        return value_read_tag(builder, word, value);
    case ATTRIBUTE_START:
        /* Even a misspelt start is a start, or the map would be blamed for lacking one. */
        value_read_choice(builder, word, "direction", direction_names, value);
        return true;
    case ATTRIBUTE_LIKE:
        line->like = word;
        return true;
    default:
        return read_texture(builder, attribute, assignment, value);
    }
}

/* False when the rest of the line cannot be made sense of. */
static bool read_attribute(struct attribute_line *line, struct span *rest) {
    struct report *report = line->builder->report;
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
    if (!value_take(report, rest, "", &assignment.value)) {
        return false;
    }
    int attribute = 0;
    if (!value_read_choice(line->builder, assignment.name, "attribute", attribute_names,
                           &attribute)) {
        return true;
    }
    if (glyph_has(&line->glyph, attribute)) {
        report_error(report, position, "%s is given twice", attribute_names[attribute]);
    } else if (read_value(line, attribute, assignment)) {
        line->glyph.given |= ATTRIBUTE_BIT(attribute);
        line->positions[attribute] = position;
    }
    return true;
}

struct attribute_line attribute_line_read(struct builder *builder, struct span text,
                                          struct file_position position) {
    struct attribute_line line = {.builder = builder, .glyph.position = position};
    int earlier_errors = builder->report->error_count;
    for (bool is_readable = true; is_readable && text.length > 0;) {
        is_readable = read_attribute(&line, &text) && !report_has_overflowed(builder->report);
    }
    line.written = line.glyph.given;
    line.has_mistake = builder->report->error_count > earlier_errors;
    if (glyph_has(&line.glyph, ATTRIBUTE_TELEPORT)) {
        tags_add_teleport_use(builder, (tag_id)line.glyph.values[ATTRIBUTE_TELEPORT]);
    }
    return line;
}
