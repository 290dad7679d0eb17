#include "editor/text/cell_writer.h"

#include "editor/target.h"
#include "editor/text/cell_plan.h"
#include "editor/text/legend_plan.h"

#include <stdlib.h>

struct writer {
    struct cell_plan plan;
    struct legend_plan legend;
    struct planned_cell cells[];
};

static bool measure(struct cell_plan *plan, const struct cell_change *changes, int count,
                    struct error *error) {
    int left = changes->x, top = changes->y, right = left, bottom = top;
    for (int i = 0; i < count; i++) {
        left = int_min(left, changes[i].x);
        top = int_min(top, changes[i].y);
        right = int_max(right, changes[i].x);
        bottom = int_max(bottom, changes[i].y);
    }
    plan->bounds = (struct rect){left, top, right - left + 1, bottom - top + 1};
    plan->shift = (struct shift){int_max(-left, 0), int_max(-top, 0)};
    const struct rows *map = &plan->outline->map;
    for (int y = 0; y < map->count; y++) {
        struct span row = map->lines[y];
        right = int_max(right, span_take_line(&row).length - 1);
    }
    return (right + plan->shift.x < MAX_MAP_SIDE &&
            int_max(bottom, map->count - 1) + plan->shift.y < MAX_MAP_SIDE) ||
           error_set(error, "the map would pass the limit of %dx%d cells", MAX_MAP_SIDE,
                     MAX_MAP_SIDE);
}

static void drop_places(struct writer *writer) {
    const struct cell_plan *plan = &writer->plan;
    for (int i = 0; i < plan->outline->place_count; i++) {
        const struct place_line *place = &plan->outline->places[i];
        struct rect area = place->area;
        bool is_dropped = true;
        for (int cell = 0; is_dropped && cell < area_size(area); cell++) {
            is_dropped = cell_plan_at(plan, area_x(area, cell), area_y(area, cell));
        }
        plan->is_dropped[i] = is_dropped;
        if (is_dropped && description_has(&place->description, ATTRIBUTE_LIKE)) {
            writer->legend.glyphs[(int)place->description.values[ATTRIBUTE_LIKE][0]].uses--;
        }
    }
}

/* By a line that stays, because it is about other cells too. */
static bool is_covered(const struct cell_plan *plan, int x, int y) {
    for (int i = 0; i < plan->outline->place_count; i++) {
        if (!plan->is_dropped[i] && rect_contains(plan->outline->places[i].area, x, y)) {
            return true;
        }
    }
    return false;
}

/* What [things] puts in a cell stays there, unless it is the thing that changes. */
static void settle_layer(const struct outline *outline, int x, int y, struct planned_cell *cell) {
    unsigned char glyph = rows_at(&outline->things, x, y);
    if (!outline_places_something(outline, glyph)) {
        return;
    }
    struct description before = outline_cell(outline, x, y, NULL).description;
    attribute_set added = outline_add_layer(outline, x, y, &before);
    attribute_set watched = added;
    bool has_thing = (added & ATTRIBUTE_BIT(ATTRIBUTE_THING)) != 0;
    if (has_thing) {
        watched |= ATTRIBUTES_OF_THING | ATTRIBUTES_OF_LIGHT | ATTRIBUTES_OF_CONTROL |
                   ATTRIBUTE_BIT(ATTRIBUTE_TAG);
    }
    cell->leaves_layer = glyph == rows_at(&outline->map, x, y) ||
                         description_shape(&cell->wanted) != CELL_OPEN ||
                         (description_differences(&before, &cell->wanted) & watched) != 0;
    if (!cell->leaves_layer) {
        description_remove(&cell->wanted, added);
        cell->wanted.contents_tag = has_thing ? NULL : cell->wanted.contents_tag;
    }
}

/* A line holds one tag, so that of the contents may have to wait for a line of its own. */
static void set_line(struct planned_cell *cell, struct description line,
                     struct string_pool *strings) {
    if (!description_has(&line, ATTRIBUTE_TAG) && !description_has(&line, ATTRIBUTE_LIKE)) {
        line.values[ATTRIBUTE_TAG] = cell->wanted.contents_tag;
        cell->wanted.contents_tag = NULL;
    }
    cell->line = description_text(&line, strings);
}

