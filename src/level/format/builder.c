#include "level/format/builder.h"

#include "base/array.h"
#include "base/hash.h"
#include "level/grid_storage.h"

#include <stdlib.h>
#include <string.h>

bool builder_count(struct builder *builder, int *count, int limit, const char *what,
                   struct file_position position) {
    if ((*count)++ == limit) {
        report_error(builder->report, position, "more %s than the limit of %d a level", what,
                     limit);
    }
    return *count <= limit;
}

bool report_map_too_large(struct report *report, struct file_position position, bool is_too_wide) {
    return report_error(report, position, "the map is %s than the limit of %dx%d cells",
                        is_too_wide ? "wider" : "taller", MAX_MAP_SIDE, MAX_MAP_SIDE);
}

static bool references_match(const struct texture_reference *a, const struct texture_reference *b) {
    if (a->source != b->source || a->is_picture != b->is_picture) {
        return false;
    }
    return a->source == TEXTURE_COLOUR ? a->rgb == b->rgb : strcmp(a->name, b->name) == 0;
}

texture_id builder_texture(struct builder *builder, struct texture_reference reference) {
    struct level *level = builder->level;
    if (reference.source != TEXTURE_COLOUR && reference.name == NULL) {
        return 0;
    }
    for (int id = 0; id < level->texture_count; id++) {
        if (references_match(&level->textures[id], &reference)) {
            free(reference.name);
            if (reference.position.line != 0 && level->texture_repeat_count < MAX_TEXTURE_REPEATS) {
                level->texture_repeats[level->texture_repeat_count++] =
                    (struct texture_repeat){id, reference.position};
            }
            return id;
        }
    }
    if (reference.position.line != 0 &&
        !builder_count(builder, &builder->named_texture_count, MAX_LEVEL_TEXTURES,
                       "different textures", reference.position)) {
        free(reference.name);
        return 0;
    }
    level->textures[level->texture_count] = reference;
    return level->texture_count++;
}

char *builder_copy_name(struct builder *builder, struct span name) {
    char *copy = strndup(name.text, name.length);
    if (copy == NULL) {
        report_error(builder->report, name.position, "out of memory");
    }
    return copy;
}

texture_id builder_default_texture(struct builder *builder, const char *name) {
    char *copy = builder_copy_name(builder, span_of(name));
    return builder_texture(builder,
                           (struct texture_reference){.source = TEXTURE_BUILT_IN, .name = copy});
}

texture_id builder_default_picture(struct builder *builder, const char *name) {
    char *copy = builder_copy_name(builder, span_of(name));
    return builder_texture(
        builder,
        (struct texture_reference){.source = TEXTURE_BUILT_IN, .name = copy, .is_picture = true});
}

texture_id builder_colour(struct builder *builder, uint32_t rgb, struct file_position position) {
    return builder_texture(
        builder,
        (struct texture_reference){.source = TEXTURE_COLOUR, .rgb = rgb, .position = position});
}

/* The fields that tell kinds apart, free of padding, to be hashed and compared as bytes. */
struct kind_key {
    int32_t fields[32];
};

static struct kind_key key_of(const struct cell_kind *kind) {
    return (struct kind_key){{kind->shape,
                              kind->floor_z,
                              kind->top_z,
                              kind->roof_z,
                              kind->floor,
                              kind->ceiling,
                              kind->side,
                              kind->faces[NORTH],
                              kind->faces[EAST],
                              kind->faces[SOUTH],
                              kind->faces[WEST],
                              kind->jamb,
                              kind->light,
                              kind->axis,
                              kind->key,
                              kind->is_exit,
                              kind->is_push_wall,
                              kind->is_cracked,
                              kind->is_secret,
                              kind->damage,
                              kind->opened,
                              kind->tag,
                              kind->scroll[AXIS_X],
                              kind->scroll[AXIS_Y],
                              kind->is_secret_exit,
                              kind->trigger,
                              kind->trigger_repeats,
                              kind->teleport,
                              kind->is_lift,
                              kind->lift_z,
                              kind->lift,
                              kind->awaits_thing}};
}

/* Where the table has this kind, or else the free place for it. */
static kind_id *find_kind(struct builder *builder, const struct cell_kind *kind) {
    struct kind_key key = key_of(kind);
    uint32_t hash = hash_add_bytes(HASH_START, (const char *)&key, sizeof key);
    for (;; hash++) {
        kind_id *place = &builder->kinds_by_hash[hash % ARRAY_LENGTH(builder->kinds_by_hash)];
        struct kind_key other = key_of(&builder->level->kinds[*place]);
        if (*place == GRID_EDGE || memcmp(&key, &other, sizeof key) == 0) {
            return place;
        }
    }
}

