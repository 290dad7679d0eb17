#include "level/format/cub/cub.h"

#include "level/format/cub/glyphs.h"
#include "level/format/cub/lines.h"

#include <string.h>

/* The built-in textures for pictures that are not given or cannot be read. */
static const char *const fallbacks[CUB_SURFACE_COUNT] = {"brick",    "panel-blue", "stone", "rust",
                                                         "concrete", "ceiling",    "door"};
static const char start_glyphs[] = "NESW";

struct cub {
    struct builder *builder;
    struct file_position top;
    struct cub_lines lines;
    struct cub_glyphs map;
    struct cell_kind open, wall;
    kind_id door_kinds[2]; /* by axis; GRID_EDGE until there is such a door */
};

static bool has_start(struct span row) {
    bool has_one = false;
    for (int facing = 0; facing < DIRECTION_COUNT; facing++) {
        has_one |= memchr(row.text, start_glyphs[facing], row.length) != NULL;
    }
    return has_one;
}

/* A map that has only its rows differs from a plain grid by its start. */
bool cub_recognises(struct span file) {
    struct span line = span_take_statement(&file);
    bool begins_with_wall = line.length >= 3 && span_has_only(line, "1 \t");
    bool is_cub = cub_is_usual_setting(line);
    for (; !is_cub && line.length > 0; line = span_take_statement(&file)) {
        is_cub = cub_is_wall_setting(line) || (begins_with_wall && has_start(line));
    }
    return is_cub;
}

static texture_id texture_of(struct cub *cub, int surface) {
    struct builder *builder = cub->builder;
    const struct cub_setting *setting = &cub->lines.settings[surface];
    if (setting->path.length > 0) {
        return builder_texture(builder, (struct texture_reference){
                                            .source = TEXTURE_FILE,
                                            .name = builder_copy_name(builder, setting->path),
                                            .fallback = fallbacks[surface],
                                            .position = setting->path.position,
                                        });
    }
    if (setting->colour_position.line != 0) {
        return builder_colour(builder, setting->rgb, setting->colour_position);
    }
    if (surface != CUB_SURFACE_DOOR) {
        report_note(builder->report,
                    setting->path.position.line != 0 ? setting->path.position : cub->top,
                    "no %s texture is given; using built-in '%s'", cub_surface_keyword(surface),
                    fallbacks[surface]);
    }
    return builder_default_texture(builder, fallbacks[surface]);
}

static void read_surfaces(struct cub *cub) {
    texture_id faces[DIRECTION_COUNT];
    for (int facing = 0; facing < DIRECTION_COUNT; facing++) {
        faces[facing] = texture_of(cub, facing);
    }
    cub->wall = cell_kind_wall(faces[NORTH]);
    memcpy(cub->wall.faces, faces, sizeof faces);
    texture_id floor = texture_of(cub, CUB_SURFACE_FLOOR);
    cub->open = cell_kind_open(floor, texture_of(cub, CUB_SURFACE_CEILING));
    cub->open.side = cub->open.ceiling;
    cub->builder->level->sky.rgb = cub->lines.settings[CUB_SURFACE_CEILING].rgb;
}

/* Both axes are made together, so that the door's picture is named once, and only if it is used. */
static kind_id door_kind(struct cub *cub, enum axis axis, struct file_position position) {
    if (cub->door_kinds[axis] == GRID_EDGE) {
        struct cell_kind door = cub->open;
        door.shape = CELL_DOOR;
        cell_kind_set_faces(&door, texture_of(cub, CUB_SURFACE_DOOR));
        for (int each = AXIS_X; each <= AXIS_Y; each++) {
            door.axis = each;
            door.jamb = cub->wall.faces[each == AXIS_X ? NORTH : EAST];
            cub->door_kinds[each] = builder_kind(cub->builder, &door, position);
        }
    }
    return cub->door_kinds[axis];
}

static void read_cells(struct cub *cub) {
    struct builder *builder = cub->builder;
    struct level *level = builder->level;
    const struct thing_def *debris = defs_find(level->defs, DEF_THING, span_of("debris"));
    kind_id kinds[] = {[CUB_OUTSIDE] = KIND_OUTSIDE, [CUB_DOOR] = GRID_EDGE};
    kinds[CUB_FLOOR] = builder_kind(builder, &cub->open, cub->top);
    kinds[CUB_WALL] = builder_kind(builder, &cub->wall, cub->top);
    for (int y = 0; y < cub->map.height; y++) {
        for (int x = 0; x < cub->map.width; x++) {
            struct file_position position = level_cell_position(level, x, y);
            enum cub_shape shape = cub_shape_at(&cub->map, x, y);
            *grid_cell(&level->grid, x, y) =
                shape == CUB_DOOR ? door_kind(cub, cub_door_axis(&cub->map, x, y), position)
                                  : kinds[shape];
            if (cub_glyph_at(&cub->map, x, y) == '2') {
                builder_add_thing(builder,
                                  (struct placed_thing){debris, x, y, DEFAULT_FACING_DEGREES,
                                                        .position = position});
            }
        }
    }
}

/* -1 if the cell has no start. */
static int facing_at(const struct cub_glyphs *map, int x, int y) {
    const char *glyph = memchr(start_glyphs, cub_glyph_at(map, x, y), DIRECTION_COUNT);
    return glyph != NULL ? (int)(glyph - start_glyphs) : -1;
}

static int find_rarest_facing(const struct cub_glyphs *map) {
    int counts[DIRECTION_COUNT] = {0};
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            int facing = facing_at(map, x, y);
            if (facing >= 0) {
                counts[facing]++;
            }
        }
    }
    int rarest = NORTH;
    for (int facing = NORTH; facing < DIRECTION_COUNT; facing++) {
        if (counts[facing] > 0 && (counts[rarest] == 0 || counts[facing] < counts[rarest])) {
            rarest = facing;
        }
    }
    return rarest;
}

/* An author with glyphs of their own may have taken E for an enemy, or W for a weapon. */
static void find_start(struct cub *cub) {
    struct builder *builder = cub->builder;
    int rarest = find_rarest_facing(&cub->map);
    bool is_noted[DIRECTION_COUNT] = {false};
    for (int y = 0; y < cub->map.height; y++) {
        for (int x = 0; x < cub->map.width; x++) {
            struct file_position position = level_cell_position(builder->level, x, y);
            int facing = facing_at(&cub->map, x, y);
            if (facing < 0) {
                continue;
            }
            if (!cub->map.has_own_glyphs ||
                (facing == rarest && builder->start_position.line == 0)) {
                builder_set_start(builder, x, y, facing, position);
            } else if (!is_noted[facing]) {
                is_noted[facing] = true;
                report_note(builder->report, position,
                            "there are several starts; this '%c' is taken as floor",
                            start_glyphs[facing]);
            }
        }
    }
    if (builder->start_position.line == 0) {
        report_error(builder->report, level_cell_position(builder->level, 0, 0),
                     "the map has no start; put N, S, E or W in it");
    }
}

void cub_read(struct builder *builder, struct span file) {
    struct cub cub = {.builder = builder, .top = file.position};
    if (!cub_lines_read(&cub.lines, builder, &file)) {
        return;
    }
    read_surfaces(&cub);
    if (cub_glyphs_read(&cub.map, &cub.lines.rows, builder->report)) {
        cub.lines.rows.width = cub.map.width; /* Cells are not always a byte each. */
        if (builder_create_grid_for(builder, &cub.lines.rows, cub.open.floor, file.position)) {
            read_cells(&cub);
            find_start(&cub);
        }
    }
    cub_glyphs_destroy(&cub.map);
}