static void use_glyph(struct writer *writer, struct planned_cell *cell, unsigned char glyph,
                      bool is_by_like) {
    struct string_pool *strings = writer->plan.strings;
    struct description line = {0};
    line_between(&writer->legend.glyphs[glyph].written, &cell->wanted, strings, &line);
    writer->legend.glyphs[glyph].uses++;
    if (is_by_like) {
        line.values[ATTRIBUTE_LIKE] = pool_format(strings, "%c", glyph);
    } else {
        cell->glyph = glyph;
    }
    set_line(cell, line, strings);
}

/* A covered cell keeps its glyph, since the lines that stay may make no sense over another. */
static void use_what_there_is(struct writer *writer, int x, int y, struct planned_cell *cell) {
    const struct cell_plan *plan = &writer->plan;
    unsigned char drawn = rows_at(&plan->outline->map, x, y);
    if (is_covered(plan, x, y)) {
        struct written base = outline_cell(plan->outline, x, y, plan->is_dropped);
        struct description line;
        cell->glyph = drawn;
        if (!cell->wanted.is_outside && line_between(&base, &cell->wanted, plan->strings, &line)) {
            set_line(cell, line, plan->strings);
            return;
        }
    } else {
        writer->legend.glyphs[drawn].uses--;
    }
    if (cell->wanted.is_outside) {
        cell->line = cell->glyph == 0 ? "" : NULL;
        cell->glyph = ' ';
        return;
    }
    unsigned char glyph = legend_plan_find(&writer->legend, &cell->wanted, true, drawn);
    if (glyph != 0) {
        use_glyph(writer, cell, glyph, cell->glyph != 0);
    }
}

static bool use_new_glyph(struct writer *writer, struct planned_cell *cell, struct error *error) {
    struct legend_plan *legend = &writer->legend;
    if (cell->wanted.is_outside) {
        return error_set(error, "a rectangle in [places] covers this cell, so it cannot be erased");
    }
    unsigned char glyph = legend_plan_find(legend, &cell->wanted, true, 0);
    glyph = glyph != 0 ? glyph : legend_plan_add(legend, &cell->wanted);
    glyph = glyph != 0 ? glyph : legend_plan_find(legend, &cell->wanted, false, 0);
    if (glyph == 0) {
        return error_set(error, "every glyph is taken, and none is plain enough to build on");
    }
    use_glyph(writer, cell, glyph, cell->glyph != 0);
    return true;
}

static bool write_all(struct writer *writer, const struct cell_change *changes, int count,
                      struct patch *patch, struct error *error) {
    struct cell_plan *plan = &writer->plan;
    for (int i = 0; i < count; i++) {
        int x = changes[i].x - plan->bounds.x, y = changes[i].y - plan->bounds.y;
        plan->grid[y * plan->bounds.width + x] = &writer->cells[i];
        writer->cells[i].wanted = changes[i].description;
    }
    legend_plan_begin(&writer->legend, plan->outline, plan->strings);
    drop_places(writer);
    /* Only after this is it known which glyphs are free to be defined anew. */
    for (int i = 0; i < count; i++) {
        settle_layer(plan->outline, changes[i].x, changes[i].y, &writer->cells[i]);
        use_what_there_is(writer, changes[i].x, changes[i].y, &writer->cells[i]);
    }
    for (int i = 0; i < count; i++) {
        if (writer->cells[i].line == NULL && !use_new_glyph(writer, &writer->cells[i], error)) {
            return false;
        }
    }
    legend_plan_write(&writer->legend, patch);
    if (!cell_plan_write_rows(plan, patch)) {
        return error_set(error, "the map's first row cannot be left empty");
    }
    cell_plan_write_places(plan, patch);
    return true;
}

bool cells_write(const struct outline *outline, struct string_pool *strings,
                 const struct cell_change *changes, int count, struct patch *patch,
                 struct shift *shift, struct error *error) {
    struct cell_plan plan = {.outline = outline, .strings = strings};
    if (!measure(&plan, changes, count, error)) {
        return false;
    }
    *shift = plan.shift;
    plan.grid =
        calloc((size_t)plan.bounds.width * plan.bounds.height, sizeof(struct planned_cell *));
    plan.is_dropped = calloc(outline->place_count + 1, sizeof *plan.is_dropped);
    struct writer *writer = calloc(1, sizeof *writer + count * sizeof *writer->cells);
    bool is_written = false;
    if (writer != NULL && plan.grid != NULL && plan.is_dropped != NULL) {
        writer->plan = plan;
        is_written = write_all(writer, changes, count, patch, error);
    } else {
        error_set(error, "out of memory");
    }
    free(writer);
    free(plan.grid);
    free(plan.is_dropped);
    return is_written;
}
