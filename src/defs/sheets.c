#include "defs/sheets.h"

static bool is_same_sheet(const struct sheet *one, const struct sheet *other) {
    return one->layout == other->layout && one->texels == other->texels &&
           one->frames == other->frames && one->height == other->height &&
           strcmp(one->name, other->name) == 0 && (one->model == NULL) == (other->model == NULL) &&
           (one->model == NULL || strcmp(one->model, other->model) == 0);
}

static int find_or_add(struct defs *defs, struct sheet wanted) {
    if (!defs_is_file_name(span_of(wanted.name))) {
        wanted = (struct sheet){wanted.name, wanted.layout, .texels = wanted.texels};
    }
    for (int i = 0; i < defs->sheet_count; i++) {
        if (is_same_sheet(&defs->sheets[i], &wanted)) {
            return i;
        }
    }
    defs->sheets[defs->sheet_count] = wanted;
    return defs->sheet_count++;
}

static struct sheet sheet_of(const struct def *def, enum sheet_layout layout) {
    const char *model = defs_is_file_name(span_of(def->sprite)) ? def->model : def->sprite;
    return (struct sheet){def->sprite, layout, def->texels, def->frames,
                          .model = def->has_own_texels ? NULL : model};
}

static void add_type(struct defs *defs, enum def_type type, enum sheet_layout layout) {
    for (int i = 0; i < defs->counts[type]; i++) {
        struct def *def = (struct def *)defs_at(defs, type, i);
        def->sheet = find_or_add(defs, sheet_of(def, layout));
    }
}

/* An empty name leaves it as it is. */
static int add_variant(struct defs *defs, struct sheet *sheet, const char *name) {
    if (name[0] != '\0') {
        sheet->name = name;
        sheet->frames = FRAMES_AUTO;
    }
    return find_or_add(defs, *sheet);
}

void sheets_add_thing(struct defs *defs, struct thing_def *thing) {
    struct sheet sheet =
        sheet_of(&thing->base, thing->role == ROLE_ENEMY ? SHEET_ACTOR : SHEET_ROW);
    sheet.height = thing->height;
    thing->base.sheet = find_or_add(defs, sheet);
    thing->off_sheet = add_variant(defs, &sheet, thing->off_sprite);
    thing->broken_sheet = add_variant(defs, &sheet, thing->broken_sprite);
}

void sheets_list(struct defs *defs) {
    defs->sheet_count = 0;
    for (int i = 0; i < defs->counts[DEF_THING]; i++) {
        sheets_add_thing(defs, &defs->things[i]);
    }
    add_type(defs, DEF_WEAPON, SHEET_GUN);
    add_type(defs, DEF_PROJECTILE, SHEET_ROW);
    add_type(defs, DEF_EFFECT, SHEET_ROW);
    add_type(defs, DEF_PARTICLE, SHEET_ROW);
    add_type(defs, DEF_MARK, SHEET_ROW);
}
