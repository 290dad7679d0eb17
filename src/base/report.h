/* Everything that is wrong with a file, in the order of its lines. A zeroed report is empty. */
#pragma once

#include "base/error.h"

#include <stdio.h>

/* Both count from 1. Line 0 stands for the file as a whole. */
struct file_position {
    int line, column;
};

enum {
    REPORT_MAX_ENTRIES = 1000
};

struct report_entry {
    struct file_position position;
    bool is_error; /* a note does not stop the file from being used */
    char *text;    /* safe to print on a terminal */
};

struct report {
    struct report_entry entries[REPORT_MAX_ENTRIES];
    int count;
    int error_count;   /* including those that there was no room for */
    int omitted_count; /* entries that there was no room for */
};

/* Returns false, so that a function can fail with `return report_error(...)`. */
bool report_error(struct report *report, struct file_position position, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void report_note(struct report *report, struct file_position position, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A parser gives up then: the file is hardly of its format, and nobody would see the rest. */
static inline bool report_has_overflowed(const struct report *report) {
    return report->omitted_count > 0;
}

/* One line for each entry: PREFIXPATH:LINE:COLUMN: text. */
void report_print(const struct report *report, const char *prefix, const char *path, FILE *stream);

/* The first error as PATH:LINE:COLUMN: text, saying how many more there are. Returns false. */
bool report_to_error(const struct report *report, const char *path, struct error *error);

/* Leaves it empty. */
void report_destroy(struct report *report);
