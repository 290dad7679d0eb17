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
    if (builder->pictured_cell_count++ == MAX_WALL_PICTURES) {
        report_error(builder->report, position, "more pictures than the limit of %d a level",
                     MAX_WALL_PICTURES);
    }
    if (level->pictures == NULL) {
        level->pictures = calloc(MAX_WALL_PICTURES, DIRECTION_COUNT * sizeof *level->pictures);
    }
    return builder->pictured_cell_count <= MAX_WALL_PICTURES &&
           (level->pictures != NULL || report_error(builder->report, position, "out of memory"));
}

void pictures_hang(struct builder *builder, const struct glyph *glyph, int x, int y,
                   struct file_position position) {
    struct level *level = builder->level;
    if (glyph->values[ATTRIBUTE_PICTURE] == TEXTURE_UNNAMED || !find_room(builder, position)) {
        return;
    }
    bool has_own = glyph_has(glyph, ATTRIBUTE_PICTURE),
         is_switch = glyph_has(glyph, ATTRIBUTE_SWITCH);
    texture_id picture =
        has_own ? (texture_id)glyph->values[ATTRIBUTE_PICTURE]
                : builder_default_picture(builder, is_switch ? "switch-off" : "terminal-screen");
    texture_id when_on =
        is_switch && !has_own ? builder_default_picture(builder, "switch-on") : picture;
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
