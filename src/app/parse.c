#include "app/parse.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool parse_decimal(const char *text, double low, double high, double *value) {
    char *end = NULL;
    double number = strtod(text, &end);
    if (text[strspn(text, "+-.0123456789")] != '\0' || end == text || *end != '\0' ||
        number < low || number > high) {
        return false;
    }
    *value = number;
    return true;
}

bool parse_int(const char *text, int low, int high, int *value) {
    double number = 0;
    if (strchr(text, '.') != NULL || !parse_decimal(text, low, high, &number)) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool parse_choice(const char *text, const char *const *names, int *index) {
    for (int i = 0; names[i] != NULL; i++) {
        if (strcasecmp(text, names[i]) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}
