#include "level/format/native/tags.h"

enum {
    USE_MOVES_CELLS = 1 << 0,
    USE_NEEDS_CELLS = 1 << 1, /* for that, or in any other way */
    USE_ACTS_ON_CONTENTS = 1 << 2,
    USE_SPAWNS = 1 << 3,
    IS_ON_A_THING = 1 << 4,
    IS_NOTED = 1 << 5,
};

static unsigned use_by(enum verb verb) {
    if (verb == VERB_SPAWN || verb == VERB_WAKE || verb == VERB_LIGHT) {
        return USE_ACTS_ON_CONTENTS | (verb == VERB_SPAWN ? USE_SPAWNS : 0);
    }
    return USE_NEEDS_CELLS | (verb_moves_cells(verb) ? USE_MOVES_CELLS : 0);
}

static void add_uses_by_glyph(uint8_t *uses, const struct glyph *glyph) {
    uses[glyph_value(glyph, ATTRIBUTE_TELEPORT, TAG_NONE)] |= USE_NEEDS_CELLS;
    if (glyph_has(glyph, ATTRIBUTE_THING)) {
        uses[glyph_value(glyph, ATTRIBUTE_TAG, TAG_NONE)] |= IS_ON_A_THING;
    }
}

void tags_find_uses(struct builder *builder, const struct glyph_map *map) {
    const struct level *level = builder->level;
    for (int i = 0; i < level->action_count; i++) {
        builder->tag_uses[level->actions[i].tag] |= use_by(level->actions[i].type);
    }
    for (int id = 0; id < glyph_map_id_count(map); id++) {
        add_uses_by_glyph(builder->tag_uses, glyph_map_by_id(map, id));
    }
    builder->tag_uses[TAG_NONE] = 0;
}

static bool has_use(const struct builder *builder, tag_id tag, unsigned uses) {
    return (builder->tag_uses[tag] & uses) != 0;
}

static bool is_only_for_contents(const struct builder *builder, tag_id tag) {
    return has_use(builder, tag, USE_ACTS_ON_CONTENTS | IS_ON_A_THING) &&
           !has_use(builder, tag, USE_NEEDS_CELLS);
}

static void note_left_floor(struct builder *builder, const struct glyph *glyph, tag_id tag,
                            tag_id floor) {
    const struct tag_name *tags = builder->level->tags;
    if (!has_use(builder, tag, USE_MOVES_CELLS | IS_NOTED)) {
        builder->tag_uses[tag] |= IS_NOTED;
        report_note(builder->report, glyph->position,
                    "a cell has one tag, so those given '%s' here do not move with '%s'",
                    tags[tag].text, tags[floor].text);
    }
}

tag_id tags_choose_for_cell(struct builder *builder, const struct glyph *glyph,
                            const struct glyph *ground) {
    tag_id chosen = ground != glyph ? glyph_tag(ground, 0) : TAG_NONE;
    for (int age = GLYPH_TAG_COUNT - 1; age >= 0; age--) {
        tag_id tag = glyph_tag(glyph, age);
        bool is_moved = has_use(builder, chosen, USE_MOVES_CELLS);
        if (tag == TAG_NONE || (is_moved && is_only_for_contents(builder, tag))) {
            continue;
        }
        if (is_moved) {
            note_left_floor(builder, glyph, tag, chosen);
        }
        chosen = tag;
    }
    return chosen;
}

tag_id tags_choose_for_contents(const struct builder *builder, const struct glyph *glyph) {
    tag_id chosen = TAG_NONE;
    for (int age = GLYPH_TAG_COUNT - 1; age >= 0; age--) {
        tag_id tag = glyph_tag(glyph, age);
        bool is_only_for_cells =
            has_use(builder, tag, USE_NEEDS_CELLS) && !has_use(builder, tag, USE_ACTS_ON_CONTENTS);
        if (!is_only_for_cells || !is_only_for_contents(builder, chosen)) {
            chosen = tag;
        }
    }
    return chosen;
}

bool tags_is_spawned(const struct builder *builder, tag_id tag) {
    return has_use(builder, tag, USE_SPAWNS);
}
