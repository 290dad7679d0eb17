#include "image/xpm.h"

#include "base/limits.h"
#include "image/xpm_colour.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_CODE_LENGTH = 4, /* characters a pixel */
    MAX_COLOURS = 1 << 20,
    RECENT_COUNT = 4093, /* a prime, so that every character of a code counts */
};

struct palette_entry {
    uint32_t code; /* a pixel's characters, a byte each */
    uint16_t texel;
};

struct reader {
    FILE *stream;
    struct error *error;
    bool is_quoted;
    int line; /* of the latest string */
    int previous;
    char string[MAX_IMAGE_SIDE * MAX_CODE_LENGTH];
    int width, height, colour_count, code_length;
    struct palette_entry *palette; /* in order of code */
    /* The latest entries looked up, by code, which saves nearly every search. */
    const struct palette_entry *recent[RECENT_COUNT];
};

/* Gives each line ending, whether LF, CRLF or CR, as one LF. */
static int take_character(struct reader *reader) {
    int character = getc_unlocked(reader->stream);
    if (character == '\n' && reader->previous == '\r') {
        character = getc_unlocked(reader->stream);
    }
    reader->line += reader->previous == '\n' || reader->previous == '\r';
    reader->previous = character;
    return character == '\r' ? '\n' : character;
}

/* `kind` is the character after the comment's first slash. */
static void skip_comment(struct reader *reader, int kind) {
    for (int before = 0, character; (character = take_character(reader)) != EOF;
         before = character) {
        if (kind == '/' ? character == '\n' : before == '*' && character == '/') {
            return;
        }
    }
}

static void skip_past_quote(struct reader *reader) {
    for (int before = 0, character; (character = take_character(reader)) != EOF && character != '"';
         before = character) {
        if (before == '/' && (character == '*' || character == '/')) {
            skip_comment(reader, character);
            character = 0;
        }
    }
}

/* Keeps only as much as the widest row needs. As in X11, a backslash is an ordinary character. */
static bool take_string(struct reader *reader, struct span *string) {
    if (reader->is_quoted) {
        skip_past_quote(reader);
    }
    *string = (struct span){.text = reader->string};
    int end = reader->is_quoted ? '"' : '\n';
    int character;
    while ((character = take_character(reader)) != EOF && character != end && character != '\n') {
        if (string->length < (int)sizeof reader->string) {
            reader->string[string->length++] = (char)character;
        }
    }
    if (ferror(reader->stream)) {
        return error_set(reader->error, "%s", strerror(errno));
    }
    if (character == EOF && (reader->is_quoted || string->length == 0)) {
        return error_set(reader->error, "truncated: the XPM ends early; save or copy it again");
    }
    return character == end || character == EOF ||
           error_set(reader->error, "damaged XPM: line %d: a quote is not closed", reader->line);
}

/* The kinds without quotes begin with a line such as "! XPM2". */
static void read_signature(struct reader *reader) {
    int character;
    do {
        character = getc_unlocked(reader->stream);
        reader->line += character == '\n';
    } while (character != EOF && (character <= ' ' || character > '~'));
    ungetc(character, reader->stream);
    reader->is_quoted = character != '!';
    if (!reader->is_quoted) {
        skip_comment(reader, '/');
    }
}

/* What may follow the four numbers, such as a cursor's hot spot, does not matter here. */
static bool read_header(struct reader *reader) {
    struct span header;
    if (!take_string(reader, &header)) {
        return false;
    }
    if (!span_to_int(span_take_word(&header, ""), &reader->width) ||
        !span_to_int(span_take_word(&header, ""), &reader->height) ||
        !span_to_int(span_take_word(&header, ""), &reader->colour_count) ||
        !span_to_int(span_take_word(&header, ""), &reader->code_length) ||
        reader->colour_count == 0 || reader->code_length == 0) {
        return error_set(reader->error,
                         "damaged XPM: line %d: expected its width, height, number of colours and "
                         "characters a pixel",
                         reader->line);
    }
    if (reader->code_length > MAX_CODE_LENGTH || reader->colour_count > MAX_COLOURS) {
        return error_set(reader->error,
                         "the XPM is over the limit of %d characters a pixel or %d colours; export "
                         "it as PNG",
                         MAX_CODE_LENGTH, MAX_COLOURS);
    }
    return bitmap_check_size(reader->width, reader->height, reader->error);
}

