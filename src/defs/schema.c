#include "defs/schema.h"

#include "base/array.h"

enum {
    MAX_DAMAGE = 10000,
    MAX_TICKS = 60 * TICKS_PER_SECOND,
    MAX_SPEED = 30,
};

const char *const key_names[KEY_COLOUR_COUNT + 1] = {"none", "red", "blue", "yellow", NULL};
static const char *const roles[] = {"scenery", "pickup", "enemy", NULL};
static const char *const gaits[] = {"walk", "scuttle", "fly", "stomp", "float", NULL};
static const char *const idles[] = {"stand", "patrol", "scan", NULL};
static const char *const icons[] = {"shells", "bullets", "charges", "cells", NULL};
static const char *const powers[] = {"none", "overdrive", "barrier", "cloak", NULL};

// clang-format off
#define KEY(name, member, ...) {name, offsetof(OWNER, member), .type = __VA_ARGS__}
#define WHOLE(name, member, from, to) KEY(name, member, VALUE_WHOLE, .low = (from), .high = (to))
#define DECIMAL(name, member, to) KEY(name, member, VALUE_DECIMAL, .high = (to))
#define SPEED(name, member) KEY(name, member, VALUE_SPEED, .high = MAX_SPEED)
#define FLAG(name, member) KEY(name, member, VALUE_FLAG)
#define CHOICE(name, member, names) KEY(name, member, VALUE_CHOICE, .choices = (names))
#define TEXT(name, member) KEY(name, member, VALUE_TEXT)
#define REFERENCE(name, member, type) KEY(name, member, VALUE_REFERENCE, .target = (type))
#define PARTICLES(name, member) KEY(name, member, VALUE_PARTICLES)

#define SPRITE_KEY                                                                                 \
    KEY("sprite", base.sprite, VALUE_SPRITE),                                                      \
    KEY("texels", base.texels, VALUE_TEXELS, .low = 8, .high = 256),                               \
    KEY("frames", base.frames, VALUE_FRAMES, .low = 1, .high = MAX_ROW_FRAMES)
#define AMBIENCE_KEY CHOICE("ambience", base.ambience, ambience_names)
#define GLOW_KEYS                                                                                  \
    KEY("glow", base.glow.rgb, VALUE_COLOUR),                                                      \
    DECIMAL("glow-radius", base.glow.radius, MAX_GLOW_RADIUS),                                     \
    FLAG("flicker", base.glow.flickers),                                                           \
    FLAG("pulse", base.glow.pulses)
#define BLAST_KEYS                                                                                 \
    DECIMAL("blast-radius", blast.radius, 16),                                                     \
    WHOLE("blast-damage", blast.damage, 0, MAX_DAMAGE),                                            \
    WHOLE("blast-player-damage", blast.player_damage, 0, MAX_DAMAGE)
#define PHASE_KEYS(suffix, index)                                                                  \
    SPEED("speed" suffix, phases[index].speed),                                                    \
    WHOLE("rest" suffix, phases[index].rest_ticks, 0, MAX_TICKS),                                  \
    KEY("attack" suffix, phases[index].attack, VALUE_ATTACK)

#define OWNER struct thing_def
static const struct def_key thing_keys[] = {
    SPRITE_KEY,
    GLOW_KEYS,
    AMBIENCE_KEY,
    CHOICE("role", role, roles),
    DECIMAL("radius", radius, 1),
    DECIMAL("height", height, 8),
    DECIMAL("hover", hover, 8),
    WHOLE("health", health, 0, INT16_MAX),
    WHOLE("damage-taken", damage_percent, 1, 1000),
    FLAG("bright", is_bright),
    FLAG("thin", is_thin),
    REFERENCE("loot", loot, DEF_THING),
    BLAST_KEYS,
    DECIMAL("shadow", shadow_radius, 1),
    PARTICLES("hit-particles", hit_particles),
    PARTICLES("death-particles", death_particles),
    FLAG("switchable", is_switchable),
    FLAG("breakable", is_breakable),
    TEXT("off-sprite", off_sprite),
    TEXT("broken-sprite", broken_sprite),
    WHOLE("heals", contents.health, 0, 100),
    WHOLE("armour", contents.armour, 0, 100),
    REFERENCE("ammo", contents.ammo, DEF_AMMO),
    WHOLE("rounds", contents.rounds, 0, 999),
    REFERENCE("weapon", contents.weapon, DEF_WEAPON),
    REFERENCE("upgrade", contents.upgrade, DEF_UPGRADE),
    CHOICE("key", contents.key, key_names),
    CHOICE("power", contents.power, powers),
    WHOLE("duration", contents.power_ticks, 1, MAX_TICKS),
    TEXT("message", contents.message),
    TEXT("title", title),
    FLAG("boss", is_boss),
    FLAG("takes-turns", takes_turns),
    CHOICE("gait", gait, gaits),
    CHOICE("idle", idle, idles),
    KEY("wake-sound", wake_sound, VALUE_SOUND),
    KEY("death-sound", death_sound, VALUE_SOUND),
    DECIMAL("range", attack_range, 48),
    DECIMAL("standoff", standoff, 48),
    WHOLE("flinch", flinch_percent, 0, 100),
    WHOLE("damage", damage, 0, MAX_DAMAGE),
    KEY("muzzle-glow", muzzle_rgb, VALUE_COLOUR),
    WHOLE("lead", lead_percent, 0, 100),
    WHOLE("shield", shield_degrees, 0, 170),
    WHOLE("turn-speed", turn_degrees, 0, 720),
    WHOLE("repair", repair_ticks, 0, MAX_TICKS),
    REFERENCE("beam", beam, DEF_EFFECT),
    PHASE_KEYS("", 0),
    PHASE_KEYS("-2", 1),
    PHASE_KEYS("-3", 2),
    {0},
};
static const OWNER thing_defaults = {
    .takes_turns = true, .wake_sound = SOUND_ENEMY_ALERT, .death_sound = SOUND_ENEMY_DEATH,
    .attack_range = FIXED(16, 1), .damage_percent = 100,
    .contents.power_ticks = 20 * TICKS_PER_SECOND};
