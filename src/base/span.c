#include "base/span.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char digits[] = "0123456789";

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static bool is_one_of(char character, const char *characters) {
    return character != '\0' && strchr(characters, character) != NULL;
}

struct span span_of(const char *text) {
    return (struct span){text, (int)strlen(text), {0, 0}};
}

struct span span_of_file(const char *text, size_t length) {
    int mark = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    return (struct span){text + mark, (int)length - mark, {1, 1}};
}

struct span span_take(struct span *rest, int length) {
    struct span taken = {rest->text, length, rest->position};
    rest->text += length;
    rest->length -= length;
    rest->position.column += length;
    return taken;
}

static void skip_blanks(struct span *rest) {
    while (rest->length > 0 && is_blank(rest->text[0])) {
        span_take(rest, 1);
    }
}

static struct span trim_end(struct span span) {
    while (span.length > 0 && is_blank(span.text[span.length - 1])) {
        span.length--;
    }
    return span;
}

struct span span_trim(struct span span) {
    skip_blanks(&span);
    return trim_end(span);
}

bool span_take_character(struct span *rest, char wanted) {
    skip_blanks(rest);
    bool is_next = rest->length > 0 && rest->text[0] == wanted;
    span_take(rest, is_next);
    return is_next;
}

struct span span_take_whole_line(struct span *rest) {
    int length = 0;
    while (length < rest->length && rest->text[length] != '\n' && rest->text[length] != '\r') {
        length++;
    }
    struct span line = span_take(rest, length);
    bool is_crlf = rest->length >= 2 && memcmp(rest->text, "\r\n", 2) == 0;
    span_take(rest, is_crlf ? 2 : int_min(rest->length, 1));
    rest->position = (struct file_position){line.position.line + 1, 1};
    return line;
}

struct span span_take_line(struct span *rest) {
    return trim_end(span_take_whole_line(rest));
}

bool span_is_comment(struct span line) {
    return span_take_character(&line, ';');
}

struct span span_take_statement(struct span *rest) {
    while (rest->length > 0) {
        struct span line = span_trim(span_take_line(rest));
        if (line.length > 0 && !span_is_comment(line)) {
            return line;
        }
    }
    return *rest;
}

struct span span_take_word(struct span *rest, const char *stops) {
    skip_blanks(rest);
    int length = 0;
    while (length < rest->length && !is_blank(rest->text[length]) &&
           !is_one_of(rest->text[length], stops)) {
        length++;
    }
    return span_take(rest, length);
}

struct span span_unquote(struct span span) {
    if (span.length >= 2 && span.text[0] == '"' && span.text[span.length - 1] == '"') {
        span_take(&span, 1);
        span.length--;
    }
    return span;
}

bool span_has_only(struct span span, const char *characters) {
    for (int i = 0; i < span.length; i++) {
        if (!is_one_of(span.text[i], characters)) {
            return false;
        }
    }
    return true;
}

bool span_has_same_lines(struct span span, struct span other) {
    while (span.length > 0 || other.length > 0) {
        struct span a = span_take_line(&span), b = span_take_line(&other);
        if (a.length != b.length || memcmp(a.text, b.text, a.length) != 0) {
            return false;
        }
    }
    return true;
}

bool span_is_name(struct span span, int max_length) {
    return span.length > 0 && span.length <= max_length &&
           span_has_only(span, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
}

bool span_is(struct span span, const char *word) {
    return strlen(word) == (size_t)span.length && strncasecmp(span.text, word, span.length) == 0;
}

int span_find(struct span span, const char *const *names) {
    for (int i = 0; names[i] != NULL; i++) {
        if (span_is(span, names[i])) {
            return i;
        }
    }
    return -1;
}

/* Returns -1 for a minus, else 1. */
static int take_sign(struct span *span) {
    char first = span->length > 0 ? span->text[0] : '0';
    span_take(span, first == '-' || first == '+');
    return first == '-' ? -1 : 1;
}

/* Stops growing far above any range that a caller accepts. */
static int64_t value_of_digits(struct span span) {
    int64_t number = 0;
    for (int i = 0; i < span.length && number <= UINT32_MAX; i++) {
        number = number * 10 + (span.text[i] - '0');
    }
    return number;
}

bool span_to_integer(struct span span, int64_t *value) {
    int sign = take_sign(&span);
    if (span.length == 0 || !span_has_only(span, digits)) {
        return false;
    }
    *value = sign * value_of_digits(span);
    return true;
}

bool span_to_int(struct span span, int *value) {
    int64_t number = 0;
    if (!span_has_only(span, digits) || !span_to_integer(span, &number)) {
        return false;
    }
    *value = number > INT_MAX ? INT_MAX : (int)number;
    return true;
}

bool span_to_fixed(struct span span, enum rounding rounding, fixed *value) {
    int sign = take_sign(&span);
    const char *point = memchr(span.text, '.', span.length);
    struct span whole = span_take(&span, point != NULL ? (int)(point - span.text) : span.length);
    span_take(&span, point != NULL);
    if (whole.length + span.length == 0 || !span_has_only(whole, digits) ||
        !span_has_only(span, digits) || value_of_digits(whole) >= INT16_MAX) {
        return false;
    }
    /* From the last digit back, in halves of the smallest step, to round by. */
    int halves = 0;
    for (int i = span.length - 1; i >= 0; i--) {
        halves = (halves + (span.text[i] - '0') * 2 * FIXED_ONE) / 10;
    }
    fixed fraction = (halves + (rounding == ROUND_TO_NEAREST)) / 2;
    *value = sign * (fixed_from_int((int)value_of_digits(whole)) + fraction);
    return true;
}

bool span_to_colour(struct span span, uint32_t *rgb) {
    char digits[7] = {0};
    if (!span_take_character(&span, '#') || span.length != 6 ||
        !span_has_only(span, "0123456789abcdefABCDEF")) {
        return false;
    }
    memcpy(digits, span.text, span.length);
    *rgb = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}
