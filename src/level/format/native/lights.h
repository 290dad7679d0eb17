/* Lists the lights of a native level: what it gives `glow`, and what glows by its nature. */
#pragma once

#include "level/format/native/glyph_map.h"

/* A built-in texture's or sky's own glow. Any other has none. */
struct glow lights_glow_of_texture(const struct level *level,
                                   const struct texture_reference *texture);

/* `own`, with whatever the glyph says over it. */
struct glow lights_glow_of_glyph(const struct glyph *glyph, struct glow own);

/* Holds a cell or thing with this glyph to the limit on lights. */
void lights_count_glyph(struct builder *builder, const struct glyph *glyph,
                        struct file_position position);

/* Once the grid is filled and the things are placed. `grounds` is as in surroundings.h. */
void lights_list(struct builder *builder, const struct glyph_map *map, const uint8_t *grounds);
