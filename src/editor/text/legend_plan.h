/* The legend while cells are being rewritten: which glyph suits a cell, and which to add, redefine
 * or remove. */
#pragma once

#include "editor/text/outline.h"

struct planned_glyph {
    struct written written;
    struct description tidy;
    bool is_defined, is_rewritten;
    bool was_in_use;
    int uses;
};

struct legend_plan {
    const struct outline *outline;
    struct string_pool *strings;
    struct planned_glyph glyphs[GLYPH_LIMIT];
};

/* Counts the uses in the text as it stands. The caller keeps `uses` up to date from then on. */
void legend_plan_begin(struct legend_plan *plan, const struct outline *outline,
                       struct string_pool *strings);

/* The line of [places] that makes `wanted` of `base`. False if none can, as a line can take nothing
 * away. `wanted` is tidy, here and below. */
bool line_between(const struct written *base, const struct description *wanted,
                  struct string_pool *strings, struct description *line);

/* The glyph that leaves the shortest such line, or 0 for none. With `is_exact`, only one that has
 * the wanted structure will do. */
unsigned char legend_plan_find(const struct legend_plan *plan, const struct description *wanted,
                               bool is_exact, unsigned char preferred);

/* Defines a glyph with that structure; 0 if there is none left. */
unsigned char legend_plan_add(struct legend_plan *plan, const struct description *wanted);

void legend_plan_write(const struct legend_plan *plan, struct patch *patch);
