/* A record is one line of a save: a word, then NAME=VALUE pairs. A table of fields ties the names
 * to the members of a struct, and serves both writing and reading. */
#pragma once

#include "base/span.h"

enum field_type {
    FIELD_INT,
    FIELD_UNSIGNED, /* 32 bits, such as an angle */
    FIELD_FIXED,    /* written as a decimal that reads back exactly */
    FIELD_FLAG,
    FIELD_CHOICE, /* an enum, by name */
};

struct field {
    const char *name; /* NULL ends a table */
    size_t offset;
    enum field_type type;
    int32_t low, high;
    const char *const *choices;
};

/* Each of these writes a space and then one pair, or one for every field. */
void record_print_fields(FILE *stream, const struct field *fields, const void *object);
void record_print_fixed(FILE *stream, const char *name, fixed value);
void record_print_text(FILE *stream, const char *name, const char *text); /* of any bytes */

/* The fields, and then the end of the line. */
void record_end_with_fields(FILE *stream, const struct field *fields, const void *object);

/* A field that is absent or makes no sense keeps the value that `object` has, a number out of
 * range becomes the nearest one within it, and pairs that no field has are passed over. */
void record_read_fields(struct span pairs, const struct field *fields, void *object);

/* The same for one value. False if it makes no sense. */
bool record_read_field(struct span value, const struct field *field, void *object);

/* The value with that name; empty if there is none. */
struct span record_value(struct span pairs, const char *name);
void record_read_text(struct span pairs, const char *name, char *text, size_t size);

/* Takes the next pair; false at the end. */
bool record_take_pair(struct span *pairs, struct span *name, struct span *value);

/* The pairs of the first record that begins with `word`; empty if there is none. */
struct span record_find(struct span lines, const char *word);
