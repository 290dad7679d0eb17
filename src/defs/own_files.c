/* Definitions that stand for files: a pack's sounds, its textures, and scenery that is only a
 * picture. */
#include "base/hash.h"
#include "base/text.h"
#include "defs/sheets.h"

#include <inttypes.h>

/* Saves hold the name, so the way that it is made must never change. */
static struct def *find_or_imply(struct defs *defs, enum def_type type, struct span file,
                                 struct error *error) {
    if (file.length >= DEF_TEXT_BYTES) {
        error_set(error, "this file's name is longer than the limit of %d bytes",
                  DEF_TEXT_BYTES - 1);
        return NULL;
    }
    char name[MAX_DEF_NAME + 1];
    snprintf(name, sizeof name, "file.%08" PRIx32,
             hash_add_bytes(HASH_START, file.text, file.length));
    struct def *def = (struct def *)defs_find(defs, type, span_of(name));
    def = def != NULL ? def : defs_add(defs, type, span_of(name), error);
    if (def != NULL) {
        def->is_implied = true;
    }
    return def;
}

const struct thing_def *defs_scenery_from_file(struct defs *defs, struct span file,
                                               struct error *error) {
    struct thing_def *thing = (struct thing_def *)find_or_imply(defs, DEF_THING, file, error);
    if (thing != NULL) {
        snprintf(thing->base.sprite, sizeof thing->base.sprite, "%.*s", file.length, file.text);
        sheets_add_thing(defs, thing);
    }
    return thing;
}

enum sound defs_sound_of(const struct sound_def *def) {
    int built_in = span_find(span_of(def->base.name), sound_names);
    return built_in >= 0 ? built_in : SOUND_FIRST_OWN + def->base.index;
}

bool defs_find_sound(struct defs *defs, struct span name, int *sound, struct error *error) {
    int built_in = span_find(name, sound_names);
    if (built_in >= 0) {
        *sound = built_in;
        return true;
    }
    struct sound_def *def = (struct sound_def *)defs_find(defs, DEF_SOUND, name);
    if (def == NULL && !defs_is_file_name(name)) {
        char list[700];
        text_list_choices(list, sizeof list, sound_names);
        return error_set(error, "unknown sound '%.*s'; use a file, one defined above, or %s",
                         SPAN_SHOWN(name), list);
    }
    if (def == NULL) {
        def = (struct sound_def *)find_or_imply(defs, DEF_SOUND, name, error);
        if (def == NULL) {
            return false;
        }
        snprintf(def->file, sizeof def->file, "%.*s", name.length, name.text);
    }
    *sound = defs_sound_of(def);
    return true;
}

const char *defs_sound_caption(const struct defs *defs, enum sound sound) {
    const struct sound_def *def = sound < SOUND_COUNT
                                      ? defs_find(defs, DEF_SOUND, span_of(sound_names[sound]))
                                      : &defs->sounds[sound - SOUND_FIRST_OWN];
    if (def != NULL && def->caption[0] != '\0') {
        return def->caption;
    }
    return sound < SOUND_COUNT ? sound_captions[sound] : NULL;
}

const struct def *defs_find_texture(const struct defs *defs, const char *name) {
    struct span frames = span_of(name);
    struct span first = span_trim(span_take(&frames, (int)strcspn(name, ",")));
    if (!defs_is_file_name(first)) {
        return defs_find(defs, DEF_TEXTURE, first);
    }
    for (int i = 0; i < defs->counts[DEF_TEXTURE]; i++) {
        if (span_is(first, defs->textures[i].file)) {
            return &defs->textures[i].base;
        }
    }
    return NULL;
}
