/* What things, weapons and projectiles are, by name. The text is in data/defs, and
 * docs/definitions.md describes it. */
#pragma once

#include "base/span.h"
#include "defs/thing.h"

enum def_type {
    DEF_THING,
    DEF_WEAPON,
    DEF_AMMO,
    DEF_PROJECTILE,
    DEF_EFFECT,
    DEF_PARTICLE,
    DEF_MARK,
    DEF_TEXTURE,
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
    MAX_TEXTURE_DEFS = 64,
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
    struct thing_def things[MAX_THING_DEFS];
};

/* The built-in ones; free() them. NULL, with the cause in `report`, on failure. */
struct defs *defs_create(struct report *report);

/* Adds the definitions in INI text, or changes those that it names again. Each problem goes to
 * `report`; false if there was one, and the definitions are then not fit to play with. */
bool defs_read(struct defs *defs, const char *text, struct report *report);

/* Both give the whole definition, which is of the struct for its type. The first ignores case,
 * and gives NULL for an unknown name. */
const void *defs_find(const struct defs *defs, enum def_type type, struct span name);
const void *defs_at(const struct defs *defs, enum def_type type, int index);

/* Writes the names of a type as "a, b or c". */
void defs_list_names(const struct defs *defs, enum def_type type, char *text, size_t size);
