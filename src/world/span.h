/* A piece of a level file that knows where it came from, so that any error can point at it. */
#pragma once

#include "base/fixed.h"
#include "world/report.h"

struct span {
    const char *text; /* not terminated */
    int length;
    struct file_position position;
};

/* The arguments for "%.*s", cut to a length that suits a message. */
#define SPAN_SHOWN(span) int_min((span).length, 60), (span).text

/* Each span_take_ function removes what it returns from the front of `rest`. */

/* Without its ending (LF, CRLF or CR) and trailing blanks. */
struct span span_take_line(struct span *rest);
/* The next line that is neither blank nor a comment, trimmed; empty when there is none. */
struct span span_take_statement(struct span *rest);
/* Skips blanks, then takes everything before a blank or one of `stops`. */
struct span span_take_word(struct span *rest, const char *stops);
/* Skips blanks, then takes `wanted` if that comes next. */
bool span_take_character(struct span *rest, char wanted);
struct span span_take(struct span *rest, int length);

struct span span_trim(struct span span);
/* Without the double quotes round it, if it has them. */
struct span span_unquote(struct span span);
bool span_is_comment(struct span line);
bool span_has_only(struct span span, const char *characters);

/* These ignore case. `names` ends with NULL; the result is an index, or -1. */
bool span_is(struct span span, const char *word);
int span_find(struct span span, const char *const *names);

/* Digits only. A number too large for an int gives INT_MAX. */
bool span_to_int(struct span span, int *value);
/* A decimal such as -1.25 or .5, of magnitude under 10,000. */
bool span_to_fixed(struct span span, fixed *value);

static inline struct file_position span_position_at(struct span span, int offset) {
    return (struct file_position){span.position.line, span.position.column + offset};
}
