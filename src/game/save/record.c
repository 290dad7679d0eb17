#include "game/save/record.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Five decimal places are finer than a `fixed`, so the nearest one to them is the original. */
    DECIMAL_PLACES = 5,
    DECIMAL_SCALE = 100000,
};

void record_print_fixed(FILE *stream, const char *name, fixed value) {
    int64_t scaled = (llabs(value) * DECIMAL_SCALE + FIXED_HALF) / FIXED_ONE;
    int fraction = (int)(scaled % DECIMAL_SCALE), places = DECIMAL_PLACES;
    for (; places > 0 && fraction % 10 == 0; places--) {
        fraction /= 10;
    }
    fprintf(stream, " %s=%s%d%s%.*d", name, value < 0 ? "-" : "", (int)(scaled / DECIMAL_SCALE),
            places > 0 ? "." : "", places, fraction);
}

void record_print_text(FILE *stream, const char *name, const char *text) {
    fprintf(stream, " %s=", name);
    for (const unsigned char *byte = (const unsigned char *)text; *byte != '\0'; byte++) {
        bool is_plain = *byte > ' ' && *byte != '%' && *byte != 0x7f;
        fprintf(stream, is_plain ? "%c" : "%%%02x", *byte);
    }
}

void record_print_fields(FILE *stream, const struct field *fields, const void *object) {
    for (const struct field *field = fields; field->name != NULL; field++) {
        const void *member = (const char *)object + field->offset;
        switch (field->type) {
        case FIELD_INT:
            fprintf(stream, " %s=%d", field->name, *(const int *)member);
            break;
        case FIELD_UNSIGNED:
            fprintf(stream, " %s=%" PRIu32, field->name, *(const uint32_t *)member);
            break;
        case FIELD_FIXED:
            record_print_fixed(stream, field->name, *(const fixed *)member);
            break;
        case FIELD_FLAG:
            fprintf(stream, " %s=%s", field->name, *(const bool *)member ? "yes" : "no");
            break;
        case FIELD_CHOICE:
            fprintf(stream, " %s=%s", field->name, field->choices[*(const int *)member]);
            break;
        }
    }
}

void record_end_with_fields(FILE *stream, const struct field *fields, const void *object) {
    record_print_fields(stream, fields, object);
    fputc('\n', stream);
}

bool record_take_pair(struct span *pairs, struct span *name, struct span *value) {
    *value = span_take_word(pairs, "");
    bool is_there = value->length > 0;
    *name = span_take_word(value, "=");
    span_take_character(value, '=');
    return is_there;
}

struct span record_value(struct span pairs, const char *name) {
    for (struct span key, value; record_take_pair(&pairs, &key, &value);) {
        if (span_is(key, name)) {
            return value;
        }
    }
    return pairs;
}

void record_read_text(struct span pairs, const char *name, char *text, size_t size) {
    struct span value = record_value(pairs, name);
    size_t length = 0;
    while (value.length > 0 && length + 1 < size) {
        char byte = *span_take(&value, 1).text;
        if (byte == '%' && value.length >= 2) {
            const char *digits = span_take(&value, 2).text;
            byte = (char)strtol((char[]){digits[0], digits[1], '\0'}, NULL, 16);
        }
        text[length++] = byte;
    }
    text[length] = '\0';
}

static int32_t clamp(const struct field *field, int64_t number) {
    return number < field->low ? field->low : number > field->high ? field->high : (int32_t)number;
}

bool record_read_field(struct span value, const struct field *field, void *object) {
    void *member = (char *)object + field->offset;
    int64_t number;
    fixed decimal;
    if (field->type == FIELD_INT && span_to_integer(value, &number)) {
        *(int *)member = clamp(field, number);
    } else if (field->type == FIELD_UNSIGNED && span_to_integer(value, &number)) {
        *(uint32_t *)member = (uint32_t)number;
    } else if (field->type == FIELD_FIXED && span_to_fixed(value, ROUND_TO_NEAREST, &decimal)) {
        *(fixed *)member = clamp(field, decimal);
    } else if (field->type == FIELD_FLAG && (span_is(value, "yes") || span_is(value, "no"))) {
        *(bool *)member = span_is(value, "yes");
    } else if (field->type == FIELD_CHOICE && span_find(value, field->choices) >= 0) {
        *(int *)member = span_find(value, field->choices);
    } else {
        return false;
    }
    return true;
}

void record_read_fields(struct span pairs, const struct field *fields, void *object) {
    for (struct span name, value; record_take_pair(&pairs, &name, &value);) {
        const struct field *field = fields;
        while (field->name != NULL && !span_is(name, field->name)) {
            field++;
        }
        if (field->name != NULL) {
            record_read_field(value, field, object);
        }
    }
}

struct span record_find(struct span lines, const char *word) {
    while (lines.length > 0) {
        struct span line = span_take_line(&lines);
        if (span_is(span_take_word(&line, ""), word)) {
            return line;
        }
    }
    return lines;
}
