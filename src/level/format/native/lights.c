#include "level/format/native/lights.h"

#include "level/format/native/surroundings.h"

#include <stdlib.h>

enum {
    /* Lava, lamp ceilings and the like have no limit. Past this many, only some give light. */
    MAX_NATURAL_LIGHTS = 8192
};

#define OPENING_RADIUS FIXED(4, 1)

/* The lights are gone through twice: to count them, and then to store them. */
struct listing {
    struct level *level;
    const struct glyph_map *map;
    const uint8_t *grounds;
    struct glow glows[MAX_LEVEL_TEXTURES + MAX_DEFAULT_TEXTURES]; /* by texture_id */
    int64_t natural_total;                                        /* 0 while counting */
    int64_t natural_count;
};

struct glow lights_glow_of_texture(const struct level *level,
                                   const struct texture_reference *texture) {
    const struct def *def =
        texture->name != NULL ? defs_find_texture(level->defs, texture->name) : NULL;
    return def != NULL ? def->glow : (struct glow){.radius = DEFAULT_GLOW_RADIUS};
}

struct glow lights_glow_of_glyph(const struct glyph *glyph, struct glow own) {
    return (struct glow){glyph_value(glyph, ATTRIBUTE_GLOW, (int)own.rgb),
                         glyph_value(glyph, ATTRIBUTE_RADIUS, own.radius),
                         glyph_value(glyph, ATTRIBUTE_FLICKER, own.flickers),
                         glyph_value(glyph, ATTRIBUTE_PULSE, own.pulses)};
}

void lights_count_glyph(struct builder *builder, const struct glyph *glyph,
                        struct file_position position) {
    if (glyph_says_yes(glyph, ATTRIBUTE_GLOW)) {
        builder_count(builder, &builder->given_light_count, MAX_LIGHTS, "lights", position);
    }
}

/* Those that are kept are spread evenly over the map. */
static bool keeps_natural_light(struct listing *listing) {
    int64_t number = listing->natural_count++;
    return listing->natural_total > 0 &&
           number * MAX_NATURAL_LIGHTS % listing->natural_total < MAX_NATURAL_LIGHTS;
}

static void add(struct listing *listing, struct placed_light light, bool is_natural) {
    struct level *level = listing->level;
    if (glow_shines(light.glow) && (!is_natural || keeps_natural_light(listing))) {
        if (level->lights != NULL) {
            level->lights[level->light_count] = light;
        }
        level->light_count++;
    }
}

static struct glow glow_of(const struct listing *listing, texture_id texture) {
    return texture != TEXTURE_SKY ? listing->glows[texture] : (struct glow){0};
}

static tag_id tag_of_light(const struct glyph *glyph, const struct cell_kind *kind) {
    tag_id own = glyph_contents_tag(glyph);
    return own != TAG_NONE ? own : kind->tag;
}

static void add_faces(struct listing *listing, const struct glyph *glyph, int x, int y) {
    const struct cell_kind *kind = level_kind_at(listing->level, x, y);
    struct glow glow = lights_glow_of_glyph(glyph, glow_of(listing, kind->faces[NORTH]));
    for (enum direction look = 0; look < DIRECTION_COUNT && glow_shines(glow); look++) {
        int from_x = x - direction_dx(look), from_y = y - direction_dy(look);
        enum cell_shape shape = level_kind_at(listing->level, from_x, from_y)->shape;
        if (shape != CELL_WALL && shape != CELL_OUTSIDE &&
            (kind->shape == CELL_WALL || kind->axis == direction_axis(look))) {
            add(listing,
                (struct placed_light){glow, MOUNT_FACE, from_x, from_y, look,
                                      .tag = tag_of_light(glyph, kind)},
                !glyph_says_yes(glyph, ATTRIBUTE_GLOW));
        }
    }
}

