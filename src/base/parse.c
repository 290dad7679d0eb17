#include "base/parse.h"

#include "base/span.h"

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value) {
    int64_t number = 0;
    if (!span_to_integer(span_of(text), &number) || number < low || number > high) {
        return false;
    }
    *value = number;
    return true;
}

bool parse_int(const char *text, int low, int high, int *value) {
    int64_t number = 0;
    if (!parse_integer(text, low, high, &number)) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool parse_fixed(const char *text, int low, int high, fixed *value) {
    fixed number = 0;
    if (!span_to_fixed(span_of(text), ROUND_TOWARDS_ZERO, &number) ||
        number < fixed_from_int(low) || number > fixed_from_int(high)) {
        return false;
    }
    *value = number;
    return true;
}

bool parse_choice(const char *text, const char *const *names, int *index) {
    int found = span_find(span_of(text), names);
    if (found >= 0) {
        *index = found;
    }
    return found >= 0;
}
