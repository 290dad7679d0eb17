#include "level/format/plain/plain.h"

#include "level/format/plain/numbers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define SIZE_ADVICE "the first two lines are taken as the width and height, not as rows"

enum {
    GROUND_RGB = 0x785028,
    SKY_RGB = 0x5890e8,
    START_X = 3,
    START_Y = 3,
    MAX_SIZE_DIGITS = 10, /* A longer line of digits is not even a mistaken size. */
};

/* For 1 to 9: green, grey, blue, red, yellow, purple, cyan, orange and white. */
static const uint32_t wall_colours[PLAIN_WALL_COLOURS] = {
    0x20b020, 0x909090, 0x2030d0, 0xd02020, 0xe0d020, 0xa030c0, 0x20c0c0, 0xf08018, 0xf0f0f0};

struct plain {
    struct builder *builder;
    kind_id kinds[PLAIN_WALL_COLOURS + 1]; /* by digit; GRID_EDGE for a wall not met yet */
};

static bool starts_with_digits(struct span file) {
    struct span line = span_take_statement(&file);
    return line.length > 0 && span_has_only(line, "0123456789 \t-");
}

bool plain_recognises(struct span file) {
    return starts_with_digits(file) || (memchr(file.text, '\0', file.length) == NULL &&
                                        (numbers_are_table(file) || numbers_are_array(file)));
}

static bool create_grid(struct plain *plain, int width, int height, struct file_position position) {
    struct builder *builder = plain->builder;
    builder->level->sky.rgb = SKY_RGB;
    texture_id ground = builder_colour(builder, GROUND_RGB, position);
    if (!builder_create_grid(builder, width, height, ground)) {
        return false;
    }
    struct cell_kind empty = cell_kind_open(ground, TEXTURE_SKY);
    plain->kinds[0] = builder_kind(builder, &empty, position);
    return true;
}

static void set_cell(struct plain *plain, int x, int y, int digit) {
    struct builder *builder = plain->builder;
    if (digit > 0 && plain->kinds[digit] == GRID_EDGE) {
        struct file_position position = level_cell_position(builder->level, x, y);
        struct cell_kind wall =
            cell_kind_wall(builder_colour(builder, wall_colours[digit - 1], position));
        plain->kinds[digit] = builder_kind(builder, &wall, position);
    }
    *grid_cell(&builder->level->grid, x, y) = plain->kinds[digit];
}

static bool read_side(struct builder *builder, struct span *rest, const char *name, int *side) {
    struct span line = span_take_statement(rest);
    if (!span_to_int(line, side) || *side == 0) {
        return report_error(builder->report, line.position,
                            "expected the map's %s: one whole number, 1 or more", name);
    }
    if (*side > MAX_MAP_SIDE) {
        return report_error(builder->report, line.position,
                            "a %s of %.*s is past the limit of %dx%d cells; " SIZE_ADVICE, name,
                            SPAN_SHOWN(line), MAX_MAP_SIDE, MAX_MAP_SIDE);
    }
    return true;
}

/* A blank line after the height is an empty row, unless the map would then be too tall. */
static void skip_surplus_blank_lines(struct span *rest, int height) {
    int surplus = -height;
    for (struct span scan = *rest; scan.length > 0;) {
        struct span line = span_take_line(&scan);
        if (line.length > 0) {
            surplus = line.position.line - rest->position.line + 1 - height;
        }
    }
    for (struct span next = *rest; surplus > 0 && span_take_line(&next).length == 0; surplus--) {
        *rest = next;
    }
}

static void read_row(struct plain *plain, struct span row, int y) {
    struct builder *builder = plain->builder;
    struct grid *grid = &builder->level->grid;
    builder->level->row_lines[y] = row.position.line;
    if (row.length > grid->width) {
        report_error(builder->report, span_position_at(row, grid->width),
                     "this row has %d cells, but the width is given as %d", row.length,
                     grid->width);
    }
    for (int x = 0; x < grid->width; x++) {
        int digit = x < row.length && row.text[x] != ' ' ? row.text[x] - '0' : 0;
        if (digit < 0 || digit > 9) {
            builder_report_glyph(builder, row, x, "a plain grid has only digits and spaces");
            digit = 0;
        }
        set_cell(plain, x, y, digit);
    }
}

