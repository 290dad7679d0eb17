#include "generate/text/writer.h"

#include "generate/pieces/values.h"
#include "generate/text/events.h"
#include "generate/text/glyphs.h"
#include "generate/text/head.h"

struct writer {
    struct floor_plan *plan;
    FILE *stream;
    struct glyphs glyphs;
    struct bounds bounds;
    fixed rise; /* that puts the lowest floor level with the ground outside */
    bool is_written[TILEMAP_CELLS];
};

static void write_legend_heading(const struct writer *writer, int room) {
    if (room == MAX_ROOMS) {
        fputs("; The start, supplies and scenery. The robots are in [places].\n", writer->stream);
    } else {
        fprintf(writer->stream, "; Room %d, the %s.\n", room, room_name(writer->plan, room).text);
    }
}

static void write_legend(const struct writer *writer) {
    const struct glyphs *glyphs = &writer->glyphs;
    const struct spec_pool *pool = &writer->plan->pool;
    fputs("\n[legend]\n", writer->stream);
    for (int i = 0; i < glyphs->count; i++) {
        const struct spec *spec = &pool->specs[glyphs->listed[i]];
        spec_id base = glyphs_find_base(glyphs, i, pool, glyphs->listed[i]);
        attribute_set changes = spec_difference(spec, &pool->specs[base]);
        bool is_like = base != SPEC_NONE && spec_has(spec, ATTRIBUTE_FLOOR) &&
                       glyphs->of[base] != '"' &&
                       glyphs->room_of[base] == glyphs->room_of[glyphs->listed[i]] &&
                       __builtin_popcountll(changes) <= 3;
        int room = glyphs->room_of[glyphs->listed[i]];
        if (i == 0 || room != glyphs->room_of[glyphs->listed[i - 1]]) {
            write_legend_heading(writer, room);
        }
        fputc(glyphs->of[glyphs->listed[i]], writer->stream);
        if (is_like) {
            fprintf(writer->stream, " like=%c", glyphs->of[base]);
        }
        spec_print(pool, spec, is_like ? changes : spec->given, writer->rise, writer->stream);
        fputc('\n', writer->stream);
    }
}

static char map_glyph(const struct writer *writer, int at) {
    const struct glyphs *glyphs = &writer->glyphs;
    spec_id id = writer->plan->tilemap.cells[at].spec;
    return (char)(id == SPEC_NONE ? ' ' : glyphs->of[glyphs->drawn_as[id]]);
}

/* The walls are drawn too, to find one's way by. */
static char thing_glyph(const struct writer *writer, int at) {
    const struct tilemap *tilemap = &writer->plan->tilemap;
    char glyph = writer->glyphs.of[tilemap->cells[at].thing];
    return (char)(glyph != 0 ? glyph
                  : tilemap_is_empty(tilemap, at) || tilemap_is_wall(tilemap, at)
                      ? map_glyph(writer, at)
                      : '.');
}

static void write_layer(const struct writer *writer, const char *heading,
                        char (*glyph_at)(const struct writer *, int)) {
    fprintf(writer->stream, "\n%s\n", heading);
    for (int y = writer->bounds.top; y <= writer->bounds.bottom; y++) {
        int last = writer->bounds.right;
        while (last > 0 && tilemap_is_empty(&writer->plan->tilemap, tilemap_index(last, y))) {
            last--;
        }
        for (int x = writer->bounds.left; x <= last; x++) {
            fputc(glyph_at(writer, tilemap_index(x, y)), writer->stream);
        }
        fputc('\n', writer->stream);
    }
}

static void write_position(const struct writer *writer, int at) {
    fprintf(writer->stream, "%d,%d", tilemap_x(at) - writer->bounds.left,
            tilemap_y(at) - writer->bounds.top);
}

static bool row_matches(const struct writer *writer, int first, int width, spec_id id) {
    for (int at = first; at < first + width; at++) {
        if (writer->plan->tilemap.cells[at].spec != id) {
            return false;
        }
    }
    return true;
}

/* One line for the largest rectangle of equal cells that has this top left corner. */
static void write_rectangle(struct writer *writer, int at) {
    const struct spec_pool *pool = &writer->plan->pool;
    spec_id id = writer->plan->tilemap.cells[at].spec;
    int width = 1, height = 1;
    while (row_matches(writer, at, width + 1, id)) {
        width++;
    }
    while (row_matches(writer, at + height * TILEMAP_SIDE, width, id)) {
        height++;
    }
    for (int i = 0; i < width * height; i++) {
        writer->is_written[at + tilemap_index(i % width, i / width)] = true;
    }
    write_position(writer, at);
    if (width * height > 1) {
        fputs("..", writer->stream);
        write_position(writer, at + tilemap_index(width - 1, height - 1));
    }
    const struct spec *spec = &pool->specs[id], *base = &pool->specs[writer->glyphs.drawn_as[id]];
    spec_print(pool, spec, spec_difference(spec, base), writer->rise, writer->stream);
    fputc('\n', writer->stream);
}

static void write_places(struct writer *writer, int room) {
    struct floor_plan *plan = writer->plan;
    struct bounds bounds = tilemap_bounds(&plan->tilemap, room);
    fprintf(writer->stream, "%s; Room %d, the %s, at ", room > 0 ? "\n" : "", room,
            room_name(plan, room).text);
    write_position(writer, tilemap_index(bounds.left, bounds.top));
    fputs("..", writer->stream);
    write_position(writer, tilemap_index(bounds.right, bounds.bottom));
    fputs(".\n", writer->stream);
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        const struct tilemap_cell *cell = &plan->tilemap.cells[at];
        if (cell->room == room && cell->spec != SPEC_NONE && writer->glyphs.of[cell->spec] == 0 &&
            !writer->is_written[at]) {
            write_rectangle(writer, at);
        }
    }
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        const struct tilemap_cell *cell = &plan->tilemap.cells[at];
        if (cell->room == room && cell->thing != SPEC_NONE && writer->glyphs.of[cell->thing] == 0) {
            const struct spec *thing = &plan->pool.specs[cell->thing];
            write_position(writer, at);
            spec_print(&plan->pool, thing, thing->given, writer->rise, writer->stream);
            fputc('\n', writer->stream);
        }
    }
}

bool writer_write(struct floor_plan *plan, FILE *stream) {
    struct writer writer = {plan, stream, .bounds = tilemap_bounds(&plan->tilemap, NO_ROOM)};
    if (!glyphs_assign(&writer.glyphs, &plan->tilemap)) {
        return false;
    }
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (plan->tilemap.cells[at].is_walkable) {
            writer.rise = int_max(writer.rise, -tilemap_z(&plan->tilemap, at));
        }
    }
    head_write(plan, stream);
    write_legend(&writer);
    write_layer(&writer, "[map]", map_glyph);
    write_layer(&writer, "[things]", thing_glyph);
    fputs("\n[places]\n", stream);
    for (int room = 0; room < plan->graph.count; room++) {
        write_places(&writer, room);
    }
    fputs("\n[events]\n", stream);
    events_write(plan, writer.rise, stream);
    return true;
}
