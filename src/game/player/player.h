/* The player's body, and how commands move it. */
#pragma once

#include "game/geometry.h"
#include "game/player/gun.h"
#include "world/body.h"

struct game;

#define WALK_SPEED SPEED(40)
#define RUN_SPEED SPEED(65)
#define PLAYER_MAX_PITCH FIXED(3, 4)

/* A jump rises a little over STEP_JUMPED and lasts half a second. */
#define PLAYER_GRAVITY (SPEED(180) / TICKS_PER_SECOND)
#define JUMP_SPEED SPEED(46)

/* In a tick, with the stick pushed all the way. */
#define STICK_TURN (ANGLE_DEGREES(240) / TICKS_PER_SECOND)
#define LOOK_RATE FIXED(1, 45)

enum {
    COYOTE_TICKS = 6, /* a jump still works this long after running off an edge */
    DIP_TICKS = 16,
    TURN_RAMP_TICKS = 15,
    DAMAGE_FLASH_TICKS = 24,
    DAMAGE_INDICATOR_TICKS = 60,
    PICKUP_FLASH_TICKS = 16,
    HIT_MARKER_TICKS = 12,
};

struct pose {
    fixed x, y, z; /* the eye, with smoothed steps, crouching and the dip on landing */
    angle heading;
    fixed pitch; /* tangent of the angle looked up */
};

struct gait_cycle {
    angle stride; /* a full turn is two footsteps */
    fixed bob;    /* 0 at rest to 1 at a run */
};

struct player {
    struct pose pose, previous_pose; /* after this tick, and after the one before */
    struct gait_cycle walk, previous_walk;
    struct gun gun, previous_gun;
    struct inventory inventory;
    uint32_t held_buttons;

    fixed feet_z;
    fixed ground_z;         /* where the feet last stood */
    struct point3 velocity; /* tiles a tick */
    int air_ticks;          /* 0 on the ground; stops at COYOTE_TICKS, where a jump puts it */
    bool is_crouched;
    fixed eye_height; /* eases between standing and crouching */
    fixed eye_lag;    /* what is left to smooth out of the latest steps */
    fixed dip_depth;
    int dip_ticks;
    int turn_ticks;       /* how long a turning key has been held; negative for the left one */
    bool recentres_pitch; /* keys set the pitch, so walking undoes it */

    int damage_ticks, pickup_ticks, hit_ticks; /* each counts down */
    fixed damage_strength;
    bool damage_has_source;
    angle damage_heading;
};

/* At rest, on the highest floor that the body touches. */
void player_place(struct game *game, fixed x, fixed y, angle heading);

void player_move(struct game *game, const struct command *command);

/* Turning and looking up and down. */
void player_look(struct player *player, const struct command *command);

/* `source` is NULL for a hit from nowhere. */
void player_hurt(struct game *game, int damage, const struct point3 *source);

/* Whatever their health and armour. */
void player_kill(struct game *game);

/* Each tick: the damage of the floor that the player stands on. */
void player_take_floor_damage(struct game *game);

static inline struct point3 player_eye(const struct player *player) {
    return (struct point3){player->pose.x, player->pose.y, player->pose.z};
}

/* Where it is between the tick before (0) and the latest (FIXED_ONE). */
static inline struct point3 player_eye_between(const struct player *player, fixed between) {
    const struct pose *before = &player->previous_pose;
    return point_lerp((struct point3){before->x, before->y, before->z}, player_eye(player),
                      between);
}

static inline struct body player_body(const struct player *player) {
    return (struct body){player->pose.x, player->pose.y, player->feet_z, PLAYER_RADIUS,
                         player->is_crouched ? PLAYER_CROUCHED_HEIGHT : PLAYER_HEIGHT};
}

static inline fixed player_speed(const struct player *player) {
    return fixed_hypot(player->velocity.x, player->velocity.y);
}