/* The glyph's `glow` is for the ceiling if that glows, else the floor, else the air between. */
static void add_flats(struct listing *listing, const struct glyph *glyph, int x, int y) {
    static const struct glyph blank;
    const struct glyph *own = glyph_has(glyph, ATTRIBUTE_THING) ? &blank : glyph;
    const struct cell_kind *kind = level_kind_at(listing->level, x, y);
    struct placed_light floor = {glow_of(listing, kind->floor), MOUNT_FLOOR, x, y,
                                 .tag = tag_of_light(glyph, kind)};
    struct placed_light main = floor;
    if (glow_shines(glow_of(listing, kind->ceiling))) {
        add(listing, floor, true);
        main.mount = MOUNT_CEILING;
        main.glow = glow_of(listing, kind->ceiling);
        main.glow.radius =
            int_min(main.glow.radius + kind->top_z - kind->floor_z, FIXED(MAX_GLOW_RADIUS, 1));
    } else if (!glow_shines(floor.glow)) {
        main.mount = MOUNT_AIR;
    }
    if (glyph->fits_in && main.mount != MOUNT_AIR) { /* it has its ground's lamp or lava */
        const struct glyph *ground = surroundings_at(listing->map, listing->grounds, x, y).ground;
        main.glow = lights_glow_of_glyph(ground != NULL ? ground : &blank, main.glow);
    }
    main.glow = lights_glow_of_glyph(own, main.glow);
    add(listing, main, !glyph_says_yes(own, ATTRIBUTE_GLOW));
}

/* Bluish, as the sun itself is handled apart. */
static uint32_t skylight_rgb(const struct cell_kind *outdoors, const struct cell_kind *indoors) {
    int light = int_max(outdoors->light - indoors->light, 0);
    return (uint32_t)(light * 5 / 16) << 16 | (light * 11 / 32) << 8 | light * 13 / 32;
}

static void add_openings(struct listing *listing, int x, int y) {
    const struct cell_kind *kind = level_kind_at(listing->level, x, y);
    for (enum direction inwards = 0; inwards < DIRECTION_COUNT; inwards++) {
        int next_x = x + direction_dx(inwards), next_y = y + direction_dy(inwards);
        const struct cell_kind *next = level_kind_at(listing->level, next_x, next_y);
        if (next->shape != CELL_WALL && !cell_kind_has_sky(next) && next->top_z > kind->floor_z) {
            /* A window or a door is often as bright as the day, and the room behind it is not. */
            const struct cell_kind *room = level_kind_at(
                listing->level, next_x + direction_dx(inwards), next_y + direction_dy(inwards));
            struct glow glow = {skylight_rgb(kind, room->light < next->light ? room : next),
                                .radius = OPENING_RADIUS};
            add(listing, (struct placed_light){glow, MOUNT_OPENING, x, y, .direction = inwards},
                true);
        }
    }
}

static void add_cell(struct listing *listing, int x, int y) {
    const struct cell_kind *kind = level_kind_at(listing->level, x, y);
    const struct glyph *glyph = glyph_map_at(listing->map, x, y);
    if (kind->shape == CELL_OPEN) {
        add_flats(listing, glyph, x, y);
    } else if (kind->shape != CELL_OUTSIDE) {
        add_faces(listing, glyph, x, y);
    }
    if (kind->shape != CELL_WALL && cell_kind_has_sky(kind)) {
        add_openings(listing, x, y);
    }
}

static void add_all(struct listing *listing) {
    struct level *level = listing->level;
    level->light_count = 0;
    listing->natural_count = 0;
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        if (thing->def->role != ROLE_ENEMY) { /* whose light moves with it */
            add(listing,
                (struct placed_light){thing->glow, MOUNT_THING, thing->x, thing->y, .thing = i,
                                      .tag = thing->tag},
                false);
        }
    }
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            add_cell(listing, x, y);
        }
    }
}

void lights_list(struct builder *builder, const struct glyph_map *map, const uint8_t *grounds) {
    struct level *level = builder->level;
    if (builder->given_light_count > MAX_LIGHTS) {
        return;
    }
    struct listing listing = {.level = level, .map = map, .grounds = grounds};
    for (int id = 0; id < level->texture_count; id++) {
        listing.glows[id] = lights_glow_of_texture(level, &level->textures[id]);
    }
    add_all(&listing);
    listing.natural_total = listing.natural_count;
    /* The spare entry keeps the size above zero. */
    level->lights =
        calloc(level->light_count + int_min((int)listing.natural_total, MAX_NATURAL_LIGHTS) + 1,
               sizeof *level->lights);
    if (level->lights == NULL) {
        level->light_count = 0;
        report_error(builder->report, (struct file_position){0}, "out of memory");
        return;
    }
    add_all(&listing);
}
