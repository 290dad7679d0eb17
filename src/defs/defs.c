#include "defs/defs.h"

#include "base/embedded_file.h"
#include "base/text.h"
#include "defs/schema.h"

#include <stdlib.h>

extern const struct embedded_file builtin_defs_files[];
extern const int builtin_defs_file_count;

/* A mistake is the program's own, so its line is not one of the file that `report` is about. */
static bool read_builtin(struct defs *defs, const struct embedded_file *file,
                         struct report *report) {
    struct report mistakes = {0};
    struct error error;
    bool is_read = defs_read(defs, file->text, &mistakes) ||
                   report_to_error(&mistakes, file->file_name, &error);
    report_destroy(&mistakes);
    return is_read ||
           report_error(report, (struct file_position){0}, "built with data/defs/%s", error.text);
}

struct defs *defs_create(struct report *report) {
    struct defs *defs = calloc(1, sizeof *defs);
    if (defs == NULL) {
        report_error(report, (struct file_position){0}, "out of memory");
        return NULL;
    }
    bool is_read = true;
    for (int i = 0; is_read && i < builtin_defs_file_count; i++) {
        is_read = read_builtin(defs, &builtin_defs_files[i], report);
    }
    /* A file that takes the place of a built-in picture has texels of another size. */
    for (int type = 0; type < DEF_TYPE_COUNT; type++) {
        for (int i = 0; i < defs->counts[type]; i++) {
            ((struct def *)defs_at(defs, type, i))->has_own_texels = false;
        }
    }
    defs->explosion = defs_find(defs, DEF_EFFECT, span_of("explosion"));
    defs->spark = defs_find(defs, DEF_EFFECT, span_of("spark"));
    defs->breach = defs_find(defs, DEF_EFFECT, span_of("breach"));
    defs->teleport = defs_find(defs, DEF_EFFECT, span_of("teleport-flash"));
    defs->repair = defs_find(defs, DEF_EFFECT, span_of("repair-sparks"));
    defs->rubble = defs_find(defs, DEF_THING, span_of("rubble"));
    if (!is_read) {
        free(defs);
        return NULL;
    }
    return defs;
}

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
