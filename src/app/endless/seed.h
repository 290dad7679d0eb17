/* Where the seed of a run comes from: the date, chance, or the player's fingers. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <time.h>

enum {
    MAX_SEED_DIGITS = 10
};

/* The date at Greenwich, such as 20261231, so that it is the same all over the world. */
uint32_t seed_of_day(time_t moment);

/* Of six digits, to be easy to pass on. */
uint32_t seed_at_random(void);

/* A number of 32 bits, or "today". */
bool seed_parse(const char *text, uint32_t *seed, struct error *error);

/* A seed that is being entered. All zero is empty. */
struct seed_entry {
    char digits[MAX_SEED_DIGITS + 1];
};

/* An edit is a digit from 0 to 9, to be added, or one of these. */
enum {
    SEED_EDIT_REMOVE = 10,
    SEED_EDIT_RAISE, /* the last digit, going round from 9 to 0 */
    SEED_EDIT_LOWER,
};

void seed_entry_edit(struct seed_entry *entry, int edit);
