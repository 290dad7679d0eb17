#include "editor/text/string_pool.h"

#include "base/hash.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static char **find_slot(const struct string_pool *strings, struct span text) {
    for (uint32_t hash = hash_add_bytes(HASH_START, text.text, text.length);; hash++) {
        char **slot = &strings->slots[hash % strings->capacity];
        if (*slot == NULL ||
            (strncmp(*slot, text.text, text.length) == 0 && (*slot)[text.length] == '\0')) {
            return slot;
        }
    }
}

static bool make_room(struct string_pool *strings) {
    if (2 * strings->count < strings->capacity) {
        return true;
    }
    struct string_pool larger = *strings;
    larger.capacity = 4 * strings->count + 256;
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (larger.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < strings->capacity; i++) {
        if (strings->slots[i] != NULL) {
            *find_slot(&larger, span_of(strings->slots[i])) = strings->slots[i];
        }
    }
    free(strings->slots);
    *strings = larger;
    return true;
}

const char *pool_keep(struct string_pool *strings, struct span text) {
    text.length = (int)strnlen(text.text, text.length);
    char **slot = make_room(strings) ? find_slot(strings, text) : NULL;
    if (slot != NULL && *slot == NULL) {
        *slot = strndup(text.text, text.length);
        strings->count++;
    }
    if (slot == NULL || *slot == NULL) {
        strings->has_failed = true;
        return "";
    }
    return *slot;
}

const char *pool_format(struct string_pool *strings, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) {
        strings->has_failed = true;
        return "";
    }
    const char *kept = pool_keep(strings, span_of(text));
    free(text);
    return kept;
}

const char *pool_number(struct string_pool *strings, fixed value) {
    char text[32];
    snprintf(text, sizeof text, "%d", value / FIXED_ONE);
    fixed read = value / FIXED_ONE * FIXED_ONE;
    for (int places = 1, scale = 10; read != value && places <= 5; places++, scale *= 10) {
        int64_t scaled = ((int64_t)abs(value) * scale + FIXED_HALF) >> FIXED_BITS;
        snprintf(text, sizeof text, "%s%d.%0*d", value < 0 ? "-" : "", (int)(scaled / scale),
                 places, (int)(scaled % scale));
        span_to_fixed(span_of(text), ROUND_TO_NEAREST, &read);
    }
    return pool_keep(strings, span_of(text));
}

void pool_destroy(struct string_pool *strings) {
    for (size_t i = 0; i < strings->capacity; i++) {
        free(strings->slots[i]);
    }
    free(strings->slots);
    *strings = (struct string_pool){0};
}
