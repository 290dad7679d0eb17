/* The endless runs that have ended, and their text. docs/endless.md has the format. */
#pragma once

#include "app/endless/score.h"

enum {
    MAX_TABLE_RUNS = 200
};

/* Best first: by score, but with every assisted run after the others. All zero is empty. */
struct run_table {
    struct run_row {
        struct run_result result;
        int line; /* in the text */
    } rows[MAX_TABLE_RUNS];
    int count;
};

/* Replaces the table, reporting each bad line. False, leaving it empty, for a newer release's. */
bool run_table_read(struct run_table *table, const char *text, struct report *report);

/* The text that `table` was read from, which may be NULL, with a line added. In a full table, that
 * takes the place of the worst run's. The caller frees it; NULL when out of memory. */
char *run_table_edit(const struct run_table *table, const char *text,
                     const struct run_result *result);

/* From 0; -1 if that run is not there. */
int run_table_find(const struct run_table *table, uint32_t id);

/* NULL if that seed has not been played. */
const struct run_result *run_table_best_of_seed(const struct run_table *table, uint32_t seed);
