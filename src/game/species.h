/* What each kind of thing is like. An enemy is nothing more than its entry in species.c. */
#pragma once

#include "game/geometry.h"
#include "world/passage.h"

/* The rows of an actor's sheet. */
enum actor_row {
    ROW_WALK,
    WALK_ROW_COUNT = 4,
    ROW_WIND_UP = 4,
    ROW_ATTACK,
    ROW_PAIN,
    ROW_DEATH,
};

enum action {
    ACTION_NONE,
    ACTION_WARN,  /* the sound of a wind-up */
    ACTION_SHOOT, /* a bullet, which misses the distant, the running and the crouched more */
    ACTION_SLASH,
    ACTION_BOLT,
    ACTION_BOLT_FAN,
    ACTION_MISSILE,
};

/* One state of an attack: act, then show `row` for `ticks`. No ticks ends the attack. */
struct attack_state {
    enum actor_row row;
    int ticks;
    enum action action;
};

enum {
    MAX_ATTACK_STATES = 12,
    MAX_PHASES = 3,
};

/* How an enemy fights. It moves on a phase with each equal share of its health that it loses. */
struct phase {
    fixed speed;    /* tiles a tick */
    int rest_ticks; /* between attacks, on average */
    struct attack_state attack[MAX_ATTACK_STATES];
};

/* Enemies with the same gait share their path finding. */
enum gait {
    GAIT_WALK,
    GAIT_SCUTTLE,
    GAIT_FLY,
    GAIT_STOMP,
    GAIT_COUNT,
};

enum idle {
    IDLE_STAND,
    IDLE_PATROL, /* to and fro along the way it first faces */
    IDLE_SCAN,
};

struct species {
    fixed radius; /* 0 for what can be walked through */
    fixed height;
    int health; /* 0 for what cannot be hurt */
    bool is_pickup;
    bool is_glowing;
    bool is_thin; /* shots pass */
    bool drops_loot;

    enum gait gait;
    enum idle idle;
    fixed hover;
    fixed attack_range;
    fixed standoff; /* nearer than this to the player, it circles instead of closing in */
    int flinch_percent;
    enum thing_kind loot;
    int phase_count;
    const struct phase *phases;
};

extern const struct species all_species[THING_KIND_COUNT];

static inline const struct species *species_of(enum thing_kind kind) {
    return &all_species[kind];
}

/* Enemies open the doors that the player has the keys to. */
struct traveller gait_traveller(enum gait gait, unsigned keys);
