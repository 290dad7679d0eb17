#include "level/format/native/glyph_kind.h"

#include "level/format/native/tags.h"

static const char *const door_textures[KEY_COLOUR_COUNT] = {"door", "door-red", "door-blue",
                                                            "door-yellow"};

static texture_id texture_of(struct builder *builder, const struct glyph *glyph,
                             enum attribute attribute, const char *otherwise) {
    int id = glyph != NULL ? glyph_value(glyph, attribute, TEXTURE_UNNAMED) : TEXTURE_UNNAMED;
    return id != TEXTURE_UNNAMED ? (texture_id)id : builder_default_texture(builder, otherwise);
}

/* Which of the two decides an attribute. */
static const struct glyph *source_of(const struct glyph *glyph, const struct glyph *ground,
                                     enum attribute attribute) {
    return glyph_has(glyph, attribute) ? glyph : ground;
}

static int value_of(const struct glyph *glyph, const struct glyph *ground, enum attribute attribute,
                    int otherwise) {
    return glyph_value(source_of(glyph, ground, attribute), attribute, otherwise);
}

static void set_scroll(struct cell_kind *kind, const struct glyph *glyph,
                       const struct glyph *ground) {
    kind->scroll[AXIS_X] = value_of(glyph, ground, ATTRIBUTE_SCROLL_X, 0);
    kind->scroll[AXIS_Y] = value_of(glyph, ground, ATTRIBUTE_SCROLL_Y, 0);
}

static void set_mechanisms(struct cell_kind *kind, const struct glyph *glyph,
                           const struct glyph *area) {
    const struct glyph *trigger = source_of(glyph, area, ATTRIBUTE_TRIGGER);
    kind->trigger = glyph_value(trigger, ATTRIBUTE_TRIGGER, EVENT_NONE);
    kind->trigger_repeats =
        kind->trigger != EVENT_NONE && glyph_says_yes(trigger, ATTRIBUTE_REPEAT);
    kind->teleport = value_of(glyph, area, ATTRIBUTE_TELEPORT, TAG_NONE);
    kind->is_lift = glyph_has(source_of(glyph, area, ATTRIBUTE_LIFT), ATTRIBUTE_LIFT);
    kind->lift_z = value_of(glyph, area, ATTRIBUTE_LIFT, 0);
    kind->is_secret_exit = glyph_value(glyph, ATTRIBUTE_EXIT, 0) == EXIT_SECRET;
}

/* `ground` gives whatever `glyph` does not. */
static struct cell_kind open_kind(struct builder *builder, const struct glyph *glyph,
                                  const struct glyph *ground) {
    bool is_exit = glyph_says_yes(glyph, ATTRIBUTE_EXIT);
    texture_id ceiling = texture_of(builder, source_of(glyph, ground, ATTRIBUTE_CEILING),
                                    ATTRIBUTE_CEILING, "ceiling");
    const char *pad = is_exit                                ? "exit-pad"
                      : glyph_has(glyph, ATTRIBUTE_TELEPORT) ? "teleporter"
                                                             : NULL;
    texture_id floor = pad != NULL ? texture_of(builder, glyph, ATTRIBUTE_FLOOR, pad)
                                   : texture_of(builder, source_of(glyph, ground, ATTRIBUTE_FLOOR),
                                                ATTRIBUTE_FLOOR, "concrete");
    struct cell_kind kind = cell_kind_open(floor, ceiling);
    kind.side =
        texture_of(builder, source_of(glyph, ground, ATTRIBUTE_SIDE), ATTRIBUTE_SIDE, "concrete");
    kind.floor_z = value_of(glyph, ground, ATTRIBUTE_Z, 0);
    kind.top_z = kind.floor_z + FIXED_ONE;
    kind.roof_z = kind.top_z + ROOF_THICKNESS;
    if (!cell_kind_has_sky(&kind)) {
        /* A wall's own top is where the wall ends, not the ceiling that it leaves behind. */
        fixed top =
            value_of(glyph->shape == CELL_WALL ? ground : glyph, ground, ATTRIBUTE_TOP, FIXED_ONE);
        kind.top_z = int_max(kind.floor_z, top);
        kind.roof_z = int_max(kind.top_z,
                              value_of(glyph, ground, ATTRIBUTE_ROOF, kind.top_z + ROOF_THICKNESS));
    }
    kind.light = (value_of(glyph, ground, ATTRIBUTE_LIGHT, 100) * LIGHT_FULL + 50) / 100;
    kind.damage = value_of(glyph, ground, ATTRIBUTE_DAMAGE, 0);
    /* Only a floor is part of the area that it stands in. */
    const struct glyph *area = glyph->shape == CELL_OPEN ? ground : glyph;
    kind.is_secret = glyph->shape == CELL_OPEN && value_of(glyph, area, ATTRIBUTE_SECRET, 0) != 0;
    kind.tag = tags_cover_cell(builder, area->cell_tag, glyph->cell_tag, glyph->position);
    kind.is_exit = is_exit;
    set_mechanisms(&kind, glyph, area);
    set_scroll(&kind, glyph->shape == CELL_OPEN ? glyph : ground, ground);
    return kind;
}

