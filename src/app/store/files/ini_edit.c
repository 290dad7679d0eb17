#include "app/store/files/ini_edit.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

char *ini_edit_new(const char *comment, int version) {
    char *text = NULL;
    return asprintf(&text, "; %s\nversion = %d\n", comment, version) < 0 ? NULL : text;
}

/* The new text, made by copying the old one up to each change. */
struct copy {
    const char *uncopied;
    FILE *stream;
    char *result;
    size_t size;
};

static bool copy_begin(struct copy *copy, const char *text) {
    *copy = (struct copy){.uncopied = text};
    copy->stream = text != NULL ? open_memstream(&copy->result, &copy->size) : NULL;
    return copy->stream != NULL;
}

static void copy_up_to(struct copy *copy, const char *end) {
    fwrite(copy->uncopied, 1, end - copy->uncopied, copy->stream);
    copy->uncopied = end;
}

static char *copy_finish(struct copy *copy) {
    bool is_whole = fputs(copy->uncopied, copy->stream) >= 0 && !ferror(copy->stream);
    if (fclose(copy->stream) != 0 || !is_whole) {
        free(copy->result);
        return NULL;
    }
    return copy->result;
}

struct value_editor {
    struct copy copy;
    struct span rest; /* the lines after the latest that was changed */
    ini_value_changer *change;
    void *context;
};

static struct span value_on(struct span line) {
    struct span statement = ini_line_statement(line);
    span_take(&statement, (int)strcspn(statement.text, "=:") + 1);
    return span_unquote(span_trim(statement));
}

static bool edit_entry(void *context, const struct ini_entry *entry, struct error *error) {
    (void)error;
    struct value_editor *editor = context;
    const char *value = editor->change(editor->context, entry);
    if (value == NULL) {
        return true;
    }
    while (editor->rest.position.line < entry->line) {
        span_take_line(&editor->rest);
    }
    struct span old = value_on(span_take_line(&editor->rest));
    const char *after = old.text + old.length;
    bool needs_gap = *after == ';'; /* which starts a comment only after a blank */
    copy_up_to(&editor->copy, old.text);
    fprintf(editor->copy.stream, "%s%s", value, needs_gap ? " " : "");
    editor->copy.uncopied = after;
    return true;
}

char *ini_edit_values(char *text, ini_value_changer *change, void *context) {
    struct value_editor editor = {.change = change, .context = context};
    char *result = NULL;
    if (copy_begin(&editor.copy, text)) {
        struct report ignored = {0};
        editor.rest = span_of_file(text, strlen(text));
        ini_file_read(text, INT_MAX, edit_entry, &editor, &ignored);
        report_destroy(&ignored);
        result = copy_finish(&editor.copy);
    }
    free(text);
    return result;
}

/* As the first line ends. */
static const char *line_ending_of(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    return end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

static bool find_heading(struct span statement, struct span *name) {
    const char *bracket = memchr(statement.text, ']', statement.length);
    if (bracket == NULL || !span_take_character(&statement, '[')) {
        return false;
    }
    *name = span_take(&statement, (int)(bracket - statement.text));
    return true;
}

/* Just after the section's last statement, since a comment there is likely to be about the next
 * section. NULL if there is no such section. */
static const char *find_section_end(struct span rest, const char *section) {
    bool is_inside = section[0] == '\0';
    const char *end = is_inside ? rest.text : NULL;
    while (rest.length > 0) {
        struct span statement = ini_line_statement(span_take_line(&rest));
        struct span name;
        if (find_heading(statement, &name)) {
            is_inside = span_is(name, section);
        }
        if (is_inside && statement.length > 0) {
            end = rest.text;
        }
    }
    return end;
}

static void add_line(struct copy *copy, const char *section, const char *key, const char *value) {
    struct span whole = span_of_file(copy->uncopied, strlen(copy->uncopied));
    const char *ending = line_ending_of(whole.text);
    const char *section_end = find_section_end(whole, section);
    const char *place = section_end != NULL ? section_end : whole.text + whole.length;
    copy_up_to(copy, place);
    if (place != whole.text && place[-1] != '\n' && place[-1] != '\r') {
        fputs(ending, copy->stream);
    }
    if (section_end == NULL) {
        fprintf(copy->stream, "%s[%s]%s", place != whole.text ? ending : "", section, ending);
    }
    fprintf(copy->stream, "%s = %s%s", key, value, ending);
}

char *ini_edit_add(char *text, const char *section, const char *key, const char *value) {
    struct copy copy;
    char *result = NULL;
    if (copy_begin(&copy, text)) {
        add_line(&copy, section, key, value);
        result = copy_finish(&copy);
    }
    free(text);
    return result;
}