#undef OWNER

#define OWNER struct weapon_def
static const struct def_key weapon_keys[] = {
    SPRITE_KEY,
    GLOW_KEYS,
    TEXT("label", label),
    REFERENCE("ammo", ammo, DEF_AMMO),
    WHOLE("cycle", cycle_ticks, 1, MAX_TICKS),
    WHOLE("pellets", pellets, 0, 32),
    WHOLE("damage", damage, 0, MAX_DAMAGE),
    REFERENCE("projectile", projectile, DEF_PROJECTILE),
    DECIMAL("spread", spread, 1),
    DECIMAL("raised-spread", raised_spread, 1),
    DECIMAL("kick", kick, 1),
    KEY("sound", sound, VALUE_SOUND),
    KEY("hit-sound", hit_sound, VALUE_SOUND),
    KEY("cycle-sound", cycle_sound, VALUE_SOUND),
    DECIMAL("falloff", falloff, 48),
    DECIMAL("reach", reach, 4),
    WHOLE("sneak-damage", sneak_damage, 0, MAX_DAMAGE),
    FLAG("silent", is_silent),
    FLAG("pierces", pierces),
    FLAG("xray-sights", has_xray_sights),
    REFERENCE("beam", beam, DEF_EFFECT),
    WHOLE("refill", refill_ticks, 0, MAX_TICKS),
    TEXT("empty-message", empty_message),
    PARTICLES("particles", particles),
    {0},
};
static const OWNER weapon_defaults = {
    .cycle_ticks = TICKS_PER_SECOND, .hit_sound = SOUND_COUNT, .cycle_sound = SOUND_COUNT};
#undef OWNER

#define OWNER struct ammo_def
static const struct def_key ammo_keys[] = {
    TEXT("label", label),
    CHOICE("icon", icon, icons),
    WHOLE("capacity", capacity, 1, 999),
    {0},
};
static const OWNER ammo_defaults = {.capacity = 100};
#undef OWNER

#define OWNER struct projectile_def
static const struct def_key projectile_keys[] = {
    SPRITE_KEY,
    GLOW_KEYS,
    SPEED("speed", speed),
    WHOLE("damage", damage, 0, MAX_DAMAGE),
    BLAST_KEYS,
    REFERENCE("trail", trail, DEF_EFFECT),
    KEY("sound", sound, VALUE_SOUND),
    {0},
};
static const OWNER projectile_defaults = {
    .speed = FIXED(8, TICKS_PER_SECOND), .sound = SOUND_ENEMY_BOLT};
#undef OWNER

#define OWNER struct effect_def
static const struct def_key effect_keys[] = {
    SPRITE_KEY,
    GLOW_KEYS,
    WHOLE("ticks", ticks, 1, MAX_TICKS),
    DECIMAL("height", height, 8),
    FLAG("bright", is_bright),
    PARTICLES("particles", particles),
    PARTICLES("wall-particles", wall_particles),
    REFERENCE("mark", mark, DEF_MARK),
    {0},
};
static const OWNER effect_defaults = {.ticks = TICKS_PER_SECOND};
#undef OWNER

