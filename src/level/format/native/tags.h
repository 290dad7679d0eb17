/* A cell has one tag, and its thing or light has one. A glyph's `tag` is for both, and covers
 * whichever they had. But a tag that is not used for cells leaves them one that is, and one that is
 * used only for cells leaves their contents one that is not. */
#pragma once

#include "level/format/builder.h"

/* All uses must be added before any tag covers another. */
void tags_add_action_uses(struct builder *builder);
void tags_add_teleport_use(struct builder *builder, tag_id tag);

/* Each returns the tag that counts. The first notes a cell that is taken out of a moving floor. */
tag_id tags_cover_cell(struct builder *builder, tag_id under, tag_id over,
                       struct file_position position);
tag_id tags_cover_contents(const struct builder *builder, tag_id under, tag_id over);

bool tags_is_spawned(const struct builder *builder, tag_id tag);
