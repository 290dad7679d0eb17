/* The plain grid: a width, a height, then rows of digits. */
#include "level/format/formats.h"

#include <limits.h>

#define SIZE_ADVICE "a plain grid's first two lines are its width and height, not rows"

enum {
    GROUND_RGB = 0x785028,
    SKY_RGB = 0x5890e8,
    START_X = 3,
    START_Y = 3,
};

/* For 1 to 9: green, grey, blue, red, yellow, purple, cyan, orange and white. */
static const uint32_t wall_colours[] = {0x20b020, 0x909090, 0x2030d0, 0xd02020, 0xe0d020,
                                        0xa030c0, 0x20c0c0, 0xf08018, 0xf0f0f0};

bool plain_is_first_line(struct span line) {
    return line.length > 0 && span_has_only(line, "0123456789 \t-");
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

/* `kinds` is by digit, with GRID_EDGE for a wall that has not been met yet. */
static void read_row(struct builder *builder, struct span row, int y, kind_id kinds[10]) {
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
        if (digit > 0 && kinds[digit] == GRID_EDGE) {
            struct file_position position = span_position_at(row, x);
            struct cell_kind wall =
                cell_kind_wall(builder_colour(builder, wall_colours[digit - 1], position));
            kinds[digit] = builder_kind(builder, &wall, position);
        }
        *grid_cell(grid, x, y) = kinds[digit];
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

/* A grid three or four cells wide that lacks its size still reads as a large, nearly empty one. */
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

void plain_read(struct builder *builder, struct span file) {
    int width = 0;
    int height = 0;
    struct span whole = file;
    if (!read_side(builder, &file, "width", &width) ||
        !read_side(builder, &file, "height", &height)) {
        return;
    }
    if (is_all_rows(whole)) {
        report_note(builder->report, (struct file_position){1, 1},
                    "this is read as %dx%d cells; " SIZE_ADVICE, width, height);
    }
    builder->level->sky.rgb = SKY_RGB;
    texture_id ground = builder_colour(builder, GROUND_RGB, file.position);
    if (!builder_create_grid(builder, width, height, ground)) {
        return;
    }
    struct cell_kind empty = cell_kind_open(ground, TEXTURE_SKY);
    kind_id kinds[10] = {builder_kind(builder, &empty, file.position)};
    skip_surplus_blank_lines(&file, height);
    for (int y = 0; y < height; y++) {
        read_row(builder, span_take_line(&file), y, kinds);
    }
    struct span extra = span_take_statement(&file);
    if (extra.length > 0) {
        report_error(builder->report, extra.position,
                     "this is past the last row, as the height is given as %d", height);
    }
    choose_start(builder, kinds[0]);
}
