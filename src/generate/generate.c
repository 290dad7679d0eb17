#include "generate/generate.h"

#include "base/text_buffer.h"
#include "bot/check.h"
#include "generate/contents/decor.h"
#include "generate/contents/fights.h"
#include "generate/contents/supplies.h"
#include "generate/contents/trim.h"
#include "generate/layout/loops.h"
#include "generate/layout/rooms.h"
#include "generate/layout/skyline.h"
#include "generate/layout/windows.h"
#include "generate/pieces/theme.h"
#include "generate/text/writer.h"

#include <stdlib.h>

enum {
    MAX_ATTEMPTS = 100 /* most floors take one or two */
};

/* One try, through every stage. False if the rooms did not fit together, or a piece has a fault. */
static bool attempt_floor(struct floor_plan *plan, uint32_t seed, int depth, int attempt,
                          FILE *stream) {
    floor_plan_begin(plan, seed, depth, attempt);
    theme_choose(plan);
    plan->graph = graph_make(&plan->random, depth);
    if (!rooms_place(plan) || !loops_make(plan) || !rooms_add_secrets(plan) ||
        !windows_cut_inner(plan)) {
        return false;
    }
    windows_cut_outer(plan);
    for (int room = 0; room < plan->graph.count; room++) {
        trim_add(plan, room);
        decor_add(plan, room);
    }
    for (int room = 0; room < plan->graph.count; room++) {
        skyline_add(plan, room);
    }
    int points[MAX_ROOMS];
    fights_place(plan, points);
    return supplies_place(plan, points) && writer_write(plan, stream) &&
           !plan->pool.has_overflowed && !plan->has_fault;
}

/* Pieces that are sound alone can meet badly, such as where a crate gives a way onto a ledge. */
static bool passes_check(const struct text_buffer *buffer, struct error *error) {
    struct report report = {0};
    struct level level;
    bool passes = level_parse(&level, buffer->text, buffer->length, &report) &&
                  check_level(&level, &report) && report.count == 0;
    if (report.count > 0) {
        error_set(error, "the last attempt failed the check: %s", report.entries[0].text);
    }
    level_destroy(&level);
    report_destroy(&report);
    return passes;
}

char *generate_floor(uint32_t seed, int depth, size_t *length, struct error *error) {
    if (depth < 1 || depth > GENERATE_MAX_DEPTH) {
        error_set(error, "there is no floor %d; give a depth from 1 to %d", depth,
                  GENERATE_MAX_DEPTH);
        return NULL;
    }
    struct floor_plan *plan = malloc(sizeof *plan);
    if (plan == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    bool can_go_on = true;
    for (int attempt = 0; attempt < MAX_ATTEMPTS && can_go_on; attempt++) {
        struct text_buffer buffer;
        bool is_made =
            text_buffer_open(&buffer) && attempt_floor(plan, seed, depth, attempt, buffer.stream);
        if (!text_buffer_close(&buffer)) {
            can_go_on = error_set(error, "out of memory");
        } else if (plan->has_fault) {
            can_go_on = error_set(error, "%s", plan->fault.text);
        } else if (!is_made) {
            error_set(error, "the rooms would not fit together");
        } else if (passes_check(&buffer, error)) {
            free(plan);
            *length = buffer.length;
            return buffer.text;
        }
        free(buffer.text);
    }
    free(plan);
    error_prefix(error, "cannot make floor %d", depth);
    return NULL;
}
