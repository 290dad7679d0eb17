/* What lies round a game's records: the version, the header, the level's text and the checksum. */
#include "game/save/save.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/text_buffer.h"
#include "game/save/fields.h"
#include "game/save/state.h"
#include "game/save/v1/v1.h"
#include "level/campaign.h"

#include <inttypes.h>
#include <string.h>

#define LEVEL_LINE_MARK '|'
#define THINGS_LINE_MARK '>'

enum {
    SAVE_VERSION = 2
};

static const struct file_position whole_file;

/* Takes the first line. 0 unless that is a save's. */
static int take_version(struct span *text) {
    struct span line = span_take_line(text);
    int version = 0;
    if (span_is(span_take_word(&line, ""), "raybreach") &&
        span_is(span_take_word(&line, ""), "save")) {
        span_to_int(span_trim(line), &version);
    }
    return version;
}

bool save_is_recognised(struct span text) {
    return take_version(&text) > 0;
}

struct checksum {
    char text[9];
};

/* It leaves out line endings, trailing blanks and blank lines, which other programs change. */
static struct checksum checksum_of(struct span lines) {
    uint32_t hash = HASH_START;
    while (lines.length > 0) {
        struct span line = span_take_line(&lines);
        if (line.length > 0) {
            hash = hash_add(hash_add_bytes(hash, line.text, line.length), '\n');
        }
    }
    struct checksum checksum;
    snprintf(checksum.text, sizeof checksum.text, "%08" PRIx32, hash);
    return checksum;
}

static void print_marked(struct span text, char mark, FILE *stream) {
    while (text.length > 0) {
        struct span line = span_take_line(&text);
        fputc(mark, stream);
        fwrite(line.text, 1, line.length, stream);
        fputc('\n', stream);
    }
}

static void print_body(struct save_header header, const struct game *game, FILE *stream) {
    const struct level *level = game->world.level;
    header.seconds = game->tally.ticks / TICKS_PER_SECOND;
    fputs("about", stream);
    record_print_fields(stream, header_fields, &header);
    record_print_text(stream, "name", level->name);
    record_print_text(stream, "file", header.path);
    record_print_text(stream, "pack-name", header.pack_name);
    record_print_text(stream, "entry", header.entry.text);
    fputc('\n', stream);
    state_print(game, stream);
    print_marked(level_things_text(level), THINGS_LINE_MARK, stream);
    print_marked(level_text(level), LEVEL_LINE_MARK, stream);
}

bool save_print(struct save_header header, const struct game *game, FILE *stream) {
    struct text_buffer body;
    if (text_buffer_open(&body)) {
        print_body(header, game, body.stream);
    }
    bool is_whole = text_buffer_close(&body);
    if (is_whole) {
        fprintf(stream, "raybreach save %d\nchecksum %s\n", SAVE_VERSION,
                checksum_of(span_of_file(body.text, body.length)).text);
        fwrite(body.text, 1, body.length, stream);
    }
    free(body.text);
    return is_whole;
}

static bool read_current_header(struct save_header *header, struct span text, struct error *error) {
    struct span checksum = span_trim(record_find(span_take_statement(&text), "checksum"));
    if (!span_is(checksum, checksum_of(text).text)) {
        return error_set(error, "it is damaged: its checksum is wrong");
    }
    struct span pairs = record_find(text, "about");
    record_read_fields(pairs, header_fields, header);
    record_read_text(pairs, "name", header->name, sizeof header->name);
    record_read_text(pairs, "file", header->path, sizeof header->path);
    record_read_text(pairs, "pack-name", header->pack_name, sizeof header->pack_name);
    record_read_text(pairs, "entry", header->entry.text, sizeof header->entry.text);
    return true;
}

enum save_status save_read_header(struct save_header *header, struct span text,
                                  struct error *error) {
    *header = (struct save_header){0};
    int version = take_version(&text);
    if (version == 0) {
        error_set(error, "it is damaged, or not a saved game");
        return SAVE_DAMAGED;
    }
    if (version > SAVE_VERSION) {
        error_set(error, "format %d is from a newer release of raybreach", version);
        return SAVE_NEWER;
    }
    if (!(version == 1 ? v1_read_header : read_current_header)(header, text, error)) {
        return SAVE_DAMAGED;
    }
    text_make_printable(header->name);
    text_make_printable(header->pack_name);
    if (header->pack == BUILT_IN_PACK_ID && header->level_number > campaign_level_count) {
        error_set(error, "it is of level %d, from a newer release of raybreach",
                  header->level_number);
        return SAVE_NEWER;
    }
    if ((header->level_number == 0) != (header->origin == ORIGIN_FILE) ||
        (header->level_number == 0 && header->pack != BUILT_IN_PACK_ID) ||
        header->level_number > MAX_PACK_LEVELS) {
        error_set(error, "it is damaged: it does not say which level it is of");
        return SAVE_DAMAGED;
    }
    return SAVE_READABLE;
}

/* No longer than the file that it came from, which may have been at the limit. */
static bool gather_marked(struct span text, char mark, struct text_buffer *buffer) {
    bool is_open = text_buffer_open(buffer);
    for (const char *separator = ""; is_open && text.length > 0;) {
        struct span line = span_take_line(&text);
        if (span_take_character(&line, mark)) {
            fputs(separator, buffer->stream);
            fwrite(line.text, 1, line.length, buffer->stream);
            separator = "\n";
        }
    }
    return text_buffer_close(buffer);
}

static bool read_level(struct span text, struct level *level, struct report *report) {
    struct text_buffer source;
    struct text_buffer things = {0};
    struct report findings = {0}; /* Its notes were for the level's maker. */
    struct error error = {"out of memory"};
    bool is_read = gather_marked(text, LEVEL_LINE_MARK, &source) &&
                   gather_marked(text, THINGS_LINE_MARK, &things) &&
                   (level_parse_with_things(level, things.length > 0 ? things.text : NULL,
                                            source.text, source.length, &findings) ||
                    report_to_error(&findings, "its level", &error));
    free(things.text);
    report_destroy(&findings);
    free(source.text);
    return is_read || report_error(report, whole_file, "%s", error.text);
}

struct game *save_load(struct span text, struct save_header *header, struct level *level,
                       struct report *report) {
    struct error error;
    *level = (struct level){0};
    if (save_read_header(header, text, &error) != SAVE_READABLE) {
        report_error(report, whole_file, "%s", error.text);
        return NULL;
    }
    struct game *game = take_version(&text) == 1          ? v1_load(header, text, level, report)
                        : read_level(text, level, report) ? state_read(text, level, report)
                                                          : NULL;
    if (level->name[0] == '\0') {
        memcpy(level->name, header->name, sizeof level->name);
    }
    return game;
}
