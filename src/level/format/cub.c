/* cub3D maps: four wall textures and two colours, then rows of 0, 1 and a start. */
#include "level/format/formats.h"

#include <ctype.h>
#include <string.h>

/* The walls come first, in the order of enum direction. */
enum keyword {
    KEYWORD_FLOOR = DIRECTION_COUNT,
    KEYWORD_CEILING,
    KEYWORD_RESOLUTION,
    KEYWORD_SPRITE,
    KEYWORD_COUNT,
};

static const char *const keywords[] = {"NO", "EA", "SO", "WE", "F", "C", "R", "S", NULL};
static const char *const fallbacks[DIRECTION_COUNT] = {"brick", "panel-blue", "stone", "rust"};
static const char start_glyphs[] = "NESW";
static const char map_glyphs[] = "012NESW \t";

struct cub {
    struct builder *builder;
    int lines[KEYWORD_COUNT]; /* where each was given, or 0 */
    texture_id textures[KEYWORD_CEILING + 1];
    struct map_lines rows;
};

/* -1 for anything else, such as a row of the map that begins with the start. */
static int keyword_of(struct span line) {
    return span_has_only(line, map_glyphs) ? -1 : span_find(span_take_word(&line, ""), keywords);
}

bool cub_is_first_line(struct span line) {
    return keyword_of(line) >= 0;
}

static bool span_to_rgb(struct span span, uint32_t *rgb) {
    for (int i = 0; i < 3; i++) {
        int channel = 0;
        if ((i > 0 && !span_take_character(&span, ',')) ||
            !span_to_int(span_take_word(&span, ","), &channel) || channel > 255) {
            return false;
        }
        *rgb = *rgb << 8 | channel;
    }
    return span.length == 0;
}

static texture_id read_colour(struct builder *builder, struct span value) {
    uint32_t rgb = 0;
    if (!span_to_rgb(value, &rgb)) {
        report_error(builder->report, value.position,
                     "'%.*s' is not a colour; write R,G,B, each from 0 to 255", SPAN_SHOWN(value));
    }
    return builder_colour(builder, rgb, value.position);
}

static texture_id read_wall(struct builder *builder, struct span path, enum direction direction) {
    if (path.length == 0) {
        report_note(builder->report, path.position, "no %s texture is given; using built-in '%s'",
                    keywords[direction], fallbacks[direction]);
        return builder_default_texture(builder, fallbacks[direction]);
    }
    return builder_texture(builder, (struct texture_reference){
                                        .source = TEXTURE_FILE,
                                        .name = builder_copy_name(builder, span_unquote(path)),
                                        .fallback = fallbacks[direction],
                                        .position = path.position,
                                    });
}

static void read_setting(struct cub *cub, struct span line, int keyword) {
    struct span name = span_take_word(&line, "");
    if (cub->lines[keyword] != 0) {
        report_error(cub->builder->report, name.position, "%s is already given on line %d",
                     keywords[keyword], cub->lines[keyword]);
        return;
    }
    cub->lines[keyword] = name.position.line;
    if (keyword < DIRECTION_COUNT) {
        cub->textures[keyword] = read_wall(cub->builder, span_trim(line), keyword);
    } else if (keyword <= KEYWORD_CEILING) {
        cub->textures[keyword] = read_colour(cub->builder, span_trim(line));
    }
}

static bool read_line(struct cub *cub, struct span line) {
    int keyword = keyword_of(line);
    struct span rest = line;
    struct span word = span_take_word(&rest, "");
    if (keyword >= 0) {
        read_setting(cub, line, keyword);
    } else if (span_is_comment(line)) {
        return true;
    } else if (cub->rows.count > 0 || span_has_only(line, map_glyphs) ||
               isdigit((unsigned char)word.text[0])) {
        return builder_add_row(cub->builder, &cub->rows, line);
    } else {
        report_error(cub->builder->report, word.position,
                     "unknown keyword '%.*s'; use NO, SO, WE, EA, F or C", SPAN_SHOWN(word));
    }
    return true;
}

static void settle_missing(struct cub *cub, struct file_position position) {
    for (int keyword = 0; keyword <= KEYWORD_CEILING; keyword++) {
        if (cub->lines[keyword] != 0) {
            continue;
        }
        if (keyword < DIRECTION_COUNT) {
            cub->textures[keyword] =
                read_wall(cub->builder, (struct span){"", 0, position}, keyword);
        } else {
            report_error(cub->builder->report, position,
                         "the %s has no colour; add a line such as '%s 90,90,90'",
                         keyword == KEYWORD_FLOOR ? "floor" : "ceiling", keywords[keyword]);
        }
    }
}

static void read_row(struct builder *builder, struct span row, int y, kind_id open, kind_id wall) {
    const struct thing_def *debris = defs_find(builder->level->defs, DEF_THING, span_of("debris"));
    for (int x = 0; x < row.length; x++) {
        char glyph = row.text[x];
        struct file_position position = span_position_at(row, x);
        const char *start = memchr(start_glyphs, glyph, DIRECTION_COUNT);
        if (start != NULL) {
            builder_set_start(builder, x, y, start - start_glyphs, position);
        } else if (glyph == '2') {
            builder_add_thing(builder,
                              (struct placed_thing){debris, x, y, 180, .position = position});
        } else if (glyph == ' ') {
            continue;
        } else if (glyph != '0' && glyph != '1') {
            builder_report_glyph(builder, row, x, "a cub3D map has 0, 1, 2, N, S, E, W and spaces");
        }
        *grid_cell(&builder->level->grid, x, y) = glyph == '1' ? wall : open;
    }
}

static void read_map(struct cub *cub) {
    struct builder *builder = cub->builder;
    struct file_position corner = cub->rows.lines[0].position;
    struct cell_kind open =
        cell_kind_open(cub->textures[KEYWORD_FLOOR], cub->textures[KEYWORD_CEILING]);
    open.side = open.ceiling;
    struct cell_kind wall = cell_kind_wall(cub->textures[NORTH]);
    memcpy(wall.faces, cub->textures, sizeof wall.faces);
    kind_id open_index = builder_kind(builder, &open, corner);
    kind_id wall_index = builder_kind(builder, &wall, corner);
    for (int y = 0; y < cub->rows.count; y++) {
        read_row(builder, cub->rows.lines[y], y, open_index, wall_index);
    }
    if (builder->start_position.line == 0) {
        report_error(builder->report, corner, "the map has no start; put N, S, E or W in it");
    }
    builder->level->sky.rgb = builder->level->textures[open.ceiling].rgb;
}

void cub_read(struct builder *builder, struct span file) {
    struct cub cub = {.builder = builder};
    struct file_position top = file.position;
    while (file.length > 0) {
        if (!read_line(&cub, span_take_line(&file)) || report_has_overflowed(builder->report)) {
            return;
        }
    }
    settle_missing(&cub, top);
    if (builder_create_grid_for(builder, &cub.rows, cub.textures[KEYWORD_FLOOR], file.position)) {
        read_map(&cub);
    }
}
