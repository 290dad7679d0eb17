#include "generate/generate.h"

#include "base/text_buffer.h"
#include "bot/check.h"
#include "generate/attempt.h"

#include <stdlib.h>

enum {
    MAX_ATTEMPTS = 100 /* most floors take one or two */
};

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
    struct sketch *sketch = malloc(sizeof *sketch);
    if (sketch == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    bool can_go_on = true;
    for (int attempt = 0; attempt < MAX_ATTEMPTS && can_go_on; attempt++) {
        struct text_buffer buffer;
        bool is_made =
            text_buffer_open(&buffer) && attempt_floor(sketch, seed, depth, attempt, buffer.stream);
        if (!text_buffer_close(&buffer)) {
            can_go_on = error_set(error, "out of memory");
        } else if (sketch->has_fault) {
            can_go_on = error_set(error, "%s", sketch->fault.text);
        } else if (!is_made) {
            error_set(error, "the rooms would not fit together");
        } else if (passes_check(&buffer, error)) {
            free(sketch);
            *length = buffer.length;
            return buffer.text;
        }
        free(buffer.text);
    }
    free(sketch);
    error_prefix(error, "cannot make floor %d", depth);
    return NULL;
}