/* A door that fits in is a tile high, and the wall that it stands in carries on over it. */
static void frame_door(struct cell_kind *door, const struct glyph *glyph,
                       const struct glyph *wall) {
    fixed wall_top = wall != NULL ? glyph_value(wall, ATTRIBUTE_TOP, FIXED_ONE) : door->floor_z;
    door->top_z = int_min(door->top_z, door->floor_z + FIXED_ONE);
    if (cell_kind_has_sky(door) && wall_top > door->top_z) {
        door->ceiling = door->jamb;
        door->roof_z = wall_top;
    }
    fixed roof = glyph_value(glyph, ATTRIBUTE_ROOF, int_max(door->roof_z, wall_top));
    door->roof_z = int_max(door->top_z, roof);
}

static struct cell_kind leaf_kind(struct builder *builder, const struct glyph *glyph,
                                  const struct glyph *ground, const struct surroundings *around) {
    struct cell_kind kind = open_kind(builder, glyph, ground);
    kind.shape = glyph->shape;
    kind.axis = around->axis;
    kind.key = glyph_value(glyph, ATTRIBUTE_KEY, KEY_COLOUR_NONE);
    kind.top_z = int_max(kind.floor_z, glyph_value(glyph, ATTRIBUTE_TOP, kind.top_z));
    kind.jamb = texture_of(builder, glyph, ATTRIBUTE_JAMB, "jamb");
    if (!glyph_has(glyph, ATTRIBUTE_SIDE) && around->wall != NULL) {
        kind.side = texture_of(builder, around->wall, ATTRIBUTE_WALL, "brick");
    }
    if (glyph->shape == CELL_GRATE) {
        cell_kind_set_faces(&kind, texture_of(builder, glyph, ATTRIBUTE_GRATE, "grate"));
        return kind;
    }
    cell_kind_set_faces(&kind, texture_of(builder, glyph, ATTRIBUTE_DOOR, door_textures[kind.key]));
    if (glyph->fits_in && !glyph_has(glyph, ATTRIBUTE_TOP)) {
        frame_door(&kind, glyph, around->wall);
    }
    return kind;
}

/* A push wall or cracked wall passes for the wall beside it, where it does not say otherwise. */
static struct cell_kind opening_wall_kind(struct builder *builder, const struct glyph *glyph,
                                          const struct glyph *ground, const struct glyph *beside) {
    bool is_cracked = glyph_says_yes(glyph, ATTRIBUTE_CRACKED);
    bool is_named = glyph_value(glyph, ATTRIBUTE_WALL, TEXTURE_UNNAMED) != TEXTURE_UNNAMED;
    struct cell_kind kind =
        cell_kind_wall(texture_of(builder, is_named || is_cracked ? glyph : beside, ATTRIBUTE_WALL,
                                  is_cracked ? "cracked" : "brick"));
    fixed top = beside != NULL ? glyph_value(beside, ATTRIBUTE_TOP, FIXED_ONE) : FIXED_ONE;
    kind.top_z = kind.roof_z = glyph_value(glyph, ATTRIBUTE_TOP, top);
    kind.tag = glyph->cell_tag;
    set_scroll(&kind, glyph, is_named || beside == NULL ? glyph : beside);
    kind.is_cracked = is_cracked;
    kind.is_push_wall = !is_cracked;
    struct cell_kind opened = open_kind(builder, glyph, ground);
    kind.opened = builder_kind(builder, &opened, glyph->position);
    return kind;
}

static struct cell_kind wall_kind(struct builder *builder, const struct glyph *glyph) {
    struct cell_kind kind = cell_kind_wall(texture_of(builder, glyph, ATTRIBUTE_WALL, "brick"));
    kind.top_z = kind.roof_z = glyph_value(glyph, ATTRIBUTE_TOP, FIXED_ONE);
    kind.tag = glyph->cell_tag;
    set_scroll(&kind, glyph, glyph);
    return kind;
}

kind_id glyph_kind(struct builder *builder, const struct glyph *glyph,
                   const struct surroundings *surroundings) {
    const struct glyph *ground = surroundings->ground != NULL ? surroundings->ground : glyph;
    struct cell_kind kind;
    if (glyph_is_opening_wall(glyph)) {
        kind = opening_wall_kind(builder, glyph, ground, surroundings->wall);
    } else if (glyph->shape == CELL_WALL) {
        kind = wall_kind(builder, glyph);
    } else if (glyph->shape == CELL_OPEN) {
        kind = open_kind(builder, glyph, ground);
    } else {
        kind = leaf_kind(builder, glyph, ground, surroundings);
    }
    return builder_kind(builder, &kind, glyph->position);
}
