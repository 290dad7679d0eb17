#include "editor/text/words.h"

#include "base/hash.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static char **find_slot(const struct words *words, struct span text) {
    for (uint32_t hash = hash_add_bytes(HASH_START, text.text, text.length);; hash++) {
        char **slot = &words->slots[hash % words->capacity];
        if (*slot == NULL ||
            (strncmp(*slot, text.text, text.length) == 0 && (*slot)[text.length] == '\0')) {
            return slot;
        }
    }
}

static bool make_room(struct words *words) {
    if (2 * words->count < words->capacity) {
        return true;
    }
    struct words larger = *words;
    larger.capacity = 4 * words->count + 256;
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (larger.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < words->capacity; i++) {
        if (words->slots[i] != NULL) {
            *find_slot(&larger, span_of(words->slots[i])) = words->slots[i];
        }
    }
    free(words->slots);
    *words = larger;
    return true;
}

const char *words_keep(struct words *words, struct span text) {
    text.length = (int)strnlen(text.text, text.length);
    char **slot = make_room(words) ? find_slot(words, text) : NULL;
    if (slot != NULL && *slot == NULL) {
        *slot = strndup(text.text, text.length);
        words->count++;
    }
    if (slot == NULL || *slot == NULL) {
        words->has_failed = true;
        return "";
    }
    return *slot;
}

const char *words_format(struct words *words, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) {
        words->has_failed = true;
        return "";
    }
    const char *kept = words_keep(words, span_of(text));
    free(text);
    return kept;
}

const char *words_number(struct words *words, fixed value) {
    char text[32];
    snprintf(text, sizeof text, "%d", value / FIXED_ONE);
    fixed read = value / FIXED_ONE * FIXED_ONE;
    for (int places = 1, scale = 10; read != value && places <= 5; places++, scale *= 10) {
        int64_t scaled = ((int64_t)abs(value) * scale + FIXED_HALF) >> FIXED_BITS;
        snprintf(text, sizeof text, "%s%d.%0*d", value < 0 ? "-" : "", (int)(scaled / scale),
                 places, (int)(scaled % scale));
        span_to_fixed(span_of(text), ROUND_TO_NEAREST, &read);
    }
    return words_keep(words, span_of(text));
}

void words_destroy(struct words *words) {
    for (size_t i = 0; i < words->capacity; i++) {
        free(words->slots[i]);
    }
    free(words->slots);
    *words = (struct words){0};
}
