#include "platform/input/pad/line.h"

#include <stdlib.h>
#include <string.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"

enum {
    MAX_INDEX = 1023,
    ALL_DIRECTIONS = HAT_UP | HAT_RIGHT | HAT_DOWN | HAT_LEFT,
};

// clang-format off
static const char *const button_names[PAD_BUTTON_COUNT + 1] = {
    "a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger",
    "back", "start", "leftstick", "rightstick", "dpleft", "dpright", "dpup", "dpdown", NULL,
};
// clang-format on
static const char *const stick_names[] = {"leftx", "lefty", "rightx", "righty", NULL};

/* Takes the separator too, but leaves it out of the result. */
static struct span take_until(struct span *rest, char separator) {
    const char *end = memchr(rest->text, separator, rest->length);
    struct span taken = span_take(rest, end != NULL ? (int)(end - rest->text) : rest->length);
    span_take(rest, end != NULL);
    return span_trim(taken);
}

static int take_sign(struct span *text) {
    return span_take_character(text, '+') ? 1 : span_take_character(text, '-') ? -1 : 0;
}

static bool parse_hex(struct span text, int max_digits, unsigned *value) {
    char digits[8];
    if (text.length == 0 || text.length > max_digits || !span_has_only(text, HEX_DIGITS)) {
        return false;
    }
    snprintf(digits, sizeof digits, "%.*s", text.length, text.text);
    *value = strtoul(digits, NULL, 16);
    return true;
}

static bool parse_guid(struct span text, struct pad_id *id) {
    uint8_t guid[PAD_GUID_BYTES];
    if (text.length != 2 * PAD_GUID_BYTES) {
        return false;
    }
    for (int i = 0; i < PAD_GUID_BYTES; i++) {
        unsigned byte = 0;
        if (!parse_hex(span_take(&text, 2), 2, &byte)) {
            return false;
        }
        guid[i] = byte;
    }
    *id = pad_id_from_guid(guid);
    return true;
}

static bool parse_number(struct span text, int most, int *number) {
    return span_to_int(text, number) && *number <= most;
}

static bool parse_source(struct span text, struct pad_source *source) {
    int half = take_sign(&text);
    bool is_inverted = text.length > 0 && text.text[text.length - 1] == '~';
    text.length -= is_inverted;
    if (span_take_character(&text, 'a')) {
        int from = half != 0 ? 0 : -AXIS_END;
        int to = half != 0 ? half * AXIS_END : AXIS_END;
        *source = is_inverted ? pad_axis_source(0, to, from) : pad_axis_source(0, from, to);
        return parse_number(text, MAX_INDEX, &source->index);
    }
    if (span_take_character(&text, 'b')) {
        *source = pad_button_source(0);
        return parse_number(text, MAX_INDEX, &source->index);
    }
    *source = pad_hat_source(0, 0);
    return span_take_character(&text, 'h') &&
           parse_number(take_until(&text, '.'), MAX_INDEX, &source->index) &&
           parse_number(text, ALL_DIRECTIONS, &source->directions);
}

static void set_stick(struct pad_source pair[2], int half, struct pad_source source) {
    if (half == 0 && source.kind == SOURCE_AXIS) {
        int middle = (source.from + source.to) / 2;
        pair[0] = pad_axis_source(source.index, middle, source.from);
        pair[1] = pad_axis_source(source.index, middle, source.to);
    } else {
        pair[half >= 0] = source;
    }
}

/* The format grows, so a field that is not one of the game's controls is no error. */
static bool parse_control(struct span key, struct span value, struct pad_layout *layout) {
    int half = take_sign(&key);
    int button = span_find(key, button_names);
    int stick = span_find(key, stick_names);
    struct pad_source source;
    if ((button < 0 && stick < 0) || value.length == 0) {
        return true;
    }
    if (!parse_source(value, &source)) {
        return false;
    }
    if (button >= 0) {
        layout->sources[button] = source;
    } else {
        set_stick(&layout->sources[PAD_LEFT_STICK_LEFT + 2 * stick], half, source);
    }
    return true;
}

/* Empty if there is none. */
static struct span find_field(struct span fields, const char *key) {
    while (fields.length > 0) {
        struct span field = take_until(&fields, ',');
        if (span_is(take_until(&field, ':'), key)) {
            return span_trim(field);
        }
    }
    return fields;
}

static void swap(struct pad_layout *layout, enum pad_control a, enum pad_control b) {
    struct pad_source source = layout->sources[a];
    layout->sources[a] = layout->sources[b];
    layout->sources[b] = source;
}

/* [!]NAME[:=DEFAULT]. Two hints say that the face buttons go by their labels and not their places.
 * Any other is a condition, which is taken at its default. False if that rules the line out. */
