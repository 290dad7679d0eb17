/* Lines for the player to read, shown one at a time for as long as each takes to read. */
#pragma once

#include "base/error.h"
#include "base/report.h"

#include <stdint.h>
#include <stdio.h>

enum {
    MAX_NOTICES = 8
};

/* All zero is empty. */
struct notices {
    struct error remark; /* goes before the queue */
    struct error queue[MAX_NOTICES];
    int queue_length;
    int64_t expiry_ns; /* of the one shown; 0 until notices_advance() starts its time */
    struct error problems[MAX_NOTICES];
    int problem_count;
};

/* The answer to something the player has just done. It replaces the last remark. */
void notices_remark(struct notices *notices, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Waits its turn. */
void notices_advise(struct notices *notices, const char *text);

/* Keeps it for notices_print_problems(), without showing it. */
void notices_keep(struct notices *notices, const struct error *problem);

/* Both of those. */
void notices_report(struct notices *notices, const struct error *problem);

/* Reports the first few of the lines that were ignored in the file or variable `name`. */
void notices_report_lines(struct notices *notices, const char *name, const struct report *lines);

/* NULL for none. */
const char *notices_current(const struct notices *notices);

/* True when what is shown has changed. */
bool notices_advance(struct notices *notices, int64_t now_ns);
int64_t notices_deadline(const struct notices *notices);

/* Each one once, for when the console is back. */
void notices_print_problems(const struct notices *notices, FILE *stream);
