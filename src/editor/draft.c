#include "editor/draft.h"

#include "editor/text/kind_text.h"

#include <stdlib.h>

void version_release(struct version *version) {
    if (version != NULL && version->extra_holders-- == 0) {
        level_destroy(&version->level);
        report_destroy(&version->notes);
        free(version);
    }
}

/* NULL when out of memory. The notes hold any errors. */
static struct version *version_read_afresh(const struct draft *draft) {
    struct version *version = calloc(1, sizeof *version);
    if (version != NULL) {
        level_parse_with_files(&version->level, &draft->files, draft->document.text,
                               draft->document.length, &version->notes);
    }
    return version;
}

/* The same with the definitions that it has, which may be half edited on disk. */
static struct version *version_read(const struct draft *draft) {
    struct version *version = calloc(1, sizeof *version);
    if (version != NULL) {
        level_parse_with_things(&version->level, draft_level(draft)->things_text,
                                draft->document.text, draft->document.length, &version->notes);
    }
    return version;
}

static const struct report_entry *first_error(const struct report *report) {
    for (int i = 0; i < report->count; i++) {
        if (report->entries[i].is_error) {
            return &report->entries[i];
        }
    }
    return NULL;
}

bool version_fail(const struct version *version, struct error *error) {
    const struct report_entry *entry = version != NULL ? first_error(&version->notes) : NULL;
    return error_set(error, "%s", entry != NULL ? entry->text : "out of memory");
}

/* Takes the version, which becomes the latest if it is sound. */
static bool adopt(struct draft *draft, struct version *version, struct error *error) {
    bool is_sound = version != NULL && version->notes.error_count == 0;
    if (is_sound && !version->level.is_native) {
        error_set(error, "it is not in the native format");
    } else if (!is_sound || !outline_read(&draft->outline, &draft->document, &draft->strings) ||
               draft->strings.has_failed) {
        version_fail(version, error);
    } else {
        if (draft->latest != draft->committed) {
            version_release(draft->latest);
        }
        draft->latest = version;
        return true;
    }
    version_release(version);
    return false;
}

void draft_find_files(struct draft *draft) {
    level_files_close(&draft->files);
    level_files_around(&draft->files, draft->home);
}

bool draft_begin(struct draft *draft, const char *text, size_t length, struct error *error) {
    bool is_made = document_create(&draft->document, text, length)
                       ? adopt(draft, version_read_afresh(draft), error)
                       : error_set(error, "out of memory");
    draft->committed = draft->latest;
    return is_made;
}

void draft_destroy(struct draft *draft) {
    draft_commit(draft);
    version_release(draft->latest);
    outline_destroy(&draft->outline);
    document_destroy(&draft->document);
    pool_destroy(&draft->strings);
    level_files_close(&draft->files);
    free(draft->staged);
    draft->latest = draft->committed = NULL;
}

static const struct cell_kind *kind_in(const struct level *level, int x, int y) {
    return level_kind_at(level, int_clamp(x, -1, level->grid.width),
                         int_clamp(y, -1, level->grid.height));
}

const struct cell_kind *draft_kind(const struct draft *draft, int x, int y) {
    return kind_in(draft_level(draft), x, y);
}

const struct placed_thing *draft_thing_at(const struct draft *draft, int x, int y) {
    const struct level *level = draft_level(draft);
    for (int i = 0; i < level->thing_count; i++) {
        if (level->things[i].x == x && level->things[i].y == y) {
            return &level->things[i];
        }
    }
    return NULL;
}

static struct description describe_as(struct draft *draft, int x, int y, const struct level *level,
                                      const struct cell_kind *kind) {
    struct description cell = outline_cell(&draft->outline, x, y, NULL).description;
    outline_add_layer(&draft->outline, x, y, &cell);
    const struct placed_thing *thing =
        description_has(&cell, ATTRIBUTE_THING) ? draft_thing_at(draft, x, y) : NULL;
    const char *inner = cell.values[ATTRIBUTE_TAG];
    if (thing != NULL && thing->tag != TAG_NONE) {
        inner = pool_keep(&draft->strings, span_of(draft_level(draft)->tags[thing->tag].text));
    }
    kind_describe(level, kind, &draft->strings, &cell);
    const char *own = cell.values[ATTRIBUTE_TAG];
    cell.contents_tag = own != NULL && inner != NULL && strcasecmp(own, inner) != 0 ? inner : NULL;
    return cell;
}

