#include "level/format/cub/lines.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_NOTED_WORDS = 64
};

static const char map_glyphs[] = "012NESW \t";

/* The usual keyword comes first, then those that programs add for it. */
static const char *const keywords[CUB_SURFACE_COUNT][6] = {
    [NORTH] = {"NO"},
    [EAST] = {"EA"},
    [SOUTH] = {"SO"},
    [WEST] = {"WE"},
    [CUB_SURFACE_FLOOR] = {"F", "FT", "FL", "FLOOR"},
    [CUB_SURFACE_CEILING] = {"C", "CT", "CE", "CEIL", "CEILING"},
    [CUB_SURFACE_DOOR] = {"D", "DO", "DR", "DOOR"},
};
/* The size of the window, and the picture for a 2. */
static const char *const ignored_keywords[] = {"R", "S", NULL};
static const char *const picture_endings[] = {".xpm", ".xpm42", ".png", ".bmp"};

struct reader {
    struct cub_lines *lines;
    struct builder *builder;
    struct span noted_words[MAX_NOTED_WORDS];
    int noted_count;
};

const char *cub_surface_keyword(enum cub_surface surface) {
    return keywords[surface][0];
}

static int find_surface(struct span word) {
    for (int surface = 0; surface < CUB_SURFACE_COUNT; surface++) {
        if (span_find(word, keywords[surface]) >= 0) {
            return surface;
        }
    }
    return -1;
}

static bool has(struct span span, char character) {
    return memchr(span.text, character, span.length) != NULL;
}

/* It has a letter after a dot or a slash. */
static bool has_path(struct span span) {
    for (int i = 1; i < span.length; i++) {
        bool follows_mark = span.text[i - 1] == '.' || span.text[i - 1] == '/';
        if (follows_mark && isalpha((unsigned char)span.text[i])) {
            return true;
        }
    }
    return false;
}

bool cub_is_usual_setting(struct span line) {
    if (span_has_only(line, map_glyphs)) {
        return false; /* a row that begins with the start */
    }
    struct span word = span_take_word(&line, "");
    int surface = find_surface(word);
    return span_find(word, ignored_keywords) >= 0 ||
           (surface >= 0 && surface != CUB_SURFACE_DOOR && span_is(word, keywords[surface][0]));
}

bool cub_is_wall_setting(struct span line) {
    struct span word = span_take_word(&line, "");
    int surface =
        word.length == 2 && isupper((unsigned char)word.text[1]) ? find_surface(word) : -1;
    return surface >= 0 && surface < DIRECTION_COUNT && has_path(span_take_word(&line, ""));
}

static int count_digits(struct span span) {
    int count = 0;
    for (int i = 0; i < span.length; i++) {
        count += isdigit((unsigned char)span.text[i]) != 0;
    }
    return count;
}

/* Any character may be a glyph, and any word a keyword, so this goes by the look of the line. */
static bool is_row(struct span line, const struct map_lines *rows) {
    if (span_has_only(line, map_glyphs)) {
        return true;
    }
    struct span word = span_take_word(&line, "");
    if (has_path(line)) {
        return false;
    }
    if (rows->count > 0 && rows->blanks_pending == 0 && has(word, '1')) {
        return true;
    }
    bool is_mostly_digits = word.length >= 3 && 2 * count_digits(word) >= word.length;
    return !has(line, ',') && !has_path(word) &&
           (isdigit((unsigned char)word.text[0]) || is_mostly_digits);
}

static bool span_to_rgb(struct span span, uint32_t *rgb) {
    for (int i = 0; i < 3; i++) {
        int channel = 0;
        if ((i > 0 && !span_take_character(&span, ',')) ||
            !span_to_int(span_take_word(&span, ","), &channel) || channel > 255) {
            return false;
        }
        *rgb = *rgb << 8 | channel;
    }
    return span.length == 0;
}

/* A path may have spaces in it, but some programs put more frames or a number after the first. */
static struct span first_path(struct span value) {
    struct span rest = value;
    struct span word = span_take_word(&rest, "");
    for (int i = 0; i < ARRAY_LENGTH(picture_endings); i++) {
        struct span ending = word;
        span_take(&ending, int_max(0, word.length - (int)strlen(picture_endings[i])));
        if (span_is(ending, picture_endings[i])) {
            return word;
        }
    }
    struct span path = span_unquote(value);
    path.position = value.position;
    return path;
}

/* Says so once for each word. */
static void note_unknown(struct reader *reader, struct span word) {
    for (int i = 0; i < reader->noted_count; i++) {
        if (reader->noted_words[i].length == word.length &&
            memcmp(reader->noted_words[i].text, word.text, word.length) == 0) {
            return;
        }
    }
    if (reader->noted_count < MAX_NOTED_WORDS) {
        reader->noted_words[reader->noted_count++] = word;
        report_note(reader->builder->report, word.position,
                    "this '%.*s' line is not understood, and is passed over%s", SPAN_SHOWN(word),
                    reader->noted_count == MAX_NOTED_WORDS ? "; no more such are noted" : "");
    }
}

/* A mistake in a usual line is an error. Any other line may have a meaning of its author's own. */
static void read_setting(struct reader *reader, struct span line, int surface) {
    struct report *report = reader->builder->report;
    struct cub_setting *setting = &reader->lines->settings[surface];
    bool is_usual = cub_is_usual_setting(line);
    struct span word = span_take_word(&line, "");
    struct span value = span_trim(line);
    bool is_path = surface < DIRECTION_COUNT || has_path(value);
    int earlier_line = is_path ? setting->path.position.line : setting->colour_position.line;
    uint32_t rgb = 0;
    bool is_colour = !is_path && (span_to_rgb(value, &rgb) || span_to_colour(value, &rgb));
    if (earlier_line == 0 && is_path) {
        setting->path = first_path(value);
    } else if (earlier_line == 0 && (is_colour || is_usual)) {
        setting->colour_position = value.position;
        setting->rgb = rgb;
        if (!is_colour) {
            report_error(report, value.position,
                         "'%.*s' is not a colour; write R,G,B, each from 0 to 255, or a picture's "
                         "path",
                         SPAN_SHOWN(value));
        }
    } else if (is_usual && (surface < DIRECTION_COUNT || !is_path)) {
        report_error(report, word.position, "%s is already given on line %d", keywords[surface][0],
                     earlier_line);
    } else {
        note_unknown(reader, word);
    }
}

static bool is_comment(struct span line) {
    line = span_trim(line);
    return span_is_comment(line) || span_take_character(&line, '#') ||
           span_is(span_take(&line, int_min(line.length, 2)), "//");
}

static bool read_line(struct reader *reader, struct span line) {
    struct span rest = line;
    struct span word = span_take_word(&rest, "");
    int surface = find_surface(word);
    if (!cub_is_usual_setting(line) && !span_is_comment(line) &&
        is_row(line, &reader->lines->rows)) {
        return builder_add_row(reader->builder, &reader->lines->rows, line);
    }
    if (surface >= 0) {
        read_setting(reader, line, surface);
    } else if (!is_comment(line) && span_find(word, ignored_keywords) < 0) {
        note_unknown(reader, word);
    }
    return true;
}

bool cub_lines_read(struct cub_lines *lines, struct builder *builder, struct span *file) {
    struct reader reader = {.lines = lines, .builder = builder};
    while (file->length > 0) {
        if (!read_line(&reader, span_take_line(file))) {
            return false;
        }
    }
    return true;
}
