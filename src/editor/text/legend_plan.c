#include "editor/text/legend_plan.h"

#include <limits.h>

static void count_rows(struct legend_plan *plan, const struct rows *rows) {
    for (int y = 0; y < rows->count; y++) {
        for (int x = 0; x < rows->lines[y].length; x++) {
            plan->glyphs[rows_at(rows, x, y) % GLYPH_LIMIT].uses++;
        }
    }
}

void legend_plan_begin(struct legend_plan *plan, const struct outline *outline,
                       struct string_pool *strings) {
    *plan = (struct legend_plan){.outline = outline, .strings = strings};
    count_rows(plan, &outline->map);
    count_rows(plan, &outline->things);
    for (int i = 0; i < outline->place_count; i++) {
        const char *like = outline->places[i].description.values[ATTRIBUTE_LIKE];
        plan->glyphs[like != NULL ? like[0] : 0].uses++;
    }
    for (int i = 0; i < GLYPH_LIMIT; i++) {
        plan->glyphs[outline->glyphs[i].like].uses++;
    }
    for (int i = 0; i < GLYPH_LIMIT; i++) {
        struct planned_glyph *glyph = &plan->glyphs[i];
        glyph->is_defined = outline->glyphs[i].line.text != NULL;
        glyph->was_in_use = glyph->uses > 0;
        glyph->written = outline->glyphs[i].written;
        glyph->tidy = glyph->written.description;
        description_tidy(&glyph->tidy, strings);
    }
}

bool line_between(const struct written *base, const struct description *wanted,
                  struct string_pool *strings, struct description *line) {
    enum cell_shape shape = description_shape(wanted);
    /* A second tag may go only to the contents, and leave the cell its first. */
    const char *tag = base->description.values[ATTRIBUTE_TAG];
    if (tag != NULL && !value_is(tag, wanted->values[ATTRIBUTE_TAG])) {
        return false;
    }
    if (base->shape == CELL_OUTSIDE || (shape == CELL_OPEN && base->shape != CELL_OPEN) ||
        (base->fits_in && !description_fits_in(wanted))) {
        return false;
    }
    *line = (struct description){0};
    attribute_set differences =
        description_differences(&base->description, wanted) & ~description_without_effect(wanted);
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        if ((differences & ATTRIBUTE_BIT(i)) == 0 ||
            ((ATTRIBUTES_OF_SHAPE & ATTRIBUTE_BIT(i)) != 0 && !description_has(wanted, i))) {
            continue;
        }
        const char *value = description_value(wanted, strings, i);
        if (value == NULL) {
            return false;
        }
        line->values[i] = value_is(value, base->description.values[i]) ? NULL : value;
    }
    /* Such a line would bring its own pad. */
    if (description_has(line, ATTRIBUTE_EXIT) || description_has(line, ATTRIBUTE_TELEPORT)) {
        line->values[ATTRIBUTE_FLOOR] = wanted->values[ATTRIBUTE_FLOOR];
    }
    return true;
}

static bool has_structure_of(const struct planned_glyph *glyph, const struct description *wanted) {
    attribute_set structure = description_structure(wanted);
    return (description_differences(&glyph->tidy, wanted) & structure) == 0;
}

unsigned char legend_plan_find(const struct legend_plan *plan, const struct description *wanted,
                               bool is_exact, unsigned char preferred) {
    unsigned char best = 0;
    int least = INT_MAX;
    for (int i = '!'; i < GLYPH_LIMIT; i++) {
        const struct planned_glyph *glyph = &plan->glyphs[i];
        struct description line;
        if (!glyph->is_defined || description_has(&glyph->tidy, ATTRIBUTE_START) ||
            (is_exact && !has_structure_of(glyph, wanted)) ||
            !line_between(&glyph->written, wanted, plan->strings, &line)) {
            continue;
        }
        bool is_alike = glyph->written.shape == description_shape(wanted) &&
                        glyph->written.fits_in == description_fits_in(wanted);
        int cost = 2 * __builtin_popcountll(description_given(&line)) + (i != preferred) +
                   (is_alike ? 0 : 2 * ATTRIBUTE_COUNT);
        if (cost < least) {
            least = cost;
            best = (unsigned char)i;
        }
    }
    return best;
}

static bool has_fallen_out_of_use(const struct legend_plan *plan, int glyph) {
    return plan->outline->glyphs[glyph].is_own && plan->glyphs[glyph].was_in_use &&
           plan->glyphs[glyph].uses == 0;
}

/* A glyph that looks like its cell keeps the map easy to read. */
static unsigned char choose_glyph(const struct legend_plan *plan, enum cell_shape shape) {
    for (int i = '!'; i <= '~'; i++) {
        if (has_fallen_out_of_use(plan, i) && plan->glyphs[i].written.shape == shape) {
            return (unsigned char)i;
        }
    }
    const char *fitting = shape == CELL_WALL   ? "#%&WHMNXBKZ"
                          : shape == CELL_OPEN ? ".,:_-~'`^123456789abcdefghijklmnopqrstuvwxyz"
                                               : "D+|=G";
    for (; *fitting != '\0'; fitting++) {
        if (!plan->glyphs[(int)*fitting].is_defined && plan->glyphs[(int)*fitting].uses == 0) {
            return *fitting;
        }
    }
    for (int i = '~'; i > ' '; i--) {
        if (i != ';' && i != '[' &&
            (!plan->glyphs[i].is_defined || has_fallen_out_of_use(plan, i))) {
            return (unsigned char)i;
        }
    }
    return 0;
}

unsigned char legend_plan_add(struct legend_plan *plan, const struct description *wanted) {
    struct description structure = *wanted;
    description_remove(&structure, ~description_structure(wanted));
    enum cell_shape shape = description_shape(&structure);
    unsigned char chosen = choose_glyph(plan, shape);
    if (chosen != 0) {
        struct planned_glyph *glyph = &plan->glyphs[chosen];
        glyph->written = (struct written){structure, shape, description_fits_in(&structure)};
        glyph->tidy = structure;
        glyph->is_defined = glyph->is_rewritten = true;
    }
    return chosen;
}

void legend_plan_write(const struct legend_plan *plan, struct patch *patch) {
    const struct outline *outline = plan->outline;
    bool has_comment = outline->own_glyphs_comment.text != NULL;
    int own_count = 0, removed_count = 0;
    for (int i = '!'; i < GLYPH_LIMIT; i++) {
        const struct planned_glyph *glyph = &plan->glyphs[i];
        struct span old = outline->glyphs[i].line;
        if (has_fallen_out_of_use(plan, i)) {
            outline_remove_line(outline, patch, old);
            removed_count++;
            continue;
        }
        own_count += outline->glyphs[i].is_own || glyph->is_rewritten;
        if (!glyph->is_rewritten) {
            continue;
        }
        const char *line =
            pool_format(plan->strings, "%c %s", i, description_text(&glyph->tidy, plan->strings));
        if (old.text != NULL) {
            outline_replace(outline, patch, old, line);
            continue;
        }
        if (!has_comment) {
            outline_add_line(outline, patch, outline->last_lines[PART_LEGEND], OWN_GLYPHS_COMMENT);
            has_comment = true;
        }
        outline_add_line(outline, patch, outline->last_lines[PART_LEGEND], line);
    }
    if (removed_count > 0 && own_count == 0) {
        outline_remove_line(outline, patch, outline->own_glyphs_comment);
    }
}
