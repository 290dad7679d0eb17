/* Things in play: enemies, pick-ups and scenery. */
#pragma once

#include "game/geometry.h"
#include "world/body.h"

struct game;

/* The solid states are together, from STILL to ROARING. */
enum entity_state {
    ENTITY_ABSENT, /* a free slot */
    ENTITY_STILL,  /* a pick-up or scenery */
    ENTITY_FUSED,  /* scenery that has been destroyed, and is about to go */
    ENTITY_UNAWARE,
    ENTITY_CHASING,
    ENTITY_ATTACKING,
    ENTITY_FLINCHING,
    ENTITY_REPAIRING,
    ENTITY_RISING,  /* a wreck that has been repaired */
    ENTITY_ROARING, /* between phases */
    ENTITY_DYING,
    ENTITY_WRECKED,
    ENTITY_STATE_COUNT,
};

enum {
    COURSE_COUNT = 8, /* eighths of a turn, clockwise from north */
    DYING_TICKS = 40,
    MAX_REPAIRS = 2, /* of one wreck */
};

struct entity {
    const struct thing_def *def;
    tag_id tag;
    enum entity_state state;
    int timer; /* ticks left in the state, or to wait before the next step */
    int health;
    struct point3 at, previous; /* its feet; x and y follow from the next four */
    int cell_x, cell_y;
    int course;
    fixed progress; /* towards the next cell along the course; 0 when not walking */
    angle facing;
    int phase, attack_step;
    int rest_ticks; /* until it may attack */
    /* The entity_number() of an enemy that it fights or a wreck that it means to repair; 0 while
     * it is after the player. */
    int target;
    bool sees_target;
    int times_repaired;
    int post_x, post_y; /* the cell that it patrols from */
    bool is_ambush;     /* noise does not wake it */
    bool is_dropped;    /* by something that was destroyed */
};

static inline int course_dx(int course) {
    return (course >= 1 && course <= 3) - (course >= 5);
}

static inline int course_dy(int course) {
    return course_dx((course + 6) % COURSE_COUNT);
}

static inline int course_opposite(int course) {
    return (course + COURSE_COUNT / 2) % COURSE_COUNT;
}

static inline angle course_heading(int course) {
    return (angle)course * (ANGLE_QUARTER_TURN / 2);
}

static inline int course_nearest(angle heading) {
    return (int)((heading + course_heading(1) / 2) / course_heading(1));
}

/* The cell that it is walking to, or else the one that it stands in. */
static inline int entity_next_x(const struct entity *entity) {
    return entity->cell_x + (entity->progress > 0) * course_dx(entity->course);
}

static inline int entity_next_y(const struct entity *entity) {
    return entity->cell_y + (entity->progress > 0) * course_dy(entity->course);
}

static inline bool entity_is_pickup(const struct entity *entity) {
    return entity->state == ENTITY_STILL && entity->def->role == ROLE_PICKUP;
}

static inline bool entity_is_enemy(const struct entity *entity) {
    return entity->def->role == ROLE_ENEMY;
}

static inline bool entity_is_live_enemy(const struct entity *entity) {
    return entity->state >= ENTITY_UNAWARE && entity->state <= ENTITY_ROARING;
}

static inline bool entity_is_live_boss(const struct entity *entity) {
    return entity_is_live_enemy(entity) && entity->def->is_boss;
}

/* Whether it is scenery that would explode, and has not yet. */
static inline bool entity_is_explosive(const struct entity *entity) {
    return (entity->state == ENTITY_FUSED ||
            (entity->state == ENTITY_STILL && entity->health > 0)) &&
           entity->def->blast.radius > 0;
}

static inline bool entity_is_solid(const struct entity *entity) {
    return entity->state >= ENTITY_STILL && entity->state <= ENTITY_ROARING &&
           entity->def->radius > 0;
}

static inline bool entity_stops_shots(const struct entity *entity) {
    return entity_is_solid(entity) && !entity->def->is_thin;
}

static inline bool entity_can_be_hurt(const struct entity *entity) {
    return entity->health > 0;
}

static inline struct body entity_body(const struct entity *entity) {
    const struct thing_def *def = entity->def;
    return (struct body){entity->at.x, entity->at.y, entity->at.z, def->radius, def->height};
}

static inline struct point3 entity_middle(const struct entity *entity) {
    return (struct point3){entity->at.x, entity->at.y, entity->at.z + entity->def->height / 2};
}

/* How one entity refers to another: its slot plus one. For 0, or any other number that no entity
 * has, the second gives NULL. */
int entity_number(const struct game *game, const struct entity *entity);
struct entity *entity_by_number(const struct game *game, int number);

/* How the level placed it; NULL for one that was spawned later. */
const struct placed_thing *entity_placing(const struct game *game, const struct entity *entity);

/* Both are taken to be cylinders. */
bool entity_touches_body(const struct entity *entity, const struct body *body);

/* Sets `at.x` and `at.y` from the cell, the course and the progress. */
void entity_locate(struct entity *entity);

/* The height at which it stands or hovers in a cell. */
fixed entity_resting_z(const struct game *game, const struct entity *entity, int x, int y);

/* Whatever its shield and armour. A weapon goes through blow_land(). */
void entity_hurt(struct game *game, struct entity *entity, int damage, bool is_by_player);

void entities_tick(struct game *game);

/* The one that is being fought, or NULL. */
const struct entity *entities_awake_boss(const struct game *game);

/* One that has yet to be spawned counts. */
bool entities_include_live_boss(const struct game *game);
