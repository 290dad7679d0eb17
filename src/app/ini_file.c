#include "app/ini_file.h"

#include "app/parse.h"

#include <ini.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

struct reader {
    const char *rest;
    int line;
    bool is_line_cut;
    int newest_version;
    ini_entry_taker *take;
    void *context;
    int failed_line; /* the first, or 0 for none */
    struct error failure;
    int later_failures;
};

/* No value holds a quote or a hash, so these can only be the habits of other formats. */
static void tidy_value(char *line) {
    line[strcspn(line, "#")] = '\0';
    for (char *quote = strchr(line, '='); quote != NULL && (quote = strchr(quote, '"')) != NULL;) {
        *quote = ' ';
    }
}

/* Left to itself, inih takes an indented line for more of the value above it, and the end of a
 * long comment for a line of its own. */
static char *next_line(char *line, int size, void *stream) {
    struct reader *reader = stream;
    if (*reader->rest == '\0') {
        return NULL;
    }
    const char *start = reader->rest + strspn(reader->rest, " \t");
    const char *end = start + strcspn(start, "\r\n");
    reader->is_line_cut = snprintf(line, size, "%.*s", (int)(end - start), start) >= size;
    tidy_value(line);
    end += *end == '\r';
    reader->rest = end + (*end == '\n');
    reader->line++;
    return line;
}

static bool take_version(struct reader *reader, const char *value, struct error *error) {
    int version = 0;
    if (!parse_int(value, 1, INT_MAX, &version)) {
        return error_set(error, "'%s' is not a format version", value);
    }
    if (version > reader->newest_version) {
        reader->rest = "";
        return error_set(error, "format %d is from a newer release of raybreach", version);
    }
    return true;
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
    struct error error;
    if (take_entry(reader, &(struct ini_entry){section, key, value}, &error)) {
        return true;
    }
    if (reader->failed_line == 0) {
        reader->failed_line = reader->line;
        error_set(&reader->failure, "%s: %s", key, error.text);
    } else {
        reader->later_failures++;
    }
    return false;
}

bool ini_file_parse(const char *text, int newest_version, ini_entry_taker *take, void *context,
                    struct error *error) {
    struct reader reader = {
        .rest = text, .newest_version = newest_version, .take = take, .context = context};
    int line = ini_parse_stream(next_line, &reader, handle_entry, &reader);
    if (line == 0) {
        return true;
    }
    bool is_entry = line == reader.failed_line;
    const char *cause = is_entry ? reader.failure.text : "expected [SECTION] or KEY = VALUE";
    int others = reader.later_failures + (!is_entry && reader.failed_line != 0);
    return others == 0 ? error_set(error, "line %d: %s", line, cause)
                       : error_set(error, "line %d: %s (and %d more)", line, cause, others);
}

void ini_file_print_head(const char *comment, int version, FILE *stream) {
    fprintf(stream, "; %s\nversion = %d\n", comment, version);
}
