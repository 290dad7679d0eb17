#include "base/report.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static bool is_before(struct file_position a, struct file_position b) {
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

#define NO_BREAK_ADVICE "there is a no-break space here, so type it again: "

/* Text copied from a web page has these, and a message that quotes one seems to quote a space. */
static char *explain_no_break_space(char *text) {
    char *explained = NULL;
    if (strstr(text, "\xc2\xa0") == NULL || strstr(text, NO_BREAK_ADVICE) != NULL ||
        asprintf(&explained, NO_BREAK_ADVICE "%s", text) < 0) {
        return text;
    }
    free(text);
    return explained;
}

/* A full report keeps the entries nearest the top of the file. */
__attribute__((format(printf, 4, 0))) static void report_add(struct report *report,
                                                             struct file_position position,
                                                             bool is_error, const char *format,
                                                             va_list arguments) {
    report->error_count += is_error;
    int index = report->count;
    while (index > 0 && is_before(position, report->entries[index - 1].position)) {
        index--;
    }
    char *text = NULL;
    if (index == REPORT_MAX_ENTRIES || vasprintf(&text, format, arguments) < 0) {
        report->omitted_count++;
        return;
    }
    if (report->count == REPORT_MAX_ENTRIES) {
        free(report->entries[--report->count].text);
        report->omitted_count++;
    }
    text = is_error ? explain_no_break_space(text) : text;
    text_make_printable(text);
    struct report_entry *entry = &report->entries[index];
    memmove(entry + 1, entry, (report->count++ - index) * sizeof *entry);
    *entry = (struct report_entry){position, is_error, text};
}

bool report_error(struct report *report, struct file_position position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(report, position, true, format, arguments);
    va_end(arguments);
    return false;
}

void report_note(struct report *report, struct file_position position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(report, position, false, format, arguments);
    va_end(arguments);
}

static void entry_describe(const struct report_entry *entry, const char *path, struct error *line) {
    error_set(line, "%s%s", entry->is_error ? "" : "note: ", entry->text);
    if (entry->position.line == 0) {
        error_prefix(line, "%s", path);
    } else {
        error_prefix(line, "%s:%d:%d", path, entry->position.line, entry->position.column);
    }
}

void report_print(const struct report *report, const char *prefix, const char *path, FILE *stream) {
    struct error line;
    for (int i = 0; i < report->count; i++) {
        entry_describe(&report->entries[i], path, &line);
        fprintf(stream, "%s%s\n", prefix, line.text);
    }
    if (report->omitted_count > 0) {
        error_set(&line, "%s: only the first %d problems are shown", path, report->count);
        fprintf(stream, "%s%s\n", prefix, line.text);
    }
}

bool report_to_error(const struct report *report, const char *path, struct error *error) {
    struct error first;
    error_set(&first, "%s: cannot be loaded", path);
    for (int i = 0; i < report->count; i++) {
        if (report->entries[i].is_error) {
            entry_describe(&report->entries[i], path, &first);
            break;
        }
    }
    if (report->error_count > 1) {
        return error_set(error, "%s (and %d more)", first.text, report->error_count - 1);
    }
    *error = first;
    return false;
}

void report_destroy(struct report *report) {
    for (int i = 0; i < report->count; i++) {
        free(report->entries[i].text);
    }
    report->count = report->error_count = report->omitted_count = 0;
}