static bool apply_hint(struct span hint, struct pad_layout *layout) {
    bool is_negated = span_take_character(&hint, '!');
    struct span name = take_until(&hint, ':');
    if (span_is(name, "SDL_GAMECONTROLLER_USE_BUTTON_LABELS")) {
        if (!is_negated) {
            swap(layout, PAD_SOUTH, PAD_EAST);
            swap(layout, PAD_WEST, PAD_NORTH);
        }
    } else if (span_is(name, "SDL_GAMECONTROLLER_USE_GAMECUBE_LABELS")) {
        if (!is_negated) {
            swap(layout, PAD_EAST, PAD_WEST);
        }
    } else if (name.length > 0) {
        return span_is(hint, "=1") != is_negated;
    }
    return true;
}

static bool parse_fields(struct span fields, struct pad_line *line, struct error *error) {
    while (fields.length > 0) {
        struct span field = take_until(&fields, ',');
        struct span value = field;
        struct span key = take_until(&value, ':');
        bool has_colon = memchr(field.text, ':', field.length) != NULL;
        unsigned crc = 0;
        bool is_good = span_is(key, "crc") ? parse_hex(span_trim(value), 4, &crc)
                                           : parse_control(key, span_trim(value), &line->layout);
        if (field.length > 0 && !(has_colon && is_good)) {
            return error_set(error, "'%.*s' is not like a:b0, leftx:a0 or dpup:h0.1",
                             SPAN_SHOWN(field));
        }
        line->id.crc = line->id.crc != 0 ? line->id.crc : crc;
    }
    for (int control = 0; control < PAD_CONTROL_COUNT; control++) {
        if (pad_layout_has(&line->layout, control)) {
            return true;
        }
    }
    return error_set(error, "it names no control");
}

enum pad_line_status pad_line_parse(struct span text, struct pad_line *line, struct error *error) {
    *line = (struct pad_line){0};
    if (span_take_character(&text, '#') || text.length == 0) {
        return PAD_LINE_IRRELEVANT;
    }
    struct span guid = take_until(&text, ',');
    take_until(&text, ','); /* the name */
    struct span platform = find_field(text, "platform");
    if ((platform.length > 0 && !span_is(platform, "Linux")) || span_is(guid, "xinput") ||
        span_is(guid, "default") || span_is(guid, "hidapi")) {
        return PAD_LINE_IRRELEVANT;
    }
    if (!parse_guid(guid, &line->id)) {
        error_set(error, "'%.*s' is not a GUID of 32 hexadecimal digits", SPAN_SHOWN(guid));
        return PAD_LINE_BAD;
    }
    if (!parse_fields(text, line, error)) {
        return PAD_LINE_BAD;
    }
    return apply_hint(find_field(text, "hint"), &line->layout) ? PAD_LINE_USABLE
                                                               : PAD_LINE_IRRELEVANT;
}

struct pad_source_text pad_source_format(struct pad_source source) {
    struct pad_source_text name = {""};
    if (source.kind == SOURCE_BUTTON) {
        snprintf(name.text, sizeof name.text, "b%d", source.index);
    } else if (source.kind == SOURCE_HAT) {
        snprintf(name.text, sizeof name.text, "h%d.%d", source.index, source.directions & 0xf);
    } else if (source.kind == SOURCE_AXIS && source.from == 0) {
        snprintf(name.text, sizeof name.text, "%ca%d", source.to > 0 ? '+' : '-', source.index);
    } else if (source.kind == SOURCE_AXIS) {
        snprintf(name.text, sizeof name.text, "a%d%s", source.index, source.to > 0 ? "" : "~");
    }
    return name;
}

static void print_field(FILE *stream, const char *half, const char *key, struct pad_source source) {
    if (source.kind != SOURCE_NONE) {
        fprintf(stream, "%s%s:%s,", half, key, pad_source_format(source).text);
    }
}

void pad_line_print(FILE *stream, const struct pad_model *model, const struct pad_layout *layout) {
    fprintf(stream, "%s,%s,", pad_id_format_guid(&model->id).text, model->name);
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        print_field(stream, "", button_names[button], layout->sources[button]);
    }
    for (int stick = 0; stick_names[stick] != NULL; stick++) {
        const struct pad_source *pair = &layout->sources[PAD_LEFT_STICK_LEFT + 2 * stick];
        if (pair[1].kind == SOURCE_AXIS &&
            pad_sources_are_equal(pad_source_opposite(pair[0]), pair[1])) {
            print_field(stream, "", stick_names[stick],
                        pad_axis_source(pair[0].index, pair[0].to, pair[1].to));
        } else {
            print_field(stream, "-", stick_names[stick], pair[0]);
            print_field(stream, "+", stick_names[stick], pair[1]);
        }
    }
    fprintf(stream, "crc:%04x,platform:Linux,", model->id.crc);
}
