/* The printed results. A missed target is marked, and is never a failure. */
#pragma once

enum {
    NO_TARGET = 0,
    MEGABYTE = 1000 * 1000,
};

void table_heading(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A figure in `unit`, which should be at most `target`. */
void table_figure(const char *label, double figure, const char *unit, double target);

/* A time, and how many times `reference_ms` it is, which should be at most `target`. */
void table_ratio(const char *label, double ms, const char *reference, double reference_ms,
                 double target);
