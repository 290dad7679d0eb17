/* What a level can place in a cell with `thing=NAME`: scenery, a pick-up or an enemy. */
#pragma once

#include "defs/upgrade.h"
#include "defs/weapon.h"

enum role {
    ROLE_SCENERY,
    ROLE_PICKUP,
    ROLE_ENEMY,
};

enum key {
    KEY_COLOUR_NONE,
    KEY_COLOUR_RED,
    KEY_COLOUR_BLUE,
    KEY_COLOUR_YELLOW,
    KEY_COLOUR_COUNT,
};

extern const char *const key_names[KEY_COLOUR_COUNT + 1]; /* then NULL */

/* A set of keys is an `unsigned` made of these. */
static inline unsigned key_bit(enum key key) {
    return key == KEY_COLOUR_NONE ? 0 : 1U << key;
}

enum power {
    POWER_NONE,
    POWER_OVERDRIVE, /* double damage */
    POWER_BARRIER,   /* no damage taken */
    POWER_CLOAK,     /* enemies lose the player */
    POWER_COUNT,
};

/* What a pick-up adds to the inventory. */
struct contents {
    int health, armour;
    const struct ammo_def *ammo; /* each of the three may be NULL */
    const struct weapon_def *weapon;
    const struct upgrade_def *upgrade;
    int rounds;
    enum key key;
    enum power power;
    int power_ticks;
    char message[DEF_TEXT_BYTES];
};

/* The rows of an actor's sheet. */
enum actor_row {
    ROW_WALK,
    WALK_ROW_COUNT = 4,
    ROW_WIND_UP = 4,
    ROW_ATTACK,
    ROW_PAIN,
    ROW_DEATH,
};

enum attack_action {
    ATTACK_WAIT,
    ATTACK_WARN,   /* the sound of a wind-up */
    ATTACK_BULLET, /* which misses the distant, the running and the crouched more */
    ATTACK_SLASH,
    ATTACK_AIM,   /* a beam follows the target, and the attack ends if the line is broken */
    ATTACK_SNIPE, /* a bullet that never misses */
    ATTACK_FUSE,  /* the sound of one */
    ATTACK_EXPLODE,
    ATTACK_TELEPORT,
    ATTACK_LAUNCH,
};

/* One step of an attack: act, then show `row` for `ticks`. No ticks ends the attack. */
struct attack_step {
    enum actor_row row;
    int ticks;
    enum attack_action action;
    int count; /* of projectiles to launch, in a fan */
    const struct projectile_def *projectile;
};

enum {
    MAX_ATTACK_STEPS = 12,
    MAX_PHASES = 3,
};

/* How an enemy fights. It moves on a phase with each equal share of its health that it loses. */
struct phase {
    fixed speed;    /* tiles a tick */
    int rest_ticks; /* between attacks, on average */
    struct attack_step attack[MAX_ATTACK_STEPS];
};

/* Enemies with the same gait share their path finding. */
enum gait {
    GAIT_WALK,
    GAIT_SCUTTLE,
    GAIT_FLY,
    GAIT_STOMP,
    GAIT_FLOAT,
    GAIT_COUNT,
};

static inline bool gait_is_airborne(enum gait gait) {
    return gait == GAIT_FLY || gait == GAIT_FLOAT;
}

/* What an enemy does until it notices the player. */
enum idle {
    IDLE_STAND,
    IDLE_PATROL, /* to and fro along the way it first faces */
    IDLE_SCAN,
};

struct thing_def {
    struct def base;
    enum role role;
    fixed radius; /* 0 for what can be walked through */
    fixed height;
    fixed hover;
    int health; /* 0 for what cannot be hurt */
    bool is_bright;
    bool is_thin;                 /* shots pass */
    const struct thing_def *loot; /* the pick-up that it drops when destroyed, or NULL */
    struct blast blast;           /* when it is destroyed */
    int damage_percent;           /* how much of a hit it takes */
    struct contents contents;
    fixed shadow_radius; /* 0 to go by its radius */
    struct particle_list hit_particles, death_particles;

    /* Of scenery that gives light. An empty sprite means the picture that comes before it. */
    bool is_switchable, is_breakable;
    char off_sprite[DEF_TEXT_BYTES], broken_sprite[DEF_TEXT_BYTES];
    int off_sheet, broken_sheet;

    /* Of an enemy. */
    char title[DEF_TEXT_BYTES]; /* on a boss's health bar */
    bool is_boss;               /* the exit is sealed while it lives */
    bool takes_turns;           /* to attack, with the other enemies that do */
    enum gait gait;
    enum idle idle;
    enum sound wake_sound, death_sound;
    fixed attack_range;
    fixed standoff; /* nearer than this to the player, it circles instead of closing in */
    int flinch_percent;
    int damage;                    /* of a bullet or a slash */
    uint32_t muzzle_rgb;           /* of the flash when it fires a bullet; 0 for none */
    int lead_percent;              /* of its shots, which are aimed ahead of a moving target */
    int shield_degrees;            /* either side of its facing */
    int turn_degrees;              /* a second; 0 turns at once */
    int repair_ticks;              /* to raise a wreck; 0 for one that cannot */
    const struct effect_def *beam; /* shown while it aims or repairs, or NULL */
    struct phase phases[MAX_PHASES];

    /* These follow from the phases. */
    int phase_count;
    bool can_move;
    bool can_shoot;
};
