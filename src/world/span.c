#include "world/span.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

static const char digits[] = "0123456789";

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static bool is_one_of(char character, const char *characters) {
    return character != '\0' && strchr(characters, character) != NULL;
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

struct span span_take_line(struct span *rest) {
    int length = 0;
    while (length < rest->length && rest->text[length] != '\n' && rest->text[length] != '\r') {
        length++;
    }
    struct span line = span_take(rest, length);
    bool is_crlf = rest->length >= 2 && memcmp(rest->text, "\r\n", 2) == 0;
    span_take(rest, is_crlf ? 2 : int_min(rest->length, 1));
    rest->position = (struct file_position){line.position.line + 1, 1};
    return trim_end(line);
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

bool span_to_int(struct span span, int *value) {
    if (span.length == 0 || !span_has_only(span, digits)) {
        return false;
    }
    int64_t number = 0;
    for (int i = 0; i < span.length && number <= INT_MAX; i++) {
        number = number * 10 + (span.text[i] - '0');
    }
    *value = number > INT_MAX ? INT_MAX : (int)number;
    return true;
}

bool span_to_fixed(struct span span, fixed *value) {
    bool is_negative = span_take_character(&span, '-');
    if (!is_negative) {
        span_take_character(&span, '+');
    }
    struct span whole = span_take_word(&span, ".");
    span_take_character(&span, '.');
    int units = 0;
    bool has_units = span_to_int(whole, &units) && units < 10000;
    if (!span_has_only(span, digits) || (whole.length > 0 ? !has_units : span.length == 0)) {
        return false;
    }
    /* From the last digit back, with spare bits to round by. */
    enum {
        SPARE_BITS = 8
    };
    int fraction = 0;
    for (int i = span.length - 1; i >= 0; i--) {
        fraction = (fraction + ((span.text[i] - '0') << (FIXED_BITS + SPARE_BITS))) / 10;
    }
    fixed magnitude = fixed_from_int(units) + ((fraction + (1 << (SPARE_BITS - 1))) >> SPARE_BITS);
    *value = is_negative ? -magnitude : magnitude;
    return true;
}