kind_id builder_kind(struct builder *builder, const struct cell_kind *kind,
                     struct file_position position) {
    struct level *level = builder->level;
    kind_id *place = find_kind(builder, kind);
    if (*place == GRID_EDGE && level->kind_count < MAX_CELL_KINDS) {
        *place = (kind_id)level->kind_count++;
        level->kinds[*place] = *kind;
    }
    if (*place != GRID_EDGE) {
        return *place;
    }
    if (!builder->has_too_many_kinds) {
        builder->has_too_many_kinds = true;
        report_error(builder->report, position,
                     "more kinds of cell than the limit of %d; a door or exit makes a new kind for "
                     "each floor that it fits in with, unless it has a floor of its own",
                     MAX_CELL_KINDS - KIND_OUTSIDE - 1);
    }
    return KIND_OUTSIDE;
}

bool builder_add_row(struct builder *builder, struct map_lines *rows, struct span line) {
    if (line.length == 0) {
        rows->blanks_pending += rows->count > 0;
        return true;
    }
    bool is_too_wide = line.length > MAX_MAP_SIDE;
    if (is_too_wide || rows->count + rows->blanks_pending >= MAX_MAP_SIDE) {
        return report_map_too_large(
            builder->report, span_position_at(line, is_too_wide ? MAX_MAP_SIDE : 0), is_too_wide);
    }
    for (; rows->blanks_pending > 0; rows->blanks_pending--) {
        struct file_position position = {line.position.line - rows->blanks_pending, 1};
        rows->lines[rows->count++] = (struct span){line.text, 0, position};
    }
    rows->lines[rows->count++] = line;
    rows->width = int_max(rows->width, line.length);
    return true;
}

bool builder_create_grid(struct builder *builder, int width, int height, texture_id ground) {
    struct level *level = builder->level;
    struct cell_kind outside = cell_kind_open(ground, TEXTURE_SKY);
    outside.shape = CELL_OUTSIDE;
    level->kinds[GRID_EDGE] = level->kinds[KIND_OUTSIDE] = outside;
    level->kind_count = KIND_OUTSIDE + 1;
    return grid_create(&level->grid, width, height, KIND_OUTSIDE) ||
           report_error(builder->report, (struct file_position){0}, "out of memory");
}

bool builder_create_grid_for(struct builder *builder, const struct map_lines *rows,
                             texture_id ground, struct file_position end) {
    if (rows->count == 0) {
        return report_error(builder->report, end,
                            "the level has no map; add its rows (in a native file, under [map])");
    }
    for (int y = 0; y < rows->count; y++) {
        builder->level->row_lines[y] = rows->lines[y].position.line;
    }
    return builder_create_grid(builder, rows->width, rows->count, ground);
}

void builder_report_glyph(struct builder *builder, struct span row, int offset,
                          const char *advice) {
    unsigned char glyph = row.text[offset];
    unsigned char before = offset > 0 ? row.text[offset - 1] : ' ';
    struct file_position position = span_position_at(row, offset);
    if (glyph == before || (glyph > '~' && before > '~')) {
        return;
    }
    if (glyph == '\t') {
        report_error(builder->report, position, "a tab has no fixed width in a map; use spaces");
    } else if (glyph < ' ' || glyph > '~') {
        report_error(builder->report, position,
                     "unknown glyph (byte 0x%02x); glyphs are printable ASCII", glyph);
    } else {
        report_error(builder->report, position, "unknown glyph '%c'; %s", glyph, advice);
    }
}

void builder_add_thing(struct builder *builder, struct placed_thing thing) {
    struct level *level = builder->level;
    if (builder_count(builder, &builder->given_thing_count, MAX_THINGS, "things", thing.position)) {
        level->things[level->thing_count++] = thing;
    }
}

void builder_set_start(struct builder *builder, int x, int y, enum direction facing,
                       struct file_position position) {
    struct file_position first = builder->start_position;
    if (first.line != 0) {
        report_error(builder->report, position,
                     "a second start (the first is at line %d, column %d); keep one", first.line,
                     first.column);
        return;
    }
    builder->start_position = position;
    builder->level->start_x = x;
    builder->level->start_y = y;
    builder->level->start_facing = facing;
}

struct cell_kind cell_kind_open(texture_id floor, texture_id ceiling) {
    return (struct cell_kind){
        .shape = CELL_OPEN,
        .top_z = FIXED_ONE,
        .roof_z = FIXED_ONE + ROOF_THICKNESS,
        .floor = floor,
        .ceiling = ceiling,
        .side = floor,
        .faces = {floor, floor, floor, floor},
        .jamb = floor,
        .light = LIGHT_FULL,
    };
}

struct cell_kind cell_kind_wall(texture_id texture) {
    struct cell_kind wall = cell_kind_open(texture, TEXTURE_SKY);
    wall.shape = CELL_WALL;
    wall.roof_z = wall.top_z;
    return wall;
}

void cell_kind_set_faces(struct cell_kind *kind, texture_id texture) {
    for (int face = 0; face < DIRECTION_COUNT; face++) {
        kind->faces[face] = texture;
    }
}
