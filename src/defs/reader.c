/* From INI sections to definitions, and what must hold of each once all its keys are read. */
#include "base/ini_file.h"
#include "defs/sheets.h"
#include "defs/value.h"

#include <string.h>
#include <strings.h>

enum {
    DEFS_VERSION = 1
};

struct reader {
    struct defs *defs;
    char section[64];
    enum def_type type;
    struct def *def; /* NULL under a heading that was refused */
};

/* A heading is TYPE NAME, or a thing's name alone. */
static bool read_heading(struct span heading, enum def_type *type, struct span *name,
                         struct error *error) {
    struct span word = span_take_word(&heading, "");
    heading = span_trim(heading);
    *name = heading.length > 0 ? heading : word;
    *type = DEF_THING;
    while (heading.length > 0 && !span_is(word, def_schemas[*type].word)) {
        if (++*type == DEF_TYPE_COUNT) {
            return error_set(error,
                             "a heading is [NAME] for a thing, or begins with weapon, "
                             "ammo, upgrade, projectile, effect, particle, mark, texture or sound");
        }
    }
    return (span_is_name(*name, MAX_DEF_NAME) && !span_is(*name, "none")) ||
           error_set(error, "this needs a heading with a name of up to %d letters, digits, - and _",
                     MAX_DEF_NAME);
}

/* Gives a definition everything of `model` but its identity. */
static void copy_def(struct def *def, const struct def *model, enum def_type type) {
    struct def own = *def;
    memmove(def, model, def_schemas[type].size);
    memcpy(def->name, own.name, sizeof own.name);
    def->index = own.index;
    def->line = own.line;
}

static bool enter_section(struct reader *reader, const struct ini_entry *entry,
                          struct error *error) {
    struct span name;
    snprintf(reader->section, sizeof reader->section, "%s", entry->section);
    reader->def = NULL;
    if (!read_heading(span_of(entry->section), &reader->type, &name, error)) {
        return false;
    }
    struct def *def = (struct def *)defs_find(reader->defs, reader->type, name);
    reader->def = def != NULL ? def : defs_add(reader->defs, reader->type, name, error);
    if (reader->def != NULL) {
        reader->def->line = entry->line;
    }
    return reader->def != NULL;
}

static bool inherit(const struct reader *reader, const struct ini_entry *entry,
                    struct error *error) {
    const struct def *parent = defs_find(reader->defs, reader->type, span_of(entry->value));
    if (parent == NULL || parent == reader->def) {
        return error_set(error, "no other %s called '%s' is defined above this line",
                         def_schemas[reader->type].word, entry->value);
    }
    if (entry->line != reader->def->line) {
        return error_set(error, "this must be the first line under its heading");
    }
    copy_def(reader->def, parent, reader->type);
    return true;
}

static bool take_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct reader *reader = context;
    bool is_new_section = entry->section[0] == '\0' || strcmp(entry->section, reader->section) != 0;
    if (is_new_section && !enter_section(reader, entry, error)) {
        return false;
    }
    if (reader->def == NULL) {
        return true;
    }
    if (strcasecmp(entry->key, "like") == 0) {
        return inherit(reader, entry, error);
    }
    const struct def_schema *schema = &def_schemas[reader->type];
    for (const struct def_key *key = schema->keys; key->name != NULL; key++) {
        if (strcasecmp(entry->key, key->name) == 0) {
            return def_key_read(reader->defs, key, entry, reader->def, error);
        }
    }
    return error_set(error, "no %s has such a key", schema->word);
}

static bool phase_shoots(const struct phase *phase) {
    for (int i = 0; i < MAX_ATTACK_STEPS; i++) {
        enum attack_action action = phase->attack[i].action;
        if (action == ATTACK_BULLET || action == ATTACK_SNIPE || action == ATTACK_LAUNCH) {
            return true;
        }
    }
    return false;
}

static void count_phases(struct thing_def *thing) {
    thing->phase_count = 0;
    thing->can_move = thing->can_shoot = false;
    while (thing->phase_count < MAX_PHASES && thing->phases[thing->phase_count].attack->ticks > 0) {
        thing->can_move |= thing->role == ROLE_ENEMY && thing->phases[thing->phase_count].speed > 0;
        thing->can_shoot |= phase_shoots(&thing->phases[thing->phase_count]);
        thing->phase_count++;
    }
}

/* NULL if there is nothing wrong. */
static const char *find_fault(const struct thing_def *thing) {
    bool is_enemy = thing->role == ROLE_ENEMY;
    if (thing->radius > FIXED_HALF) {
        return "has a radius over 0.5, so it would not fit in a cell";
    }
    if (thing->role == ROLE_PICKUP && (thing->radius > 0 || thing->health > 0)) {
        return "is a pick-up, so it can have neither radius nor health";
    }
    if (thing->health > 0 && (thing->radius == 0 || thing->height == 0)) {
        return "has health, so it needs a radius and a height to be hit by";
    }
    if (is_enemy && (thing->health == 0 || thing->phase_count == 0)) {
        return "is an enemy, so it needs health and an attack";
    }
    if (is_enemy && thing->idle == IDLE_PATROL && thing->phases[0].speed == 0) {
        return "patrols, so it needs a speed; or set idle = stand";
    }
    if ((thing->is_switchable || thing->is_breakable) &&
        (thing->role != ROLE_SCENERY || thing->radius == 0 || thing->height == 0)) {
        return "is switchable or breakable, so it must be scenery with a radius and a height";
    }
    if (thing->loot != NULL && thing->loot->role != ROLE_PICKUP) {
        return "has loot that is not a pick-up";
    }
    return NULL;
}

bool defs_read(struct defs *defs, const char *text, struct report *report) {
    int earlier_errors = report->error_count;
    ini_file_read(text, DEFS_VERSION, take_entry, &(struct reader){.defs = defs}, report);
    bool are_lines_read = report->error_count == earlier_errors;
    for (int i = 0; are_lines_read && i < defs->counts[DEF_THING]; i++) {
        struct thing_def *thing = &defs->things[i];
        count_phases(thing);
        const char *fault = find_fault(thing);
        if (fault != NULL) {
            report_error(report, (struct file_position){thing->base.line, 1}, "%s %s",
                         thing->base.name, fault);
        }
    }
    for (int i = 0; are_lines_read && i < defs->counts[DEF_SOUND]; i++) {
        const struct sound_def *sound = &defs->sounds[i];
        if (sound->file[0] == '\0') {
            report_error(report, (struct file_position){sound->base.line, 1},
                         "the sound %s needs a file", sound->base.name);
        }
    }
    sheets_list(defs);
    return report->error_count == earlier_errors;
}