struct description draft_cell(struct draft *draft, int x, int y) {
    return describe_as(draft, x, y, draft_level(draft), draft_kind(draft, x, y));
}

struct description *draft_stage(struct draft *draft, int x, int y) {
    if (draft->staged_count == draft->staged_capacity) {
        int capacity = 2 * draft->staged_capacity + 16;
        struct cell_change *staged = reallocarray(draft->staged, capacity, sizeof *staged);
        if (staged == NULL) {
            draft->strings.has_failed = true;
            return &draft->spare;
        }
        draft->staged = staged;
        draft->staged_capacity = capacity;
    }
    struct cell_change *change = &draft->staged[draft->staged_count++];
    *change = (struct cell_change){x, y, draft_cell(draft, x, y)};
    return &change->description;
}

static bool apply(struct draft *draft, struct patch *patch, struct error *error) {
    return document_apply(&draft->document, patch) || error_set(error, "out of memory");
}

/* The action that the version's first error is about, if it is about one. */
static int find_broken_action(const struct version *version) {
    const struct report_entry *entry = first_error(&version->notes);
    for (int i = 0; entry != NULL && i < version->level.action_count; i++) {
        struct file_position at = version->level.actions[i].position;
        if (at.line == entry->position.line && at.column == entry->position.column) {
            return i;
        }
    }
    return -1;
}

static bool remove_action(struct draft *draft, const struct level *level, int index,
                          struct error *error) {
    struct file_position at = level->actions[index].position;
    struct span rest = span_of_file(draft->document.text, draft->document.length), line = rest;
    while (rest.position.line <= at.line) {
        line = span_take_line(&rest);
    }
    const char *start = line.text + at.column - 1, *end = line.text + line.length;
    const char *comma = memchr(start, ',', end - start), *stand_in = "";
    draft->remark = pool_format(&draft->strings, "An event no longer does '%.*s'",
                                (int)((comma != NULL ? comma : end) - start), start);
    if (comma != NULL) {
        end = line.text + level->actions[index + 1].position.column - 1;
    } else if (index > 0 && level->actions[index - 1].position.line == at.line) {
        start = memrchr(line.text, ',', start - line.text);
    } else {
        stand_in = EMPTY_EVENT;
    }
    struct patch patch = {0};
    patch_add(&patch, &draft->document, (struct span){.text = start, .length = (int)(end - start)},
              stand_in, strlen(stand_in));
    return apply(draft, &patch, error);
}

/* Leaves the version for the caller to adopt. */
static bool write_staged(struct draft *draft, struct version **version, struct shift *shift,
                         struct error *error) {
    struct patch patch = {0};
    int count = draft->staged_count;
    draft->staged_count = 0;
    if (!cells_write(&draft->outline, &draft->strings, draft->staged, count, &patch, shift,
                     error)) {
        patch_destroy(&patch);
        return false;
    }
    bool is_written = apply(draft, &patch, error);
    while (is_written && (*version = version_read(draft)) != NULL) {
        int broken = find_broken_action(*version);
        if (broken < 0) {
            break;
        }
        is_written = remove_action(draft, &(*version)->level, broken, error);
        version_release(*version);
        *version = NULL;
    }
    return is_written;
}

static bool are_alike(struct draft *draft, const struct level *before, const struct cell_kind *was,
                      const struct cell_kind *is) {
    struct description one = {0}, other = {0};
    kind_describe(before, was, &draft->strings, &one);
    kind_describe(draft_level(draft), is, &draft->strings, &other);
    return description_equals(&one, &other);
}

/* Stages, as they were, the cells that have followed a neighbour. `is_meant` covers `before`. */
static void stage_followers(struct draft *draft, const struct level *before, bool *is_meant,
                            struct shift shift) {
    const struct cell_kind *same_as[MAX_CELL_KINDS] = {NULL};
    for (int i = 0; i < before->grid.width * before->grid.height; i++) {
        int x = i % before->grid.width, y = i / before->grid.width;
        const struct cell_kind *was = level_kind_at(before, x, y);
        const struct cell_kind *is = draft_kind(draft, x + shift.x, y + shift.y);
        if (is_meant[i] || same_as[was - before->kinds] == is) {
            continue;
        }
        if (are_alike(draft, before, was, is)) {
            same_as[was - before->kinds] = is;
        } else {
            *draft_stage(draft, x + shift.x, y + shift.y) =
                describe_as(draft, x + shift.x, y + shift.y, before, was);
            is_meant[i] = true;
        }
    }
}