static void choose_start(struct builder *builder, kind_id empty) {
    struct level *level = builder->level;
    int nearest = INT_MAX;
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            int distance = (x - START_X) * (x - START_X) + (y - START_Y) * (y - START_Y);
            if (distance < nearest && *grid_cell(&level->grid, x, y) == empty) {
                nearest = distance;
                level->start_x = x;
                level->start_y = y;
            }
        }
    }
    level->start_facing = WEST;
    if (nearest == INT_MAX) {
        report_error(builder->report, level_cell_position(level, 0, 0),
                     "there is no empty cell to start in; make one a space or 0");
    }
}

static bool is_all_rows(struct span file) {
    int length = span_take_statement(&file).length;
    int count = 1;
    for (struct span line; (line = span_take_statement(&file)).length > 0; count++) {
        if (line.length != length) {
            return false;
        }
    }
    return length >= 3 && count >= 3;
}

static bool is_solid(struct span line) {
    return span_has_only(line, "123456789");
}

static bool is_side(struct span line) {
    int side = 0;
    return span_to_int(line, &side) && side >= 1 && side <= MAX_MAP_SIDE;
}

/* Whether the first two lines are rows. A size that is mistaken or too large must not pass for
 * them, and one that is sound does only at the top of a walled room three cells wide. */
static bool lacks_size(struct span file) {
    struct span rest = file;
    struct span first = span_take_statement(&rest);
    struct span second = span_take_statement(&rest);
    struct span third = span_take_statement(&rest);
    struct span last = third;
    int count = 3;
    for (struct span line; (line = span_take_statement(&rest)).length > 0; count++) {
        last = line;
    }
    if (is_side(first) && is_side(second)) {
        return is_all_rows(file) && is_solid(first) && is_solid(last);
    }
    int width = 0, height = 0;
    struct span words = first;
    if (span_to_int(span_take_word(&words, ""), &width) && span_to_int(span_trim(words), &height) &&
        (width == count - 1 || height == count - 1)) {
        return false; /* a size on one line */
    }
    return third.length > 0 && first.length >= 3 &&
           (first.length > MAX_SIZE_DIGITS || (is_solid(first) && !is_solid(second)) ||
            (first.length == second.length && first.length == third.length));
}

static bool read_sized_rows(struct plain *plain, struct span file) {
    struct builder *builder = plain->builder;
    int width = 0;
    int height = 0;
    struct span whole = file;
    if (!read_side(builder, &file, "width", &width) ||
        !read_side(builder, &file, "height", &height) ||
        !create_grid(plain, width, height, file.position)) {
        return false;
    }
    if (is_all_rows(whole)) {
        report_note(builder->report, (struct file_position){1, 1},
                    "this is read as %dx%d cells; " SIZE_ADVICE, width, height);
    }
    skip_surplus_blank_lines(&file, height);
    for (int y = 0; y < height; y++) {
        read_row(plain, span_take_line(&file), y);
    }
    struct span extra = span_take_statement(&file);
    if (extra.length > 0) {
        report_error(builder->report, extra.position,
                     "this is past the last row, as the height is given as %d", height);
    }
    return true;
}

static bool read_bare_rows(struct plain *plain, struct span file) {
    struct map_lines rows = {0};
    while (file.length > 0) {
        struct span line = span_take_line(&file);
        if (!span_is_comment(line) && !builder_add_row(plain->builder, &rows, line)) {
            return false;
        }
    }
    if (!create_grid(plain, rows.width, rows.count, file.position)) {
        return false;
    }
    for (int y = 0; y < rows.count; y++) {
        read_row(plain, rows.lines[y], y);
    }
    return true;
}

static bool read_numbers(struct plain *plain, struct span file) {
    struct number_grid *numbers = calloc(1, sizeof *numbers);
    if (numbers == NULL) {
        return report_error(plain->builder->report, file.position, "out of memory");
    }
    bool is_read = numbers_read(numbers, file, plain->builder->report) &&
                   create_grid(plain, numbers->width, numbers->height, file.position);
    for (int y = 0; is_read && y < numbers->height; y++) {
        plain->builder->level->row_lines[y] = numbers->row_lines[y];
        for (int x = 0; x < numbers->width; x++) {
            set_cell(plain, x, y, numbers->digits[y][x]);
        }
    }
    free(numbers);
    return is_read;
}

void plain_read(struct builder *builder, struct span file) {
    struct plain plain = {.builder = builder};
    bool is_read = numbers_are_table(file) || !starts_with_digits(file) ? read_numbers(&plain, file)
                   : lacks_size(file) ? read_bare_rows(&plain, file)
                                      : read_sized_rows(&plain, file);
    if (is_read) {
        choose_start(builder, plain.kinds[0]);
    }
}
