#include "level/format/native/pictures.h"

#include <stdlib.h>

#define EYE_LEVEL FIXED(9, 16)

/* Where a picture goes on the side of `kind` that `front` sees; false if that shows no side. */
static bool find_middle(const struct cell_kind *kind, const struct cell_kind *front, fixed *z) {
    *z = front->floor_z + EYE_LEVEL;
    if (front->shape == CELL_WALL || kind->shape == CELL_WALL) {
        return front->shape != CELL_WALL;
    }
    fixed lintel_top = cell_kind_has_sky(front) ? kind->roof_z : front->top_z;
    if (kind->floor_z > front->floor_z) {
        *z = int_min(*z, (kind->floor_z + front->floor_z) / 2);
    } else {
        *z = int_min(kind->top_z + FIXED(1, 4), (kind->top_z + lintel_top) / 2);
    }
    return kind->floor_z > front->floor_z || cell_kind_ceiling_z(kind) < lintel_top;
}

static bool find_room(struct builder *builder, struct file_position position) {
    struct level *level = builder->level;
    if (level->pictures == NULL) {
        level->pictures = calloc(MAX_WALL_PICTURES, DIRECTION_COUNT * sizeof *level->pictures);
    }
    return builder_count(builder, &builder->pictured_cell_count, MAX_WALL_PICTURES, "pictures",
                         position) &&
           (level->pictures != NULL || report_error(builder->report, position, "out of memory"));
}

static texture_id find_picture(struct builder *builder, const struct glyph *glyph) {
    if (glyph_has(glyph, ATTRIBUTE_PICTURE)) {
        return (texture_id)glyph->values[ATTRIBUTE_PICTURE];
    }
    bool is_switch = glyph_has(glyph, ATTRIBUTE_SWITCH);
    return builder_default_picture(builder, is_switch ? "switch-off" : "terminal-screen");
}

static texture_id find_picture_when_on(struct builder *builder, const struct glyph *glyph,
                                       texture_id when_off) {
    if (!glyph_has(glyph, ATTRIBUTE_SWITCH)) {
        return when_off;
    }
    int given = glyph_value(glyph, ATTRIBUTE_PICTURE_ON, TEXTURE_UNNAMED);
    if (given != TEXTURE_UNNAMED) {
        return (texture_id)given;
    }
    return glyph_has(glyph, ATTRIBUTE_PICTURE) ? when_off
                                               : builder_default_picture(builder, "switch-on");
}

void pictures_hang(struct builder *builder, const struct glyph *glyph, int x, int y,
                   struct file_position position) {
    struct level *level = builder->level;
    if (glyph->values[ATTRIBUTE_PICTURE] == TEXTURE_UNNAMED || !find_room(builder, position)) {
        return;
    }
    texture_id picture = find_picture(builder, glyph);
    texture_id when_on = find_picture_when_on(builder, glyph, picture);
    int earlier_count = level->picture_count;
    for (int facing = 0; facing < DIRECTION_COUNT; facing++) {
        const struct cell_kind *front =
            level_kind_at(level, x + direction_dx(facing), y + direction_dy(facing));
        fixed z = 0;
        if (glyph_value(glyph, ATTRIBUTE_PICTURE_FACE, facing) == facing &&
            find_middle(level_kind_at(level, x, y), front, &z)) {
            level->pictures[level->picture_count++] =
                (struct placed_picture){picture,
                                        x,
                                        y,
                                        facing,
                                        glyph_value(glyph, ATTRIBUTE_PICTURE_Z, z),
                                        glyph_value(glyph, ATTRIBUTE_PICTURE_WIDTH, 0),
                                        when_on};
        }
    }
    if (level->picture_count == earlier_count) {
        report_note(builder->report, position,
                    "cell %d,%d shows no wall, step or lintel there for its picture", x, y);
    }
}