#define OWNER struct particle_def
static const struct def_key particle_keys[] = {
    SPRITE_KEY,
    WHOLE("ticks", ticks, 1, MAX_TICKS),
    WHOLE("loop", loop_ticks, 0, MAX_TICKS),
    DECIMAL("height", height, 8),
    SPEED("speed", speed),
    SPEED("lift", lift),
    DECIMAL("weight", weight, 4),
    FLAG("bounces", bounces),
    FLAG("bright", is_bright),
    {0},
};
static const OWNER particle_defaults = {.ticks = TICKS_PER_SECOND, .weight = FIXED_ONE};
#undef OWNER

#define OWNER struct mark_def
static const struct def_key mark_keys[] = {
    SPRITE_KEY,
    FLAG("floors", marks_floors),
    {0},
};
static const OWNER mark_defaults;
#undef OWNER

#define OWNER struct texture_def
static const struct def_key texture_keys[] = {
    TEXT("file", file),
    GLOW_KEYS,
    AMBIENCE_KEY,
    {0},
};
static const OWNER texture_defaults;
#undef OWNER

#define OWNER struct sound_def
static const struct def_key sound_keys[] = {
    TEXT("file", file),
    TEXT("caption", caption),
    WHOLE("volume", volume, 0, 400),
    {0},
};
static const OWNER sound_defaults = {.volume = 100};
#undef OWNER

#define OWNER struct upgrade_def
#define BONUS(name, bonus, from, to) [bonus] = WHOLE(name, bonuses[bonus], from, to)
/* The bonuses come first, each at its own index. */
static const struct def_key upgrade_keys[] = {
    BONUS("damage", BONUS_DAMAGE, -90, 900),
    BONUS("close-damage", BONUS_CLOSE_DAMAGE, -90, 900),
    BONUS("far-damage", BONUS_FAR_DAMAGE, -90, 900),
    BONUS("sneak-damage", BONUS_SNEAK_DAMAGE, 0, 900),
    BONUS("damage-taken", BONUS_DAMAGE_TAKEN, -90, 900),
    BONUS("hazard-damage", BONUS_HAZARD_DAMAGE, -100, 900),
    BONUS("fire-rate", BONUS_FIRE_RATE, -90, 900),
    BONUS("speed", BONUS_SPEED, 0, 50), /* any slower, and a level's leaps could be too long */
    BONUS("enemy-shot-speed", BONUS_ENEMY_SHOT_SPEED, -60, 100),
    BONUS("score", BONUS_SCORE, -100, 900),
    BONUS("free-shot", BONUS_FREE_SHOT, 0, 100),
    BONUS("stun", BONUS_STUN, 0, 100),
    BONUS("silent", BONUS_SILENT, 0, 1),
    BONUS("passes-shields", BONUS_PASSES_SHIELDS, 0, 1),
    BONUS("xray-sights", BONUS_XRAY_SIGHTS, 0, 1),
    BONUS("kill-health", BONUS_KILL_HEALTH, 0, 100),
    BONUS("kill-armour", BONUS_KILL_ARMOUR, 0, 100),
    BONUS("kill-overdrive", BONUS_KILL_OVERDRIVE, 0, MAX_TICKS),
    BONUS("kill-cloak", BONUS_KILL_CLOAK, 0, MAX_TICKS),
    BONUS("kill-blast", BONUS_KILL_BLAST, 0, MAX_DAMAGE),
    BONUS("extra-bullets", BONUS_EXTRA_BULLETS, 0, 3),
    BONUS("regeneration", BONUS_REGENERATION, 0, 100),
    BONUS("low-health-barrier", BONUS_LOW_HEALTH_BARRIER, 0, MAX_TICKS),
    [BONUS_COUNT] = TEXT("label", label),
    TEXT("summary", summary),
    WHOLE("limit", limit, 1, MAX_UPGRADE_LIMIT),
    FLAG("each-floor", comes_each_floor),
    {0},
};
static const OWNER upgrade_defaults = {.limit = 1};
#undef OWNER

#define SCHEMA(type, array)                                                                        \
    {#type, type##_keys, &type##_defaults, sizeof(struct type##_def),                              \
     offsetof(struct defs, array), ARRAY_LENGTH(((struct defs *)NULL)->array)}
// clang-format on

const struct def_schema def_schemas[DEF_TYPE_COUNT] = {
    [DEF_THING] = SCHEMA(thing, things),    [DEF_WEAPON] = SCHEMA(weapon, weapons),
    [DEF_AMMO] = SCHEMA(ammo, ammo),        [DEF_PROJECTILE] = SCHEMA(projectile, projectiles),
    [DEF_EFFECT] = SCHEMA(effect, effects), [DEF_PARTICLE] = SCHEMA(particle, particles),
    [DEF_MARK] = SCHEMA(mark, marks),       [DEF_TEXTURE] = SCHEMA(texture, textures),
    [DEF_SOUND] = SCHEMA(sound, sounds),    [DEF_UPGRADE] = SCHEMA(upgrade, upgrades),
};
