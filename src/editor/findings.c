#include "editor/findings.h"

#include "bot/check.h"

static void locate_in_rows(struct finding *finding, const struct rows *rows,
                           struct file_position position) {
    for (int y = 0; y < rows->count; y++) {
        if (rows->lines[y].position.line == position.line) {
            finding->has_cell = true;
            finding->x = position.column - 1;
            finding->y = y;
        }
    }
}

static void locate(struct finding *finding, const struct outline *outline,
                   struct file_position position) {
    locate_in_rows(finding, &outline->map, position);
    locate_in_rows(finding, &outline->things, position);
    for (int i = 0; i < outline->place_count; i++) {
        if (outline->places[i].line.position.line == position.line) {
            finding->has_cell = true;
            finding->x = outline->places[i].area.x;
            finding->y = outline->places[i].area.y;
        }
    }
}

static void add(struct findings *findings, struct draft *draft, const struct report *report,
                bool are_errors) {
    for (int i = 0; i < report->count && findings->count < REPORT_MAX_ENTRIES; i++) {
        const struct report_entry *entry = &report->entries[i];
        if (entry->is_error == are_errors) {
            struct finding *finding = &findings->items[findings->count++];
            *finding = (struct finding){.text = pool_keep(&draft->strings, span_of(entry->text)),
                                        .is_error = are_errors};
            locate(finding, &draft->outline, entry->position);
            if (!finding->has_cell && entry->position.line != 0) {
                finding->text =
                    pool_format(&draft->strings, "line %d: %s", entry->position.line, entry->text);
            }
        }
    }
}

static void take_report(struct findings *findings, struct draft *draft) {
    findings->count = 0;
    add(findings, draft, &findings->report, true);
    findings->error_count = findings->count;
    add(findings, draft, &findings->report, false);
    add(findings, draft, &draft->latest->notes, false);
    findings->are_stale = false;
}

static void *check(void *context) {
    struct findings *findings = context;
    check_level(&findings->checked->level, &findings->report);
    findings->has_ended = true;
    return NULL;
}

/* `draft` is NULL if the result is not wanted. */
static void end_check(struct findings *findings, struct draft *draft) {
    if (findings->checked == NULL) {
        return;
    }
    pthread_join(findings->thread, NULL);
    if (draft != NULL && findings->checked == draft->latest) {
        take_report(findings, draft);
    }
    version_release(findings->checked);
    findings->checked = NULL;
    report_destroy(&findings->report);
}

void findings_advance(struct findings *findings, struct draft *draft) {
    if (findings->has_ended) {
        end_check(findings, draft);
    }
    if (findings->are_stale && findings->checked == NULL) {
        findings->checked = draft->latest;
        findings->has_ended = false;
        if (thread_start(&findings->thread, check, findings) == 0) {
            findings->checked->extra_holders++;
        } else {
            findings->checked = NULL;
            findings_finish(findings, draft);
        }
    }
}

void findings_finish(struct findings *findings, struct draft *draft) {
    end_check(findings, draft);
    if (findings->are_stale) {
        check_level(draft_level(draft), &findings->report);
        take_report(findings, draft);
        report_destroy(&findings->report);
    }
}

void findings_destroy(struct findings *findings) {
    end_check(findings, NULL);
}

const struct finding *findings_at(const struct findings *findings, int x, int y) {
    for (const struct finding *finding = findings->items;
         finding < findings->items + findings->count; finding++) {
        if (finding->has_cell && finding->x == x && finding->y == y) {
            return finding;
        }
    }
    return NULL;
}
