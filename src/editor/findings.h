/* What --check would say of the draft, with the cell that each remark is about. */
#pragma once

#include "base/thread.h"
#include "editor/draft.h"

#include <stdatomic.h>

struct finding {
    const char *text;
    bool is_error;
    bool has_cell;
    int x, y;
};

/* All zero is none. A check can take a slow machine seconds, so it has a thread of its own. */
struct findings {
    struct finding items[REPORT_MAX_ENTRIES]; /* errors first */
    int count, error_count;
    bool are_stale; /* the draft has changed since */

    struct version *checked; /* NULL unless a check is under way */
    struct report report;
    pthread_t thread;
    atomic_bool has_ended;
};

/* Takes the result of a check that has ended, and starts another if one is needed. */
void findings_advance(struct findings *findings, struct draft *draft);

/* Waits until they are up to date. */
void findings_finish(struct findings *findings, struct draft *draft);
void findings_destroy(struct findings *findings);

/* The worst of those about a cell; NULL for none. */
const struct finding *findings_at(const struct findings *findings, int x, int y);
