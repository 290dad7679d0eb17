/* A piece of a text file that knows where it came from, so that any error can point at it. */
#pragma once

#include "base/fixed.h"
#include "base/report.h"

struct span {
    const char *text; /* not terminated */
    int length;
    struct file_position position;
};

/* The arguments for "%.*s", cut to a length that suits a message. */
#define SPAN_SHOWN(span) int_min((span).length, 60), (span).text

/* Text that came from no file. */
struct span span_of(const char *text);
/* A whole file of under 2 GB, without its UTF-8 byte order mark. */
struct span span_of_file(const char *text, size_t length);

/* Each span_take_ function removes what it returns from the front of `rest`. */

/* Without its ending: LF, CRLF or CR. */
struct span span_take_whole_line(struct span *rest);
/* Without trailing blanks too. */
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
/* Whether they differ in no more than line endings and trailing blanks. */
bool span_has_same_lines(struct span span, struct span other);
/* From one to `max_length` ASCII letters, digits, hyphens and underscores. */
bool span_is_name(struct span span, int max_length);

/* These ignore case. `names` ends with NULL; the result is an index, or -1. */
bool span_is(struct span span, const char *word);
int span_find(struct span span, const char *const *names);

/* Digits, with or without a sign. A magnitude above 2^32 gives some other one that is too. */
bool span_to_integer(struct span span, int64_t *value);
/* Digits only. A number too large for an int gives INT_MAX. */
bool span_to_int(struct span span, int *value);

/* #rrggbb, as 0xRRGGBB. */
bool span_to_colour(struct span span, uint32_t *rgb);

enum rounding {
    ROUND_TO_NEAREST,
    ROUND_TOWARDS_ZERO, /* as FIXED() does */
};

/* A decimal such as -1.25 or .5, of magnitude under 32,767. */
bool span_to_fixed(struct span span, enum rounding rounding, fixed *value);

static inline struct file_position span_position_at(struct span span, int offset) {
    return (struct file_position){span.position.line, span.position.column + offset};
}
