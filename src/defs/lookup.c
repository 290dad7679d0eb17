/* Adding definitions, and finding them by type and name. */
#include "base/text.h"
#include "defs/schema.h"

struct def *defs_add(struct defs *defs, enum def_type type, struct span name, struct error *error) {
    const struct def_schema *schema = &def_schemas[type];
    if (defs->counts[type] == schema->capacity) {
        error_set(error, "more %s definitions than the limit of %d", schema->word,
                  schema->capacity);
        return NULL;
    }
    struct def *def = (struct def *)defs_at(defs, type, defs->counts[type]);
    memcpy(def, schema->defaults, schema->size);
    memcpy(def->name, name.text, name.length);
    memcpy(def->sprite, name.text, name.length);
    def->texels = DEFAULT_TEXELS;
    def->glow.radius = DEFAULT_GLOW_RADIUS;
    def->index = defs->counts[type]++;
    return def;
}

const void *defs_at(const struct defs *defs, enum def_type type, int index) {
    return (const char *)defs + def_schemas[type].offset + def_schemas[type].size * index;
}

const void *defs_find(const struct defs *defs, enum def_type type, struct span name) {
    for (int i = 0; i < defs->counts[type]; i++) {
        const struct def *def = defs_at(defs, type, i);
        if (span_is(name, def->name)) {
            return def;
        }
    }
    return NULL;
}

int defs_total_bonus(const struct defs *defs, const struct upgrade_counts *counts,
                     enum bonus bonus) {
    int total = 0;
    for (int i = 0; i < defs->counts[DEF_UPGRADE]; i++) {
        if (counts->of[i] > 0) {
            total += counts->of[i] * defs->upgrades[i].bonuses[bonus];
        }
    }
    const struct def_key *key = &def_schemas[DEF_UPGRADE].keys[bonus];
    return int_clamp(total, key->low, key->high);
}

void defs_list_names(const struct defs *defs, enum def_type type, char *text, size_t size) {
    const char *names[MAX_THING_DEFS + 1] = {0};
    for (int i = 0, count = 0; i < defs->counts[type]; i++) {
        const struct def *def = defs_at(defs, type, i);
        if (!def->is_implied) {
            names[count++] = def->name;
        }
    }
    text_list_choices(text, size, names);
}
