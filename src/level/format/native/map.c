#include "level/format/native/map.h"

#include "level/format/native/controls.h"
#include "level/format/native/event_links.h"
#include "level/format/native/glyph_kind.h"
#include "level/format/native/lights.h"
#include "level/format/native/pictures.h"
#include "level/format/native/sectors.h"
#include "level/format/native/tags.h"

#include <stdlib.h>

/* The kind that a glyph last made, which serves until its surroundings differ. */
struct known_kind {
    struct surroundings surroundings;
    kind_id index; /* GRID_EDGE for none yet */
};

static kind_id kind_at(struct builder *builder, const struct glyph_map *map, const uint8_t *grounds,
                       int x, int y, struct known_kind *known) {
    const struct glyph *glyph = glyph_map_at(map, x, y);
    struct surroundings around = {0};
    if (glyph->fits_in || glyph_is_opening_wall(glyph) || glyph->shape == CELL_DOOR ||
        glyph->shape == CELL_GRATE) {
        around = surroundings_at(map, grounds, x, y);
    }
    if (known->index == GRID_EDGE || around.ground != known->surroundings.ground ||
        around.wall != known->surroundings.wall || around.axis != known->surroundings.axis) {
        *known = (struct known_kind){around, glyph_kind(builder, glyph, &around)};
    }
    return known->index;
}

static void fill_row(struct builder *builder, const struct glyph_map *map, const uint8_t *grounds,
                     int y, struct known_kind *known) {
    for (int x = 0; x < map->rows->width; x++) {
        if (glyph_map_character(map, x, y) != ' ' &&
            !glyph_is_defined(glyph_map_drawn(map, x, y))) {
            builder_report_glyph(builder, map->rows->lines[y], x, "add it to the [legend]");
        } else if (glyph_map_at(map, x, y)->shape != CELL_OUTSIDE) {
            *grid_cell(&builder->level->grid, x, y) =
                kind_at(builder, map, grounds, x, y, &known[glyph_map_id(map, x, y)]);
        }
    }
}

static bool fill_grid(struct builder *builder, const struct glyph_map *map,
                      const uint8_t *grounds) {
    struct known_kind *known = calloc(glyph_map_id_count(map), sizeof *known);
    bool has_memory = grounds != NULL && known != NULL;
    for (int y = 0; has_memory && y < map->rows->count; y++) {
        fill_row(builder, map, grounds, y, known);
    }
    free(known);
    return has_memory ||
           report_error(builder->report, map->rows->lines[0].position, "out of memory");
}

static bool glyph_places_something(const struct glyph *glyph) {
    return glyph->shape == CELL_OPEN &&
           (glyph_has(glyph, ATTRIBUTE_THING) || glyph_has(glyph, ATTRIBUTE_START));
}

/* Push walls keep off a cell in which a thing is to be spawned. */
static void reserve_cell(struct builder *builder, tag_id thing_tag, int x, int y,
                         struct file_position position) {
    struct cell_kind kind = *level_kind_at(builder->level, x, y);
    if (kind.tag != thing_tag && tags_is_spawned(builder, thing_tag)) {
        kind.awaits_thing = true;
        *grid_cell(&builder->level->grid, x, y) = builder_kind(builder, &kind, position);
    }
}

static void place(struct builder *builder, const struct glyph *glyph, int x, int y,
                  struct file_position position) {
    if (glyph_has(glyph, ATTRIBUTE_START)) {
        builder_set_start(builder, x, y, glyph->values[ATTRIBUTE_START], position);
    }
    if (glyph_has(glyph, ATTRIBUTE_THING)) {
        const struct thing_def *def = &builder->level->defs->things[glyph->values[ATTRIBUTE_THING]];
        tag_id tag = glyph_contents_tag(glyph);
        reserve_cell(builder, tag, x, y, position);
        lights_count_glyph(builder, glyph, position);
        builder_add_thing(
            builder,
            (struct placed_thing){
                .def = def,
                .x = x,
                .y = y,
                .facing_degrees = glyph_value(glyph, ATTRIBUTE_FACING, DEFAULT_FACING_DEGREES),
                .min_difficulty = glyph_value(glyph, ATTRIBUTE_DIFFICULTY, 0),
                .is_ambush = glyph_says_yes(glyph, ATTRIBUTE_AMBUSH),
                .tag = tag,
                .glow = lights_glow_of_glyph(glyph, def->base.glow),
                .position = position,
                .event = glyph_value(glyph, ATTRIBUTE_EVENT, EVENT_NONE),
                .phase_events = {EVENT_NONE, glyph_value(glyph, ATTRIBUTE_PHASE_2, EVENT_NONE),
                                 glyph_value(glyph, ATTRIBUTE_PHASE_3, EVENT_NONE)},
            });
        controls_add(builder, glyph, x, y, position);
    }
}

