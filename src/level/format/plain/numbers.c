#include "level/format/plain/numbers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Marks a 0 until it is known whether there is a -1, which would make it a wall. */
    DIGIT_ZERO = PLAIN_WALL_COLOURS + 1,
    TILE_NUMBER_MASK = 0x0fffffff, /* Tiled says in the other bits how a tile is turned. */
};

struct reader {
    struct number_grid *grid;
    struct report *report;
    int x; /* in the row after the last whole one */
    bool has_minus_one;
};

static bool starts_with(struct span span, const char *text) {
    return (size_t)span.length >= strlen(text) && memcmp(span.text, text, strlen(text)) == 0;
}

static bool is_one_of(struct span token, const char *characters) {
    return token.length == 1 && span_has_only(token, characters);
}

static bool to_number(struct span span, int64_t *number) {
    char text[24] = "";
    if (!starts_with(span, "0x") || span.length >= (int)sizeof text) {
        return span_to_integer(span, number);
    }
    memcpy(text, span.text, span.length);
    char *end = NULL;
    *number = strtoll(text, &end, 16);
    return end == text + span.length;
}

static bool add_cell(struct reader *reader, struct span value) {
    struct number_grid *grid = reader->grid;
    int64_t number = -1; /* A spreadsheet leaves a cell blank. */
    if (value.length > 0 &&
        (!to_number(value, &number) || (number < -1 && number >= -TILE_NUMBER_MASK))) {
        return report_error(reader->report, value.position,
                            "'%.*s' is not a cell; write a whole number, from -1 up",
                            SPAN_SHOWN(value));
    }
    if (reader->x == MAX_MAP_SIDE || grid->height == MAX_MAP_SIDE) {
        return report_map_too_large(reader->report, value.position, reader->x == MAX_MAP_SIDE);
    }
    reader->has_minus_one |= number == -1 && value.length > 0;
    int tile = (int)(number & TILE_NUMBER_MASK);
    grid->row_lines[grid->height] = value.position.line;
    grid->digits[grid->height][reader->x++] = number == -1 ? 0
                                              : tile == 0  ? DIGIT_ZERO
                                                           : (tile - 1) % PLAIN_WALL_COLOURS + 1;
    return true;
}

static void end_row(struct reader *reader) {
    reader->grid->width = int_max(reader->grid->width, reader->x);
    reader->grid->height += reader->x > 0;
    reader->x = 0;
}

static int count_words(struct span line, bool *has_empty_cell) {
    int count = 0;
    for (struct span word; (word = span_take_word(&line, "")).length > 0; count++) {
        *has_empty_cell |= span_is(word, "0") || span_is(word, "-1");
    }
    return count;
}

/* In rows of digits a space is an empty cell, so blanks part numbers only where every row has as
 * many, and one of them is the empty cell. */
static bool is_parted_by_blanks(struct span file) {
    bool has_empty_cell = false;
    int width = count_words(span_take_statement(&file), &has_empty_cell);
    for (struct span line; width >= 3 && (line = span_take_statement(&file)).length > 0;) {
        if (count_words(line, &has_empty_cell) != width) {
            return false;
        }
    }
    return width >= 3 && has_empty_cell;
}

bool numbers_are_table(struct span file) {
    struct span rest = file;
    struct span first = span_take_statement(&rest);
    if (first.length == 0 || !span_has_only(first, "0123456789-.,;\" \t")) {
        return false;
    }
    return !span_has_only(first, "0123456789-.\" \t") || is_parted_by_blanks(file);
}

/* Spreadsheets pad a table with rows of bare commas, which count for nothing. */
static bool read_table(struct reader *reader, struct span file) {
    for (struct span line; (line = span_take_statement(&file)).length > 0; end_row(reader)) {
        while (line.length > 0 &&
               span_has_only((struct span){line.text + line.length - 1, 1, {0}}, ",; \t")) {
            line.length--;
        }
        while (line.length > 0) {
            if (!add_cell(reader, span_unquote(span_take_word(&line, ",;")))) {
                return false;
            }
            if (!span_take_character(&line, ',')) {
                span_take_character(&line, ';');
            }
        }
    }
    return true;
}

