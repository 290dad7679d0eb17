#include "editor/text/cell_plan.h"

#include "ui/draw/box.h"

static char glyph_after(const struct cell_plan *plan, const struct rows *rows, int x, int y) {
    const struct planned_cell *cell = cell_plan_at(plan, x, y);
    if (cell != NULL && rows == &plan->outline->map) {
        return (char)cell->glyph;
    }
    if (cell != NULL && cell->leaves_layer) {
        return outline_places_something(plan->outline, '.') ? ' ' : '.';
    }
    return (char)rows_at(rows, x, y);
}

static struct span without_trailing_blanks(struct span line) {
    return span_take_line(&line);
}

/* `text` has room for the widest row. */
static void draw_row(const struct cell_plan *plan, const struct rows *rows, int y, char *text) {
    bool is_old = y >= 0 && y < rows->count;
    int end = int_max(is_old ? without_trailing_blanks(rows->lines[y]).length : 0,
                      plan->bounds.x + plan->bounds.width);
    int length = 0;
    for (int x = -plan->shift.x, column = 0; x < end && column < MAX_MAP_SIDE; x++, column++) {
        text[column] = glyph_after(plan, rows, x, y);
        length = text[column] != ' ' ? column + 1 : length;
    }
    if (length == 0 && !is_old && rows == &plan->outline->things) {
        text[length++] = '.'; /* or it would not count as a row */
    }
    text[length] = '\0';
}

static bool write_rows(const struct cell_plan *plan, const struct rows *rows, struct patch *patch) {
    const struct outline *outline = plan->outline;
    int end = int_max(rows->count, plan->bounds.y + plan->bounds.height);
    for (int y = -plan->shift.y; y < end; y++) {
        char text[MAX_MAP_SIDE + 1];
        draw_row(plan, rows, y, text);
        if (y == -plan->shift.y && text[0] == '\0') {
            return false;
        }
        if (y < 0) {
            struct span start = {.text = rows->lines[0].text};
            outline_replace(outline, patch, start, text);
            outline_replace(outline, patch, start, outline->newline);
        } else if (y < rows->count) {
            outline_replace(outline, patch, without_trailing_blanks(rows->lines[y]), text);
        } else {
            outline_add_line(outline, patch, rows->lines[rows->count - 1], text);
        }
    }
    return true;
}

bool cell_plan_write_rows(const struct cell_plan *plan, struct patch *patch) {
    const struct outline *outline = plan->outline;
    return write_rows(plan, &outline->map, patch) &&
           (outline->things.count == 0 || write_rows(plan, &outline->things, patch));
}

static const char *area_text(const struct cell_plan *plan, struct rect area) {
    int x = area.x + plan->shift.x, y = area.y + plan->shift.y;
    return area.width * area.height == 1 ? pool_format(plan->strings, "%d,%d", x, y)
                                         : pool_format(plan->strings, "%d,%d..%d,%d", x, y,
                                                       x + area.width - 1, y + area.height - 1);
}

static bool all_have_line(const struct cell_plan *plan, struct rect area, const char *line) {
    for (int i = 0; i < area.width * area.height; i++) {
        const struct planned_cell *cell =
            cell_plan_at(plan, area.x + i % area.width, area.y + i / area.width);
        if (cell == NULL || !value_is(cell->line, line)) {
            return false;
        }
    }
    return true;
}

static void use_up_lines(struct cell_plan *plan, struct rect area) {
    for (int i = 0; i < area.width * area.height; i++) {
        cell_plan_at(plan, area.x + i % area.width, area.y + i / area.width)->line = "";
    }
}

static bool is_overridden(const struct cell_plan *plan, int index) {
    const struct place_line *places = plan->outline->places;
    for (int i = index + 1; i < plan->outline->place_count; i++) {
        if (!plan->is_dropped[i] &&
            !box_is_empty(box_intersect(places[i].area, places[index].area))) {
            return true;
        }
    }
    return false;
}

/* An old line stays where it is, under its comment, if its cells still agree. */
static void rewrite_place(struct cell_plan *plan, int index, struct patch *patch) {
    const struct outline *outline = plan->outline;
    const struct place_line *place = &outline->places[index];
    if (plan->is_dropped[index]) {
        const char *line = cell_plan_at(plan, place->area.x, place->area.y)->line;
        if (line[0] == '\0' || !all_have_line(plan, place->area, line) ||
            is_overridden(plan, index)) {
            outline_remove_line(outline, patch, place->line);
            return;
        }
        use_up_lines(plan, place->area);
        if (!value_is(line, description_text(&place->description, plan->strings))) {
            struct span rest = place->line;
            span_take(&rest, (int)(place->area_text.text - rest.text) + place->area_text.length);
            outline_replace(outline, patch, rest, pool_format(plan->strings, " %s", line));
        }
    }
    if (plan->shift.x != 0 || plan->shift.y != 0) {
        outline_replace(outline, patch, place->area_text, area_text(plan, place->area));
    }
}

static struct rect widest_area(const struct cell_plan *plan, int x, int y, const char *line) {
    struct rect area = {x, y, 1, 1};
    while (all_have_line(plan, (struct rect){x + area.width, y, 1, 1}, line)) {
        area.width++;
    }
    while (all_have_line(plan, (struct rect){x, y + area.height, area.width, 1}, line)) {
        area.height++;
    }
    return area;
}

/* `last` is the last old line of [places], once it has been looked for. */
static void add_place(const struct cell_plan *plan, struct patch *patch, struct span *last,
                      struct rect area, const char *line) {
    *last = last->text != NULL ? *last : outline_open_part(plan->outline, patch, PART_PLACES);
    outline_add_line(plan->outline, patch, *last,
                     pool_format(plan->strings, "%s %s", area_text(plan, area), line));
}

void cell_plan_write_places(struct cell_plan *plan, struct patch *patch) {
    const struct outline *outline = plan->outline;
    for (int i = 0; i < outline->place_count; i++) {
        rewrite_place(plan, i, patch);
    }
    struct span last = {0};
    struct rect bounds = plan->bounds;
    for (int i = 0; i < bounds.width * bounds.height; i++) {
        const char *line = plan->grid[i] != NULL ? plan->grid[i]->line : "";
        int x = bounds.x + i % bounds.width, y = bounds.y + i / bounds.width;
        if (line[0] != '\0') {
            struct rect area = widest_area(plan, x, y, line);
            use_up_lines(plan, area);
            add_place(plan, patch, &last, area, line);
        }
        if (plan->grid[i] != NULL && plan->grid[i]->wanted.contents_tag != NULL) {
            add_place(plan, patch, &last, (struct rect){x, y, 1, 1},
                      pool_format(plan->strings, "tag=%s", plan->grid[i]->wanted.contents_tag));
        }
    }
}
