/* From a level's text to a level, by whichever format the text is in. */
#include "level/format/cub/cub.h"
#include "level/format/native/native.h"
#include "level/format/plain/plain.h"

#include <stdlib.h>
#include <string.h>

static const struct file_position whole_file;

/* A cub3D map may begin as a plain grid does, so the order matters. */
static void read_any_format(struct builder *builder, struct span file) {
    struct span rest = file;
    struct span first = span_take_statement(&rest);
    if (native_is_first_line(first)) {
        builder->level->is_native = true;
        native_read(builder, file);
    } else if (cub_recognises(file)) {
        cub_read(builder, file);
    } else if (plain_recognises(file)) {
        plain_read(builder, file);
    } else if (first.length == 0) {
        report_error(builder->report, file.position,
                     "the file is empty; a level begins with 'raybreach level 1'");
    } else if (memchr(file.text, '\0', file.length) != NULL) {
        report_error(builder->report, file.position,
                     "not a level: it is binary or UTF-16; save levels as UTF-8 text");
    } else {
        report_error(builder->report, first.position,
                     "not a level; one begins with 'raybreach level 1', a row of numbers, or a "
                     "cub3D line such as 'NO north.png'");
    }
}

static int find_outdoor_light(const struct level *level) {
    int total = 0;
    int count = 0;
    for (const struct cell_kind *kind = level->kinds; kind < level->kinds + level->kind_count;
         kind++) {
        if (kind->shape == CELL_OPEN && cell_kind_has_sky(kind)) {
            total += kind->light;
            count++;
        }
    }
    return count == 0 ? LIGHT_FULL : total / count;
}

bool level_parse(struct level *level, const char *text, size_t length, struct report *report) {
    return level_parse_with_defs(level, defs_create(report), text, length, report);
}

bool level_parse_with_defs(struct level *level, struct defs *defs, const char *text, size_t length,
                           struct report *report) {
    *level = (struct level){.defs = defs,
                            .speaker = "OVERSEER",
                            .view_distance = DEFAULT_VIEW_DISTANCE,
                            .sky.source = TEXTURE_COLOUR};
    if (defs == NULL) {
        return false;
    }
    if (length > MAX_LEVEL_FILE_BYTES) {
        return report_error(report, whole_file, "larger than the limit of %d MB",
                            MAX_LEVEL_FILE_BYTES >> 20);
    }
    level->textures = calloc(MAX_LEVEL_TEXTURES + MAX_DEFAULT_TEXTURES, sizeof *level->textures);
    level->things = calloc(MAX_THINGS, sizeof *level->things);
    level->kinds = calloc(MAX_CELL_KINDS, sizeof *level->kinds);
    level->tags = calloc(MAX_TAGS + 1, sizeof *level->tags);
    level->events = calloc(MAX_EVENTS + 1, sizeof *level->events);
    level->text = malloc(length + 1);
    /* Each string is a piece of the file, and ends where that has a character to spare. */
    level->strings = calloc(length + 1, 1);
    if (level->textures == NULL || level->things == NULL || level->kinds == NULL ||
        level->tags == NULL || level->events == NULL || level->text == NULL ||
        level->strings == NULL) {
        return report_error(report, whole_file, "out of memory");
    }
    memcpy(level->text, text, length);
    level->text_length = length;
    level->tag_count = TAG_NONE + 1;
    level->event_count = EVENT_NONE + 1;
    level->strings_length = 1;
    int earlier_errors = report->error_count;
    struct builder builder = {.level = level, .report = report};
    read_any_format(&builder, span_of_file(text, length));
    level->outdoor_light = find_outdoor_light(level);
    return report->error_count == earlier_errors;
}

/* Its lines are not those of the file that `report` is about, so each finding says where it is. */
static bool add_things(struct defs *defs, const char *things, struct report *report) {
    struct report findings = {0};
    bool is_read = defs_read(defs, things, &findings);
    for (int i = 0; i < findings.count; i++) {
        report_error(report, whole_file, THINGS_NAME ":%d: %s", findings.entries[i].position.line,
                     findings.entries[i].text);
    }
    report_destroy(&findings);
    return is_read;
}

bool level_parse_with_things(struct level *level, const char *things, const char *text,
                             size_t length, struct report *report) {
    struct defs *defs = defs_create(report);
    if (defs != NULL && things != NULL && !add_things(defs, things, report)) {
        free(defs);
        defs = NULL;
    }
    bool is_parsed = level_parse_with_defs(level, defs, text, length, report);
    if (things != NULL && (level->things_text = strdup(things)) == NULL) {
        return report_error(report, whole_file, "out of memory");
    }
    return is_parsed;
}
