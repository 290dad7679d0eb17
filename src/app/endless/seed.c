#include "app/endless/seed.h"

#include "base/clock.h"
#include "base/parse.h"
#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

uint32_t seed_of_day(time_t moment) {
    struct tm date = {0};
    gmtime_r(&moment, &date);
    return (uint32_t)(date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

uint32_t seed_at_random(void) {
    struct random random = {(uint32_t)clock_now_ns()};
    return random_between(&random, 100000, 999999);
}

bool seed_parse(const char *text, uint32_t *seed, struct error *error) {
    int64_t number = seed_of_day(time(NULL));
    if (strcasecmp(text, "today") != 0 && !parse_integer(text, 0, UINT32_MAX, &number)) {
        return error_set(error, "'%s' is not today, or a whole number from 0 to %" PRIu32, text,
                         UINT32_MAX);
    }
    *seed = (uint32_t)number;
    return true;
}

void seed_entry_edit(struct seed_entry *entry, int edit) {
    size_t length = strlen(entry->digits);
    if (edit < SEED_EDIT_REMOVE) {
        snprintf(entry->digits + length, sizeof entry->digits - length, "%d", edit);
    } else if (length > 0 && edit == SEED_EDIT_REMOVE) {
        entry->digits[length - 1] = '\0';
    } else if (edit != SEED_EDIT_REMOVE) {
        char *last = &entry->digits[length > 0 ? length - 1 : 0];
        int digit = length > 0 ? *last - '0' : 0;
        last[0] = (char)('0' + (digit + (edit == SEED_EDIT_RAISE ? 1 : 9)) % 10);
        last[1] = '\0';
    }
}
