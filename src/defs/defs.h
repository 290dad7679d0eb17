/* What things, weapons and projectiles are, by name. The text is in data/defs, and
 * docs/definitions.md describes it. */
#pragma once

#include "base/span.h"
#include "defs/thing.h"

#include <string.h>

enum def_type {
    DEF_THING,
    DEF_WEAPON,
    DEF_AMMO,
    DEF_PROJECTILE,
    DEF_EFFECT,
    DEF_PARTICLE,
    DEF_MARK,
    DEF_TEXTURE,
    DEF_SOUND,
    DEF_UPGRADE,
    DEF_TYPE_COUNT,
};

enum {
    MAX_THING_DEFS = 256,
    MAX_WEAPONS = 9, /* one for each number key */
    MAX_AMMO_TYPES = 16,
    MAX_PROJECTILE_DEFS = 64,
    MAX_EFFECT_DEFS = 64,
    MAX_PARTICLE_DEFS = 32,
    MAX_MARK_DEFS = 16,
    MAX_TEXTURE_DEFS = 128,
    ACTOR_SHEET_SIDE = 8, /* in frames */
    SHEETS_PER_THING = 3, /* its own, switched off and broken */
    MAX_SHEETS = SHEETS_PER_THING * MAX_THING_DEFS + MAX_WEAPONS + MAX_PROJECTILE_DEFS +
                 MAX_EFFECT_DEFS + MAX_PARTICLE_DEFS + MAX_MARK_DEFS,
};

enum sheet_layout {
    SHEET_ROW,   /* square frames side by side */
    SHEET_ACTOR, /* eight angles across, and the rows of enum actor_row */
    SHEET_GUN,
};

/* A picture that definitions name. Those that name the same one share it. */
struct sheet {
    const char *name;
    enum sheet_layout layout;
    int texels; /* to a tile */
    /* For a file; see struct def. */
    int frames;
    const char *model; /* NULL if `texels` is the file's own */
    fixed height;      /* of the thing, or 0 */
};

/* Definitions point at each other, so this is never copied. */
struct defs {
    int counts[DEF_TYPE_COUNT];
    /* What the rules themselves leave. */
    const struct effect_def *explosion, *spark, *breach, *teleport, *repair;
    const struct thing_def *rubble;
    int sheet_count;
    struct sheet sheets[MAX_SHEETS];
    struct weapon_def weapons[MAX_WEAPONS]; /* the player starts with the first */
    struct ammo_def ammo[MAX_AMMO_TYPES];
    struct projectile_def projectiles[MAX_PROJECTILE_DEFS];
    struct effect_def effects[MAX_EFFECT_DEFS];
    struct particle_def particles[MAX_PARTICLE_DEFS];
    struct mark_def marks[MAX_MARK_DEFS];
    struct texture_def textures[MAX_TEXTURE_DEFS];
    struct sound_def sounds[MAX_OWN_SOUNDS];
    struct upgrade_def upgrades[MAX_UPGRADE_DEFS];
    struct thing_def things[MAX_THING_DEFS];
};

/* The built-in ones; free() them. NULL, with the cause in `report`, on failure. */
struct defs *defs_create(struct report *report);

/* Adds the definitions in INI text, or changes those that it names again. Each problem goes to
 * `report`; false if there was one, and the definitions are then not fit to play with. */
bool defs_read(struct defs *defs, const char *text, struct report *report);

/* With its type's defaults. NULL if there are too many. */
struct def *defs_add(struct defs *defs, enum def_type type, struct span name, struct error *error);

/* Both give the whole definition, which is of the struct for its type. The first ignores case,
 * and gives NULL for an unknown name. */
const void *defs_find(const struct defs *defs, enum def_type type, struct span name);
const void *defs_at(const struct defs *defs, enum def_type type, int index);

/* Whether a value is a file's name, rather than that of a definition or something built in. */
static inline bool defs_is_file_name(struct span value) {
    return memchr(value.text, '.', value.length) != NULL ||
           memchr(value.text, '/', value.length) != NULL;
}

/* A piece of scenery that is just that picture. It is added if it is new; NULL if it cannot be. */
const struct thing_def *defs_scenery_from_file(struct defs *defs, struct span file,
                                               struct error *error);

/* Gives the enum sound for a built-in name, a defined one, or a file, which is added if new. */
bool defs_find_sound(struct defs *defs, struct span name, int *sound, struct error *error);

/* The sound that a definition is played for. */
enum sound defs_sound_of(const struct sound_def *def);

/* As sound_captions, for any sound. */
const char *defs_sound_caption(const struct defs *defs, enum sound sound);

/* For a built-in name or a file, or the first of several between commas. NULL for none. */
const struct def *defs_find_texture(const struct defs *defs, const char *name);

/* The sum over all of those upgrades, kept within what one definition may give. */
int defs_total_bonus(const struct defs *defs, const struct upgrade_counts *counts,
                     enum bonus bonus);

/* Writes the names of a type as "a, b or c". */
void defs_list_names(const struct defs *defs, enum def_type type, char *text, size_t size);