static void note_facing(struct level *level, const struct glyph *glyph, int x, int y) {
    struct tag_name *tag = &level->tags[level_kind_at(level, x, y)->tag];
    if (glyph->shape == CELL_OPEN && glyph_has(glyph, ATTRIBUTE_FACING) && !tag->has_facing) {
        tag->has_facing = true;
        tag->facing_degrees = glyph->values[ATTRIBUTE_FACING];
        tag->facing_cell = (struct cell_position){x, y};
    }
}

static void place_from_map(struct builder *builder, const struct glyph_map *map) {
    for (int y = 0; y < map->rows->count; y++) {
        struct span row = map->rows->lines[y];
        for (int x = 0; x < map->rows->width; x++) {
            const struct glyph *glyph = glyph_map_at(map, x, y);
            struct file_position position =
                glyph->is_placed ? glyph->position : span_position_at(row, x);
            if (glyph_places_something(glyph)) {
                place(builder, glyph, x, y, position);
            }
            if (!glyph_has(glyph, ATTRIBUTE_THING)) {
                lights_count_glyph(builder, glyph, position);
                controls_add(builder, glyph, x, y, position);
                note_facing(builder->level, glyph, x, y);
            }
            if (glyph_shows_picture(glyph)) {
                pictures_hang(builder, glyph, x, y, position);
            }
        }
    }
}

static void note_second_thing(struct builder *builder, const struct glyph_map *map,
                              const struct glyph *glyph, struct file_position position, int x,
                              int y) {
    if (glyph_has(glyph, ATTRIBUTE_THING) && glyph_has(glyph_map_at(map, x, y), ATTRIBUTE_THING)) {
        report_note(builder->report, position,
                    "cell %d,%d already has a thing; both will stand there", x, y);
    }
}

/* Glyphs that place nothing, or that match the map, are passed over, so the layer can start life
 * as a copy of the map. */
static void place_from_layer(struct builder *builder, const struct glyph_map *map, struct span row,
                             int y) {
    for (int x = 0; x < row.length; x++) {
        unsigned char character = row.text[x];
        const struct glyph *glyph = &map->legend->glyphs[character];
        if (character == ' ' || character == glyph_map_character(map, x, y)) {
            continue;
        }
        if (!glyph_is_defined(glyph) && character != '.') {
            builder_report_glyph(builder, row, x, "add it to the [legend]");
        } else if (glyph_places_something(glyph) && glyph_map_at(map, x, y)->shape != CELL_OPEN) {
            report_error(builder->report, span_position_at(row, x),
                         "'%c' needs a floor cell, but the map has '%c' here", character,
                         glyph_map_character(map, x, y));
        } else if (glyph_places_something(glyph)) {
            note_second_thing(builder, map, glyph, span_position_at(row, x), x, y);
            place(builder, glyph, x, y, span_position_at(row, x));
        }
    }
}

static void check_start(struct builder *builder) {
    const struct level *level = builder->level;
    if (builder->start_position.line == 0) {
        report_error(builder->report, level_cell_position(level, 0, 0),
                     "the map has no start; use a glyph with start=north, east, south or west");
        return;
    }
    const struct cell_kind *kind = level_kind_at(level, level->start_x, level->start_y);
    if (cell_kind_ceiling_z(kind) - kind->floor_z < PLAYER_CROUCHED_HEIGHT) {
        report_error(builder->report, builder->start_position,
                     "there is no room for the player at the start; raise its top");
    }
}

static void place_things(struct builder *builder, const struct glyph_map *map,
                         const struct map_lines *things) {
    const struct map_lines *cells = map->rows;
    place_from_map(builder, map);
    if (things->count != 0 && things->count != cells->count) {
        report_error(
            builder->report, things->lines[0].position,
            "[things] has %d rows but [map] has %d; put a '.' on an empty first or last row",
            things->count, cells->count);
        return;
    }
    for (int y = 0; y < things->count; y++) {
        place_from_layer(builder, map, things->lines[y], y);
    }
    check_start(builder);
}

void native_map_read(struct builder *builder, const struct native_sections *sections) {
    struct glyph_map map = {.legend = &sections->legend, .rows = &sections->cells};
    tags_add_action_uses(builder);
    if (places_apply(&sections->places, builder, &map)) {
        uint8_t *grounds = surroundings_find_grounds(&map);
        if (fill_grid(builder, &map, grounds)) {
            place_things(builder, &map, &sections->things);
            lights_list(builder, &map, grounds);
            controls_sort(builder);
            if (sectors_list(builder)) {
                event_links_make(builder);
            }
        }
        free(grounds);
    }
    free(map.placed_glyphs);
    free(map.placed_ids);
}
