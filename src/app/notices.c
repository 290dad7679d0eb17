#include "app/notices.h"

#include "base/clock.h"
#include "base/fixed.h"

#include <stdarg.h>
#include <string.h>

#define GLANCE_NS (1200 * NS_PER_MS)
#define UNEXPECTED_NS (4000 * NS_PER_MS) /* the player was not looking for advice */
#define NS_PER_CHARACTER (45 * NS_PER_MS)

enum {
    MAX_LINES_REPORTED = 3 /* each takes seconds to show */
};

void notices_remark(struct notices *notices, const char *format, ...) {
    struct error line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    error_set(&notices->remark, "%s", line.text);
    notices->expiry_ns = 0;
}

static void append_once(struct error *list, int *length, const char *text) {
    for (int i = 0; i < *length; i++) {
        if (strcmp(list[i].text, text) == 0) {
            return;
        }
    }
    /* A full list gives up its last place: the latest news matters most. */
    *length += *length < MAX_NOTICES;
    error_set(&list[*length - 1], "%s", text);
}

void notices_advise(struct notices *notices, const char *text) {
    append_once(notices->queue, &notices->queue_length, text);
}

void notices_keep(struct notices *notices, const struct error *problem) {
    append_once(notices->problems, &notices->problem_count, problem->text);
}

void notices_report(struct notices *notices, const struct error *problem) {
    notices_advise(notices, problem->text);
    notices_keep(notices, problem);
}

void notices_report_lines(struct notices *notices, const char *name, const struct report *lines) {
    int shown = int_min(lines->count, MAX_LINES_REPORTED);
    for (int i = 0; i < shown; i++) {
        char others[32] = "";
        if (i == shown - 1 && lines->error_count > shown) {
            snprintf(others, sizeof others, ", like %d more", lines->error_count - shown);
        }
        struct error problem;
        error_set(&problem, "%s:%d: %s; the line is ignored%s", name,
                  lines->entries[i].position.line, lines->entries[i].text, others);
        notices_report(notices, &problem);
    }
}

const char *notices_current(const struct notices *notices) {
    if (notices->remark.text[0] != '\0') {
        return notices->remark.text;
    }
    return notices->queue_length > 0 ? notices->queue[0].text : NULL;
}

static void drop_current(struct notices *notices) {
    if (notices->remark.text[0] != '\0') {
        notices->remark.text[0] = '\0';
    } else {
        notices->queue_length--;
        memmove(notices->queue, notices->queue + 1, notices->queue_length * sizeof *notices->queue);
    }
}

bool notices_advance(struct notices *notices, int64_t now_ns) {
    if (now_ns < notices_deadline(notices)) {
        return false;
    }
    if (notices->expiry_ns != 0) {
        drop_current(notices);
    }
    const char *text = notices_current(notices);
    int64_t finding_ns = text == notices->remark.text ? GLANCE_NS : UNEXPECTED_NS;
    notices->expiry_ns =
        text == NULL ? 0 : now_ns + finding_ns + (int64_t)strlen(text) * NS_PER_CHARACTER;
    return true;
}

int64_t notices_deadline(const struct notices *notices) {
    return notices_current(notices) != NULL ? notices->expiry_ns : INT64_MAX;
}

void notices_print_problems(const struct notices *notices, FILE *stream) {
    for (int i = 0; i < notices->problem_count; i++) {
        fprintf(stream, "raybreach: %s\n", notices->problems[i].text);
    }
}