static uint32_t code_of(const char *characters, int length) {
    uint32_t code = 0;
    for (int i = 0; i < length; i++) {
        code = code << 8 | (unsigned char)characters[i];
    }
    return code;
}

static int compare_codes(const void *first, const void *second) {
    const struct palette_entry *a = first, *b = second;
    return (a->code > b->code) - (a->code < b->code);
}

static bool read_palette(struct reader *reader) {
    reader->palette = calloc(reader->colour_count, sizeof *reader->palette);
    if (reader->palette == NULL) {
        return error_set(reader->error, "out of memory");
    }
    for (int i = 0; i < reader->colour_count; i++) {
        struct span string;
        if (!take_string(reader, &string)) {
            return false;
        }
        struct span code = span_take(&string, int_min(reader->code_length, string.length));
        uint32_t rgb = 0;
        if (!xpm_read_colour(string, &rgb, reader->error)) {
            return error_prefix(reader->error, "damaged XPM: line %d", reader->line);
        }
        reader->palette[i] = (struct palette_entry){
            code_of(code.text, code.length),
            texel_from_rgb(rgb) | (rgb == COLOUR_KEY_DEFAULT ? TEXEL_TRANSPARENT : 0)};
    }
    qsort(reader->palette, reader->colour_count, sizeof *reader->palette, compare_codes);
    return true;
}

static const struct palette_entry *find_entry(struct reader *reader, uint32_t code) {
    const struct palette_entry **recent = &reader->recent[code % RECENT_COUNT];
    if (*recent == NULL || (*recent)->code != code) {
        *recent = bsearch(&(struct palette_entry){.code = code}, reader->palette,
                          reader->colour_count, sizeof *reader->palette, compare_codes);
    }
    return *recent;
}

/* As in X11, a row may be longer than it need be. */
static bool read_row(struct reader *reader, uint16_t *texels) {
    struct span row;
    if (!take_string(reader, &row)) {
        return false;
    }
    if (row.length < reader->width * reader->code_length) {
        return error_set(reader->error,
                         "damaged XPM: line %d: this row has %d pixels, but the width is %d",
                         reader->line, row.length / reader->code_length, reader->width);
    }
    const char *pixel = row.text;
    for (int x = 0; x < reader->width; x++, pixel += reader->code_length) {
        const struct palette_entry *entry = find_entry(reader, code_of(pixel, reader->code_length));
        if (entry == NULL) {
            return error_set(reader->error, "damaged XPM: line %d: '%.*s' is not among its colours",
                             reader->line, reader->code_length, pixel);
        }
        texels[x] = entry->texel;
    }
    return true;
}

static bool read_pixels(struct reader *reader, struct bitmap *bitmap) {
    bool is_read = read_palette(reader) &&
                   bitmap_allocate(bitmap, reader->width, reader->height, reader->error);
    for (int y = 0; is_read && y < reader->height; y++) {
        is_read = read_row(reader, bitmap->storage + (ptrdiff_t)y * reader->width);
    }
    return is_read;
}

bool xpm_read(struct bitmap *bitmap, FILE *stream, bool decode, struct error *error) {
    struct reader reader = {.stream = stream, .error = error, .line = 1};
    read_signature(&reader);
    bool is_read = read_header(&reader);
    *bitmap = (struct bitmap){.image = {.width = reader.width, .height = reader.height}};
    is_read = is_read && (!decode || read_pixels(&reader, bitmap));
    free(reader.palette);
    if (!is_read) {
        bitmap_destroy(bitmap);
    }
    return is_read;
}
