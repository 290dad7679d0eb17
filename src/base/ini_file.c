#include "base/ini_file.h"

#include "base/parse.h"

#include <ctype.h>
#include <ini.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

#define KEY_ENDS "=:"

struct reader {
    struct span rest;
    struct span line;              /* that inih has, as it was written */
    struct file_position position; /* of its statement */
    bool is_line_cut;
    bool is_entry_due; /* that line is no comment or heading, and has not come back as an entry */
    bool is_newer;
    int newest_version;
    ini_entry_taker *take;
    void *context;
    struct report *report;
};

/* Whether the hash at that place begins a value such as #ff8000, in quotes or not. */
static bool starts_colour(struct span line, int place) {
    struct span before = span_trim(span_take(&line, place));
    if (before.length > 0 && before.text[before.length - 1] == '"') {
        before = span_trim(span_take(&before, before.length - 1));
    }
    uint32_t rgb = 0;
    return before.length > 0 && strchr(KEY_ENDS, before.text[before.length - 1]) != NULL &&
           span_to_colour(span_take_word(&line, ";\""), &rgb);
}

/* Prose apart, only a colour holds a hash, so any other begins a comment. */
struct span ini_line_statement(struct span line) {
    int length = 0;
    for (bool may_start_comment = true; length < line.length; length++) {
        unsigned char character = line.text[length];
        if ((character == '#' && !starts_colour(line, length)) ||
            (character == ';' && may_start_comment)) {
            break;
        }
        may_start_comment = isspace(character) || character == '"';
    }
    line.length = length;
    while (line.length > 0 && isspace((unsigned char)line.text[0])) {
        span_take(&line, 1);
    }
    return span_trim(line);
}

static bool starts_comment_in_prose(struct span line, int place) {
    bool is_alone = place + 1 == line.length || isblank((unsigned char)line.text[place + 1]);
    return place > 0 && isblank((unsigned char)line.text[place - 1]) &&
           (line.text[place] == ';' || (line.text[place] == '#' && is_alone));
}

struct span ini_line_prose(struct span line) {
    int length = 0;
    for (bool is_quoted = false;
         length < line.length && (is_quoted || !starts_comment_in_prose(line, length)); length++) {
        is_quoted ^= line.text[length] == '"';
    }
    return span_trim(span_take(&line, length));
}

struct span ini_prose_unquote(struct span value) {
    struct span inner = span_unquote(value);
    return memchr(inner.text, '"', inner.length) == NULL ? inner : value;
}

static struct span value_as_prose(struct span line) {
    struct span value = ini_line_prose(line);
    span_take(&value, int_min((int)strcspn(value.text, KEY_ENDS) + 1, value.length));
    return ini_prose_unquote(span_trim(value));
}

/* Other formats want quotes round a value, so people add them. */
static void blank_quotes(char *line) {
    for (char *quote = strpbrk(line, KEY_ENDS);
         quote != NULL && (quote = strchr(quote, '"')) != NULL;) {
        *quote = ' ';
    }
}

static bool should_be_entry(const char *line) {
    return line[0] == '[' ? strchr(line, ']') == NULL : line[0] != '\0';
}

/* Left to itself, inih takes an indented line for more of the value above it, and the end of a
 * long comment for a line of its own; and it names only the first line that it cannot read. */
static char *next_line(char *line, int size, void *stream) {
    struct reader *reader = stream;
    if (reader->is_entry_due) {
        report_error(reader->report, reader->position, "expected [SECTION] or KEY = VALUE");
    }
    if (reader->rest.length == 0 || reader->is_newer) {
        return NULL;
    }
    reader->line = span_take_line(&reader->rest);
    struct span text = ini_line_statement(reader->line);
    reader->position = text.position;
    /* A line that filled the buffer would have inih 59 and later discard those after it. */
    int room = size - 1;
    reader->is_line_cut = snprintf(line, room, "%.*s", text.length, text.text) >= room;
    blank_quotes(line);
    reader->is_entry_due = should_be_entry(line);
    return line;
}

static bool take_version(struct reader *reader, const char *value, struct error *error) {
    int version = 0;
    if (!parse_int(value, 1, INT_MAX, &version)) {
        return error_set(error, "'%s' is not a format version", value);
    }
    reader->is_newer = version > reader->newest_version;
    return !reader->is_newer ||
           error_set(error, "format %d is from a newer release of raybreach", version);
}

static bool take_entry(struct reader *reader, const struct ini_entry *entry, struct error *error) {
    if (reader->is_line_cut) {
        return error_set(error, "the line is too long");
    }
    if (strcasecmp(entry->key, "version") == 0) {
        return take_version(reader, entry->value, error);
    }
    return reader->take(reader->context, entry, error);
}

static int handle_entry(void *user, const char *section, const char *key, const char *value) {
    struct reader *reader = user;
    struct ini_entry entry = {section, key, value, reader->position.line,
                              value_as_prose(reader->line)};
    struct error error;
    reader->is_entry_due = false;
    return take_entry(reader, &entry, &error) ||
           report_error(reader->report, reader->position, "%s: %s", key, error.text);
}

bool ini_file_read(const char *text, int newest_version, ini_entry_taker *take, void *context,
                   struct report *report) {
    struct reader reader = {.rest = span_of_file(text, strlen(text)),
                            .newest_version = newest_version,
                            .take = take,
                            .context = context,
                            .report = report};
    ini_parse_stream(next_line, &reader, handle_entry, &reader);
    return !reader.is_newer;
}
