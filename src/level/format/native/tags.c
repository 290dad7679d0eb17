#include "level/format/native/tags.h"

enum {
    IS_FOR_CELLS = 1 << 0,
    IS_FOR_CONTENTS = 1 << 1,
    IS_MOVED = 1 << 2,
    IS_SPAWNED = 1 << 3,
    IS_NOTED = 1 << 4,
};

static unsigned use_by(enum verb verb) {
    if (verb == VERB_SPAWN || verb == VERB_WAKE || verb == VERB_LIGHT) {
        return IS_FOR_CONTENTS | (verb == VERB_SPAWN ? IS_SPAWNED : 0);
    }
    return IS_FOR_CELLS | (verb_moves_cells(verb) ? IS_MOVED : 0);
}

void tags_add_action_uses(struct builder *builder) {
    const struct level *level = builder->level;
    for (int i = 0; i < level->action_count; i++) {
        builder->tag_uses[level->actions[i].tag] |= use_by(level->actions[i].type);
    }
    builder->tag_uses[TAG_NONE] = 0;
}

void tags_add_teleport_use(struct builder *builder, tag_id tag) {
    builder->tag_uses[tag] |= IS_FOR_CELLS;
}

static bool has_use(const struct builder *builder, tag_id tag, unsigned uses) {
    return (builder->tag_uses[tag] & uses) != 0;
}

tag_id tags_cover_cell(struct builder *builder, tag_id under, tag_id over,
                       struct file_position position) {
    if (over == TAG_NONE ||
        (has_use(builder, under, IS_FOR_CELLS) && !has_use(builder, over, IS_FOR_CELLS))) {
        return under;
    }
    if (has_use(builder, under, IS_MOVED) && !has_use(builder, over, IS_MOVED | IS_NOTED)) {
        const struct tag_name *tags = builder->level->tags;
        builder->tag_uses[over] |= IS_NOTED;
        report_note(builder->report, position,
                    "a cell has one tag, so those given '%s' here do not move with '%s'",
                    tags[over].text, tags[under].text);
    }
    return over;
}

tag_id tags_cover_contents(const struct builder *builder, tag_id under, tag_id over) {
    bool has_own = under != TAG_NONE && !has_use(builder, under, IS_FOR_CELLS);
    bool is_only_for_cells =
        has_use(builder, over, IS_FOR_CELLS) && !has_use(builder, over, IS_FOR_CONTENTS);
    return over == TAG_NONE || (has_own && is_only_for_cells) ? under : over;
}

bool tags_is_spawned(const struct builder *builder, tag_id tag) {
    return has_use(builder, tag, IS_SPAWNED);
}
