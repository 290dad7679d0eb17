#include "editor/text/kind_text.h"

struct describer {
    const struct level *level;
    struct string_pool *strings;
    struct description *cell;
};

const char *texture_text(const struct texture_reference *texture, struct string_pool *strings) {
    return texture->source == TEXTURE_COLOUR ? pool_format(strings, "#%06x", (unsigned)texture->rgb)
                                             : pool_keep(strings, span_of(texture->name));
}

static void set_texture(struct describer *to, enum attribute attribute, texture_id id) {
    to->cell->values[attribute] =
        id == TEXTURE_SKY ? "sky" : texture_text(&to->level->textures[id], to->strings);
}

static void set_number(struct describer *to, enum attribute attribute, fixed number) {
    to->cell->values[attribute] = pool_number(to->strings, number);
}

/* An empty name is none, and leaves the cell's own. */
static void set_name(struct describer *to, enum attribute attribute, const char *name) {
    if (name[0] != '\0') {
        description_set(to->cell, to->strings, attribute, span_of(name));
    }
}

static void describe_leaf(struct describer *to, const struct cell_kind *kind) {
    const char **values = to->cell->values;
    set_texture(to, kind->shape == CELL_DOOR ? ATTRIBUTE_DOOR : ATTRIBUTE_GRATE, kind->faces[0]);
    set_texture(to, ATTRIBUTE_JAMB, kind->jamb);
    values[ATTRIBUTE_KEY] = kind->key == KEY_COLOUR_NONE ? NULL : key_names[kind->key];
    const char *usual = kind->key == KEY_COLOUR_NONE
                            ? "door"
                            : pool_format(to->strings, "door-%s", key_names[kind->key]);
    if (value_is(values[ATTRIBUTE_DOOR], usual)) {
        values[ATTRIBUTE_DOOR] = "yes"; /* so that it follows its lock */
    }
}

static void describe_space(struct describer *to, const struct cell_kind *kind) {
    set_texture(to, ATTRIBUTE_FLOOR, kind->floor);
    set_texture(to, ATTRIBUTE_CEILING, kind->ceiling);
    set_texture(to, ATTRIBUTE_SIDE, kind->side);
    set_number(to, ATTRIBUTE_Z, kind->floor_z);
    set_number(to, ATTRIBUTE_ROOF, int_min(kind->roof_z, fixed_from_int(MAX_HEIGHT)));
    set_number(to, ATTRIBUTE_LIGHT,
               fixed_from_int((kind->light * 100 + LIGHT_FULL / 2) / LIGHT_FULL));
    set_number(to, ATTRIBUTE_DAMAGE, fixed_from_int(kind->damage));
    set_name(to, ATTRIBUTE_TRIGGER, to->level->events[kind->trigger].name);
    set_name(to, ATTRIBUTE_REPEAT, kind->trigger_repeats ? "yes" : "");
    set_name(to, ATTRIBUTE_TELEPORT, to->level->tags[kind->teleport].text);
    set_name(to, ATTRIBUTE_SECRET, kind->is_secret ? "yes" : "");
    set_name(to, ATTRIBUTE_EXIT, kind->is_secret_exit ? "secret" : kind->is_exit ? "yes" : "");
    if (kind->is_lift) {
        set_number(to, ATTRIBUTE_LIFT, kind->lift_z);
    }
    if (kind->shape != CELL_OPEN) {
        describe_leaf(to, kind);
    }
}

void kind_describe(const struct level *level, const struct cell_kind *kind,
                   struct string_pool *strings, struct description *cell) {
    struct describer to = {level, strings, cell};
    cell->is_outside = kind->shape == CELL_OUTSIDE;
    set_number(&to, ATTRIBUTE_TOP, kind->top_z);
    set_number(&to, ATTRIBUTE_SCROLL_X, kind->scroll[AXIS_X]);
    set_number(&to, ATTRIBUTE_SCROLL_Y, kind->scroll[AXIS_Y]);
    set_name(&to, ATTRIBUTE_TAG, level->tags[kind->tag].text);
    if (kind->shape == CELL_WALL) {
        set_texture(&to, ATTRIBUTE_WALL, kind->faces[NORTH]);
        set_name(&to, ATTRIBUTE_SECRET, kind->is_push_wall ? "yes" : "");
        set_name(&to, ATTRIBUTE_CRACKED, kind->is_cracked ? "yes" : "");
    } else {
        describe_space(&to, kind);
    }
    description_tidy(cell, strings);
}
