/* The simulation: integer, 60 ticks a second, the same on every CPU. Outside this folder the
 * state is read-only; appearance.h turns it into what a frame shows. */
#pragma once

#include "base/random.h"
#include "base/sound.h"
#include "game/actors/flood.h"
#include "game/combat/effect.h"
#include "game/combat/projectile.h"
#include "game/command.h"
#include "game/difficulty.h"
#include "game/mechanisms/mechanisms.h"
#include "game/occupancy.h"
#include "game/player/player.h"
#include "game/player/secrets.h"
#include "game/pool.h"
#include "game/visuals/beams.h"
#include "game/visuals/flashes.h"
#include "game/visuals/marks.h"
#include "game/visuals/particles.h"
#include "world/world.h"

enum outcome {
    OUTCOME_PLAYING,
    OUTCOME_DEAD, /* ticks go on: the eye sinks and the world moves */
    OUTCOME_FINISHED,
};

struct game_options {
    enum difficulty difficulty;
    bool no_enemies;
    uint32_t seed;
    const struct inventory *carried; /* NULL for a new player */
};

struct tally {
    int ticks; /* stops at death or the exit */
    int kills, enemies;
    int secrets_found, secrets;
    bool is_assisted; /* by x-ray, or by how the level was started */
};

struct game_sound {
    enum sound sound;
    fixed x, y; /* the player's own sounds are at the player's position */
};

enum {
    MAX_TICK_SOUNDS = 16,
    MAX_PROJECTILES = 96,
    MAX_EFFECTS = 64,
};

enum message_speaker {
    SPEAKER_NONE, /* the game itself */
    SPEAKER_OVERSEER,
};

/* The sounds and the message of the latest tick. */
struct tick_output {
    struct game_sound sounds[MAX_TICK_SOUNDS];
    int sound_count;
    /* Such as "You need the red key"; NULL for none. It lasts as long as the level. */
    const char *message;
    enum message_speaker speaker; /* of the message */
};

struct game {
    struct world world;
    enum difficulty difficulty;
    bool no_enemies;
    bool xray;
    enum outcome outcome;
    uint32_t clock; /* ticks since the start, which goes on after death */
    int ticks_since_outcome;
    int attack_gap_ticks; /* until the next enemy may wind up a shot */
    struct random random;
    struct tally tally;
    struct player player;
    struct inventory start_inventory;  /* for trying the level again */
    struct entity *entities;           /* the pool */
    int entity_count, entity_capacity; /* no slot from `entity_count` on has been used */
    struct projectile projectiles[MAX_PROJECTILES];
    struct effect effects[MAX_EFFECTS];
    uint32_t *seen; /* a bit for each cell, row by row */
    struct secrets secrets;
    struct mechanisms mechanisms;
    struct tick_output output;

    /* These follow from the rest, so a save leaves them out. */
    uint16_t *occupants;            /* for each cell; see occupancy.h */
    struct flood paths[GAIT_COUNT]; /* how far each cell is from the player */
    struct flood scratch; /* started afresh for each use: a noise, or a way to another enemy */
    int *thing_lights;    /* for each of the level's things, its index among the lights, or -1 */

    /* The rules never read these, and a save leaves them out. */
    struct {
        struct random random;
        struct particles particles;
        struct marks marks;
        struct recent_flashes flashes;
        struct shot_beam beam;
        struct point3 rubble_at;
        int rubble_ticks; /* until the latest breach is heard to settle */
        fixed shake;
        int pickup_ticks; /* left of the gentle glow */
    } visuals;
};

static inline const struct defs *game_defs(const struct game *game) {
    return game->world.level->defs;
}

static inline const struct weapon_def *game_weapon_in_hand(const struct game *game) {
    return &game_defs(game)->weapons[game->player.inventory.weapon];
}

static inline const struct difficulty_rules *game_rules(const struct game *game) {
    return difficulty_rules(game->difficulty);
}

/* True `percent` times in a hundred. */
static inline bool game_roll(struct game *game, int percent) {
    return random_between(&game->random, 0, 99) < percent;
}

static inline bool game_has_power(const struct game *game, enum power power) {
    return game->player.inventory.power_ticks[power] > 0;
}

/* What the player's upgrades add up to. */
static inline int game_bonus(const struct game *game, enum bonus bonus) {
    return defs_total_bonus(game_defs(game), &game->player.inventory.upgrades, bonus);
}

/* For a bonus that is a percentage more or less of `amount`. */
static inline int game_apply_bonus(const struct game *game, enum bonus bonus, int amount) {
    return amount * (100 + game_bonus(game, bonus)) / 100;
}

static inline bool game_weapon_is_silent(const struct game *game) {
    return game_weapon_in_hand(game)->is_silent || game_bonus(game, BONUS_SILENT) != 0;
}

/* By the player's choice, or through a weapon's sights, which is not assistance. */
static inline bool game_shows_xray(const struct game *game) {
    return game->xray ||
           (game->player.gun.raised > FIXED_HALF && (game_weapon_in_hand(game)->has_xray_sights ||
                                                     game_bonus(game, BONUS_XRAY_SIGHTS) != 0));
}

/* NULL when out of memory. The level outlives the game. */
struct game *game_create(const struct level *level, const struct game_options *options,
                         struct error *error);
void game_destroy(struct game *game); /* accepts NULL */

/* Allocates nothing. */
void game_tick(struct game *game, const struct command *command);

/* Stands the player anywhere, even in a wall, on the highest floor that the body touches. False
 * when the point is outside the map. */
bool game_place_player(struct game *game, fixed x, fixed y, angle heading);

/* Turns x-ray on or off between ticks, as COMMAND_XRAY does during one. */
void game_set_xray(struct game *game, bool xray);

/* A new game on an edited level, with the old one's options and player: in the same place if a
 * body still fits there, otherwise at the start. The old game's level need not exist any more. */
struct game *game_reload(const struct game *old, const struct level *level, struct error *error);

/* For the automap. False outside the map. */
bool game_has_seen(const struct game *game, int x, int y);

enum map_feature {
    FEATURE_NONE,
    FEATURE_SWITCH_OFF,
    FEATURE_SWITCH_ON,
    FEATURE_TERMINAL,
    FEATURE_LIFT,
    FEATURE_TELEPORTER,
    FEATURE_EVENT_DOOR, /* one that does not open by hand */
};

/* For the automap. Any coordinates will do. */
enum map_feature game_feature_at(const struct game *game, int x, int y);

/* The text of the terminal that is open, or NULL. It lasts as long as the level. */
const char *game_text_being_read(const struct game *game);

/* What is left of the countdown; 0 when there is none. */
static inline int game_timer_ticks(const struct game *game) {
    return game->mechanisms.timer_ticks;
}

/* The level's track, or the one that an event has chosen. */
static inline int game_music(const struct game *game) {
    return game->mechanisms.music;
}

static inline bool game_took_secret_exit(const struct game *game) {
    return game->mechanisms.has_taken_secret_exit;
}

/* What COMMAND_USE would do now, such as "Open"; NULL for nothing, or for a secret. `is_possible`
 * is false when the text says why not, such as "You need the red key". */
const char *game_use_prompt(const struct game *game, bool *is_possible);

static inline const char *difficulty_name(enum difficulty difficulty) {
    return difficulty_names[difficulty];
}
