#include "app/cli/option_values.h"

#include "app/endless/seed.h"
#include "base/parse.h"
#include "base/text.h"
#include "generate/generate.h"

#include <inttypes.h>
#include <string.h>

enum {
    MAX_REFRESH_HZ = 1000,
    MAX_SECONDS = 3600,
    MAX_FIELDS = 3,
    FIELD_BYTES = 40,
};

/* Cuts `text` at each of `separators` in turn, giving one field more than there are separators. */
static bool split(const char *text, const char *separators, char fields[][FIELD_BYTES]) {
    for (;; separators++, fields++) {
        const char *end = strchr(text, *separators);
        if (end == NULL || end - text >= FIELD_BYTES) {
            return false;
        }
        snprintf(*fields, FIELD_BYTES, "%.*s", (int)(end - text), text);
        if (*separators == '\0') {
            return true;
        }
        text = end + 1;
    }
}

bool option_parse_size(const char *text, int *width, int *height, int *hz, struct error *error) {
    char fields[MAX_FIELDS][FIELD_BYTES];
    bool has_hz = hz != NULL && strchr(text, '@') != NULL;
    return (split(text, has_hz ? "x@" : "x", fields) &&
            parse_int(fields[0], 1, MAX_FRAME_WIDTH, width) &&
            parse_int(fields[1], 1, MAX_FRAME_HEIGHT, height) &&
            (!has_hz || parse_int(fields[2], 1, MAX_REFRESH_HZ, hz))) ||
           error_set(error, "'%s' is not WIDTHxHEIGHT%s within the limit of %dx%d", text,
                     hz != NULL ? "[@HZ]" : "", MAX_FRAME_WIDTH, MAX_FRAME_HEIGHT);
}

bool option_parse_pose(const char *text, struct start_pose *pose, struct error *error) {
    const int limit = 32000; /* what a `fixed` holds; the level decides the rest */
    char fields[MAX_FIELDS][FIELD_BYTES];
    fixed values[MAX_FIELDS];
    bool is_split = split(text, ",,", fields);
    for (int i = 0; i < MAX_FIELDS; i++) {
        if (!is_split || !parse_fixed(fields[i], -limit, limit, &values[i])) {
            return error_set(error, "'%s' is not X,Y,DEGREES, such as 2.5,3.5,90", text);
        }
    }
    *pose = (struct start_pose){true, values[0], values[1], angle_from_degrees(values[2])};
    return true;
}

bool option_parse_count(const char *text, int highest, int *value, struct error *error) {
    return parse_int(text, 1, highest, value) ||
           error_set(error, "'%s' is not a whole number from 1 to %d", text, highest);
}

bool option_parse_seconds(const char *text, int *ticks, struct error *error) {
    fixed seconds = 0;
    if (!parse_fixed(text, 0, MAX_SECONDS, &seconds)) {
        return error_set(error, "'%s' is not a number from 0 to %d", text, MAX_SECONDS);
    }
    *ticks = (int)(((int64_t)seconds * TICKS_PER_SECOND + FIXED_HALF) >> FIXED_BITS);
    return true;
}

bool option_parse_seed(const char *text, uint32_t *seed, struct error *error) {
    int64_t number = 0;
    if (!parse_integer(text, 0, UINT32_MAX, &number)) {
        return error_set(error, "'%s' is not a whole number from 0 to %" PRIu32, text, UINT32_MAX);
    }
    *seed = (uint32_t)number;
    return true;
}

bool option_parse_floor(const char *text, uint32_t *seed, int *depth, struct error *error) {
    char fields[MAX_FIELDS][FIELD_BYTES];
    *depth = 1;
    if (!split(text, ",", fields)) {
        return seed_parse(text, seed, error);
    }
    return seed_parse(fields[0], seed, error) &&
           (option_parse_count(fields[1], GENERATE_MAX_DEPTH, depth, error) ||
            error_prefix(error, "the depth"));
}

bool option_parse_name(const char *text, const char *const *names, int *index,
                       struct error *error) {
    if (parse_choice(text, names, index)) {
        return true;
    }
    char list[100];
    text_list_choices(list, sizeof list, names);
    return error_set(error, "'%s' is not %s", text, list);
}