static void keep_real_changes(struct draft *draft, bool *is_meant) {
    const struct grid *grid = &draft_level(draft)->grid;
    int count = 0;
    for (int i = 0; i < draft->staged_count; i++) {
        struct cell_change change = draft->staged[i];
        struct description now = draft_cell(draft, change.x, change.y);
        description_tidy(&change.description, &draft->strings);
        if (!description_equals(&change.description, &now)) {
            draft->staged[count++] = change;
            if (grid_contains(grid, change.x, change.y)) {
                is_meant[change.y * grid->width + change.x] = true;
            }
        }
    }
    draft->staged_count = count;
}

bool draft_write_cells(struct draft *draft, struct error *error) {
    struct version *before = draft->latest, *committed = draft->committed;
    bool *is_meant = calloc(before->level.grid.width, before->level.grid.height);
    if (is_meant == NULL) {
        return error_set(error, "out of memory");
    }
    keep_real_changes(draft, is_meant);
    draft->committed = before; /* so that it lasts through the rounds */
    struct shift total = {0}, shift = {0};
    bool is_written = true;
    while (is_written && draft->staged_count > 0) {
        struct version *version = NULL;
        is_written = write_staged(draft, &version, &shift, error) && adopt(draft, version, error);
        if (is_written) {
            total = (struct shift){total.x + shift.x, total.y + shift.y};
            stage_followers(draft, &before->level, is_meant, total);
        }
    }
    draft->committed = committed;
    if (before != committed && before != draft->latest) {
        version_release(before);
    }
    draft->shift = (struct shift){draft->shift.x + total.x, draft->shift.y + total.y};
    free(is_meant);
    return is_written;
}

static bool write_patch(struct draft *draft, struct patch *patch, struct error *error) {
    return (patch->count == 0 && !patch->has_failed) ||
           (apply(draft, patch, error) && adopt(draft, version_read(draft), error));
}

bool draft_write_line(struct draft *draft, enum part part, const char *name, const char *value,
                      struct error *error) {
    const struct outline *outline = &draft->outline;
    struct patch patch = {0};
    struct span old, line = outline_find_line(outline, part, name, &old);
    value = pool_keep(&draft->strings, span_trim(span_of(value)));
    if (line.text != NULL && value[0] == '\0') {
        outline_remove_line(outline, &patch, line);
    } else if (line.text != NULL) {
        outline_replace(outline, &patch, old, value);
    } else if (value[0] != '\0') {
        outline_add_line(outline, &patch, outline_open_part(outline, &patch, part),
                         pool_format(&draft->strings, "%s = %s", name, value));
    }
    return write_patch(draft, &patch, error);
}

bool draft_write_text(struct draft *draft, const char *text, size_t length, struct error *error) {
    struct document *document = &draft->document;
    struct patch patch = {0};
    patch_add(&patch, document, (struct span){document->text, (int)document->length, {0}}, text,
              length);
    return write_patch(draft, &patch, error);
}

bool draft_read_again(struct draft *draft, struct error *error) {
    draft_find_files(draft);
    return adopt(draft, version_read_afresh(draft), error);
}

bool draft_undo(struct draft *draft, struct error *error) {
    if (draft->document.done_count == 0) {
        return error_set(error, "there is nothing to undo");
    }
    draft->shift = document_undo(&draft->document);
    draft->steps_moved = -1;
    return adopt(draft, version_read(draft), error);
}

bool draft_redo(struct draft *draft, struct error *error) {
    if (draft->document.done_count == draft->document.step_count) {
        return error_set(error, "there is nothing to redo");
    }
    draft->shift = document_redo(&draft->document);
    draft->steps_moved = 1;
    return adopt(draft, version_read(draft), error);
}

static void end_change(struct draft *draft, struct version *kept, struct version *other) {
    if (other != kept) {
        version_release(other);
    }
    draft->latest = draft->committed = kept;
    draft->shift = (struct shift){0};
    draft->steps_moved = draft->staged_count = 0;
    draft->remark = NULL;
    draft->strings.has_failed = false;
}

void draft_commit(struct draft *draft) {
    draft->document.pending.shift = draft->shift;
    document_commit(&draft->document);
    end_change(draft, draft->latest, draft->committed);
}

void draft_abandon(struct draft *draft) {
    document_abandon(&draft->document);
    if (draft->steps_moved != 0) {
        (draft->steps_moved < 0 ? document_redo : document_undo)(&draft->document);
    }
    outline_read(&draft->outline, &draft->document, &draft->strings);
    end_change(draft, draft->committed, draft->latest);
}