/* Takes one character, or one line ending. */
static void advance(struct span *rest) {
    if (rest->text[0] == '\n' || rest->text[0] == '\r') {
        span_take_whole_line(rest);
    } else {
        span_take(rest, 1);
    }
}

static void skip_blanks_and_comments(struct span *rest) {
    while (rest->length > 0) {
        if (starts_with(*rest, "//") || rest->text[0] == '#') {
            span_take_whole_line(rest);
        } else if (starts_with(*rest, "/*")) {
            for (span_take(rest, 2); rest->length > 0 && !starts_with(*rest, "*/");) {
                advance(rest);
            }
            span_take(rest, int_min(rest->length, 2));
        } else if (isspace((unsigned char)rest->text[0])) {
            advance(rest);
        } else {
            return;
        }
    }
}

static bool is_in_word(char character) {
    return isalnum((unsigned char)character) || character == '-' || character == '.' ||
           character == '_';
}

/* A word, a number or one other character; empty at the end. */
static struct span take_token(struct span *rest) {
    skip_blanks_and_comments(rest);
    int length = 0;
    while (length < rest->length && is_in_word(rest->text[length])) {
        length++;
    }
    return span_take(rest, int_max(length, rest->length > 0));
}

/* Leaves `rest` after the opening bracket of the first array that has more than one row: of
 * brackets, or else of lines. A program may well have a short list or two before its map. */
static bool find_array(struct span *rest) {
    struct span previous = span_of("="); /* The file may be just the brackets. */
    for (struct span token; (token = take_token(rest)).length > 0; previous = token) {
        if (!is_one_of(previous, "=") || !is_one_of(token, "{[")) {
            continue;
        }
        struct span ahead = *rest;
        struct span first = take_token(&ahead);
        bool has_rows = is_one_of(first, "{[");
        first = has_rows ? take_token(&ahead) : first;
        int64_t number = 0;
        struct span next = first;
        while (!has_rows && (is_one_of(next, ",") || to_number(next, &number))) {
            has_rows = next.position.line != first.position.line;
            next = take_token(&ahead);
        }
        if (has_rows && to_number(first, &number)) {
            return true;
        }
    }
    return false;
}

bool numbers_are_array(struct span file) {
    return find_array(&file);
}

/* Without inner brackets, only the lines show the width. */
static bool end_flat_row(struct reader *reader) {
    const struct number_grid *grid = reader->grid;
    if (reader->x > 0 && grid->height > 0 && reader->x != grid->width) {
        return report_error(reader->report,
                            (struct file_position){grid->row_lines[grid->height], 1},
                            "this line has %d cells, but the first has %d; put each row on a line "
                            "of its own",
                            reader->x, grid->width);
    }
    end_row(reader);
    return true;
}

static bool read_array(struct reader *reader, struct span rest) {
    int depth = 1;
    for (int line = 0; depth > 0;) {
        struct span token = take_token(&rest);
        if (token.length == 0) {
            return report_error(reader->report, token.position,
                                "the file ends inside the array; close it with a bracket");
        }
        if (is_one_of(token, ",")) {
            continue;
        }
        bool closes = is_one_of(token, "}]");
        if (depth == 1 && (closes || token.position.line != line) && !end_flat_row(reader)) {
            return false;
        }
        line = token.position.line;
        if (closes || (depth == 1 && is_one_of(token, "{["))) {
            depth += closes ? -1 : 1;
            end_row(reader);
        } else if (!add_cell(reader, token)) {
            return false;
        }
    }
    return true;
}

bool numbers_read(struct number_grid *grid, struct span file, struct report *report) {
    struct reader reader = {.grid = grid, .report = report};
    bool is_read = numbers_are_table(file) ? read_table(&reader, file)
                                           : find_array(&file) && read_array(&reader, file);
    for (int y = 0; y < grid->height; y++) {
        for (uint8_t *digit = grid->digits[y]; digit < grid->digits[y] + grid->width; digit++) {
            if (*digit == DIGIT_ZERO) {
                *digit = reader.has_minus_one ? PLAIN_WALL_COLOURS : 0;
            }
        }
    }
    return is_read && (grid->height > 0 ||
                       report_error(report, file.position, "there are no numbers in this table"));
}
