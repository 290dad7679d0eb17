#include "platform/input/pad/database.h"

#include "base/text_buffer.h"

#include <stdlib.h>
#include <string.h>

struct pad_entry {
    struct pad_line line;
    enum pad_priority priority;
};

enum {
    MAX_ENTRIES = 10000
};

void pad_database_destroy(struct pad_database *database) {
    free(database->entries);
    *database = (struct pad_database){0};
}

bool pad_database_add(struct pad_database *database, const struct pad_line *line,
                      enum pad_priority priority) {
    if (database->count == database->capacity) {
        int capacity = int_max(16, 2 * database->capacity);
        struct pad_entry *entries = realloc(database->entries, capacity * sizeof *entries);
        if (entries == NULL) {
            return false;
        }
        database->entries = entries;
        database->capacity = capacity;
    }
    bool is_set_up = priority == PRIORITY_OWN_FILE && line->id.crc != 0;
    database->entries[database->count++] =
        (struct pad_entry){*line, is_set_up ? PRIORITY_SET_UP : priority};
    database->revision++;
    return true;
}

void pad_database_read(struct pad_database *database, struct span text, enum pad_priority priority,
                       struct report *report) {
    for (int added = 0; text.length > 0;) {
        struct span row = span_take_line(&text);
        struct pad_line line;
        struct error error;
        enum pad_line_status status = pad_line_parse(row, &line, &error);
        if (status == PAD_LINE_BAD) {
            report_error(report, row.position, "%s", error.text);
        } else if (status == PAD_LINE_USABLE &&
                   (added++ >= MAX_ENTRIES || !pad_database_add(database, &line, priority))) {
            report_error(report, row.position, "there is no room for more pads");
        }
    }
}

/* As in SDL, a line replaces an earlier one for the same version, and of lines for other versions
 * the first is taken. */
static bool supersedes(const struct pad_entry *later, const struct pad_entry *earlier) {
    return later->priority != earlier->priority
               ? later->priority > earlier->priority
               : pad_ids_are_equal(&later->line.id, &earlier->line.id);
}

const struct pad_layout *pad_database_find(const struct pad_database *database,
                                           const struct pad_id *id) {
    const struct pad_entry *best = NULL;
    enum pad_match best_match = MATCH_NONE;
    for (int i = 0; i < database->count; i++) {
        const struct pad_entry *entry = &database->entries[i];
        enum pad_match match = pad_id_match(&entry->line.id, id);
        if (match > best_match || (match == best_match && best && supersedes(entry, best))) {
            best = entry;
            best_match = match;
        }
    }
    return best != NULL ? &best->line.layout : NULL;
}

/* The one that is in force, which is the last. Its text is NULL if there is none. */
static struct span find_line(struct span text, const struct pad_id *id) {
    struct span found = {0};
    while (text.length > 0) {
        struct span row = span_take_whole_line(&text);
        struct pad_line line;
        struct error error;
        if (pad_line_parse(row, &line, &error) == PAD_LINE_USABLE &&
            pad_ids_are_equal(&line.id, id)) {
            found = row;
        }
    }
    return found;
}

char *pad_database_edit(const char *text, const struct pad_model *model,
                        const struct pad_layout *layout) {
    struct span lines = span_of_file(text, strlen(text));
    struct span old = find_line(lines, &model->id);
    struct text_buffer edited;
    if (!text_buffer_open(&edited)) {
        return NULL;
    }
    if (old.text != NULL) {
        fwrite(text, 1, old.text - text, edited.stream);
        pad_line_print(edited.stream, model, layout);
        fputs(old.text + old.length, edited.stream);
    } else {
        const char *ending = strstr(text, "\r\n") != NULL ? "\r\n" : "\n";
        bool is_ended = lines.length == 0 || strchr("\r\n", lines.text[lines.length - 1]) != NULL;
        fprintf(edited.stream, "%s%s", text, is_ended ? "" : ending);
        pad_line_print(edited.stream, model, layout);
        fputs(ending, edited.stream);
    }
    if (!text_buffer_close(&edited)) {
        free(edited.text);
        return NULL;
    }
    return edited.text;
}
