#include "table.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LABEL_WIDTH = 34,
    TARGET_COLUMN = 72,
};

void table_heading(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

static void end_row(int column, double figure, double target) {
    if (target != NO_TARGET) {
        printf("%*s at most %g%s", TARGET_COLUMN - column, "", target,
               figure > target ? "  MISSED" : "");
    }
    putchar('\n');
}

static int begin_row(const char *label, double figure, const char *unit) {
    return printf("  %-*s %7.3f %s", LABEL_WIDTH, label, figure, unit);
}

void table_figure(const char *label, double figure, const char *unit, double target) {
    end_row(begin_row(label, figure, unit), figure, target);
}

void table_ratio(const char *label, double ms, const char *reference, double reference_ms,
                 double target) {
    int column = begin_row(label, ms, "ms");
    column += printf(" %7.3f x %s", ms / reference_ms, reference);
    end_row(column, ms / reference_ms, target);
}
