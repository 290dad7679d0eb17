#include "editor/file/conversion.h"

#include "base/text_buffer.h"
#include "editor/text/kind_text.h"
#include "render/textures/texture_search.h"
#include "render/textures/texture_source.h"

#include <stdlib.h>

/* All that can be glyphs, with the usual ones for walls first and for floors last. */
static const char glyphs[] = "#%&WHMNXBKZ0123456789ACDEFGIJLOPQRSTUVY!$()*+/<=>?@]{|}"
                             "zyxwvutsrqponmlkjihgfedcba^`'~-_:,.";

struct converter {
    const struct level *level;
    struct string_pool strings;
    const char *lines[sizeof glyphs - 1]; /* by place in `glyphs` */
    char known[MAX_CELL_KINDS][DIRECTION_COUNT];
};

/* The direction in which a player would look at the cell. */
static enum direction visible_face(const struct level *level, int x, int y) {
    for (enum direction look = NORTH; look < DIRECTION_COUNT; look++) {
        if (level_kind_at(level, x - direction_dx(look), y - direction_dy(look))->shape ==
            CELL_OPEN) {
            return look;
        }
    }
    return NORTH;
}

/* 0 when they have run out. */
static char find_glyph(struct converter *converter, struct cell_kind kind, enum direction face) {
    const int count = sizeof glyphs - 1;
    struct description description = {0};
    kind.faces[NORTH] = kind.faces[face];
    kind_describe(converter->level, &kind, &converter->strings, &description);
    const char *line = description_text(&description, &converter->strings);
    for (int i = 0; i < count; i++) {
        int place = kind.shape == CELL_WALL ? i : count - 1 - i;
        if (converter->lines[place] == NULL || converter->lines[place] == line) {
            converter->lines[place] = line;
            return glyphs[place];
        }
    }
    return 0;
}

static char glyph_at(struct converter *converter, int x, int y) {
    const struct level *level = converter->level;
    const struct cell_kind *kind = level_kind_at(level, x, y);
    if (kind->shape == CELL_OUTSIDE) {
        return ' ';
    }
    enum direction face = visible_face(level, x, y);
    char *known = &converter->known[kind - level->kinds][face];
    if (*known == 0) {
        *known = find_glyph(converter, *kind, face);
    }
    return *known;
}

static void print_settings(struct converter *converter, FILE *stream) {
    const struct level *level = converter->level;
    struct string_pool *strings = &converter->strings;
    fprintf(stream, "raybreach level 1\nsky = %s\nground = %s\nfog = %s\n",
            texture_text(&level->sky, strings),
            texture_text(&level->textures[level_kind_at(level, -1, -1)->floor], strings),
            level->fog_distance > 0 ? pool_number(strings, level->fog_distance) : "none");
}

static void print_sections(struct converter *converter, int first_row, FILE *stream) {
    const struct level *level = converter->level;
    fputs("\n[legend]\n", stream);
    for (size_t i = 0; i < sizeof glyphs - 1; i++) {
        if (converter->lines[i] != NULL) {
            fprintf(stream, "%c %s\n", glyphs[i], converter->lines[i]);
        }
    }
    fputs("\n[map]\n", stream);
    for (int y = first_row; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            fputc(glyph_at(converter, x, y), stream);
        }
        fputc('\n', stream);
    }
    fprintf(stream, "\n[places]\n%d,%d start=%s\n", level->start_x, level->start_y - first_row,
            direction_names[level->start_facing]);
    for (const struct placed_thing *thing = level->things;
         thing < level->things + level->thing_count; thing++) {
        const struct def *def = &thing->def->base;
        struct description place = {.values[ATTRIBUTE_THING] =
                                        def->is_implied ? def->sprite : def->name};
        fprintf(stream, "%d,%d %s\n", thing->x, thing->y - first_row,
                description_text(&place, &converter->strings));
    }
}

/* A native level neither searches for a picture nor falls back on another. */
static void pin_down(struct texture_reference *texture, const struct level_files *files) {
    if (texture->source != TEXTURE_FILE || texture->fallback == NULL) {
        return;
    }
    char *name = texture_search(texture, files);
    int width = 0, height = 0;
    struct error ignored;
    if (name != NULL && !texture_file_measure(files, name, &width, &height, &ignored)) {
        free(name);
        name = strdup(texture->fallback);
    }
    if (name != NULL) {
        free(texture->name);
        texture->name = name;
    }
}

static char *finish(struct text_buffer *buffer, struct error *error) {
    if (!text_buffer_close(buffer)) {
        error_set(error, "out of memory");
        free(buffer->text);
        return NULL;
    }
    return buffer->text;
}

char *converted_text(struct level *level, const struct level_files *files, struct error *error) {
    pin_down(&level->sky, files);
    for (int id = 0; id < level->texture_count; id++) {
        pin_down(&level->textures[id], files);
    }
    struct converter converter = {.level = level};
    bool has_glyphs = true;
    int first_row = level->grid.height;
    for (int i = 0; has_glyphs && i < level->grid.width * level->grid.height; i++) {
        char glyph = glyph_at(&converter, i % level->grid.width, i / level->grid.width);
        has_glyphs = glyph != 0;
        first_row = glyph != ' ' ? int_min(first_row, i / level->grid.width) : first_row;
    }
    char *text = NULL;
    struct text_buffer buffer;
    if (!has_glyphs) {
        error_set(error, "it has more kinds of cell than a legend has glyphs");
    } else {
        if (text_buffer_open(&buffer)) {
            print_settings(&converter, buffer.stream);
            print_sections(&converter, first_row, buffer.stream);
        }
        text = finish(&buffer, error);
    }
    pool_destroy(&converter.strings);
    return text;
}
