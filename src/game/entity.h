/* The level's things in play: enemies, pick-ups and props.
 *
 * A solid thing holds the cell that it stands in, and an enemy also the one that it is walking to.
 * That keeps enemies apart, and out of the walls, without testing any pair of bodies. */
#pragma once

#include "game/player/inventory.h"
#include "game/species.h"
#include "world/body.h"

struct game;

/* Saves hold these values. The solid states are together, from STILL to ROARING. */
enum entity_state {
    ENTITY_ABSENT,
    ENTITY_STILL, /* a pick-up or a prop */
    ENTITY_FUSED, /* a barrel about to go off */
    ENTITY_UNAWARE,
    ENTITY_CHASING,
    ENTITY_ATTACKING,
    ENTITY_FLINCHING,
    ENTITY_ROARING, /* between phases */
    ENTITY_DYING,
    ENTITY_WRECKED,
    ENTITY_STATE_COUNT,
};

enum {
    COURSE_COUNT = 8, /* eighths of a turn, clockwise from north */
    DYING_TICKS = 40,
    MAX_NEAR_ENTITIES = 9,
};

struct entity {
    enum thing_kind kind;
    enum entity_state state;
    int timer; /* ticks left in the state, or to wait before the next step */
    int health;
    struct point3 at, previous; /* its feet; x and y follow from the next four */
    int cell_x, cell_y;
    int course;
    fixed progress; /* towards the next cell along the course; 0 when not walking */
    angle facing;
    int phase, attack_state;
    int rest_ticks; /* until it may attack */
    bool sees_player;
    bool has_loot;
};

static inline int course_dx(int course) {
    return (course >= 1 && course <= 3) - (course >= 5);
}

static inline int course_dy(int course) {
    return course_dx((course + 6) % COURSE_COUNT);
}

static inline angle course_heading(int course) {
    return (angle)course * (ANGLE_QUARTER_TURN / 2);
}

static inline bool entity_is_enemy(const struct entity *entity) {
    return entity->kind <= THING_BOSS;
}

static inline bool entity_is_live_enemy(const struct entity *entity) {
    return entity->state >= ENTITY_UNAWARE && entity->state <= ENTITY_ROARING;
}

static inline bool entity_is_solid(const struct entity *entity) {
    return entity->state >= ENTITY_STILL && entity->state <= ENTITY_ROARING &&
           species_of(entity->kind)->radius > 0;
}

static inline bool entity_stops_shots(const struct entity *entity) {
    return entity_is_solid(entity) && !species_of(entity->kind)->is_thin;
}

static inline bool entity_can_be_hurt(const struct entity *entity) {
    return entity->health > 0;
}

static inline struct body entity_body(const struct entity *entity) {
    const struct species *species = species_of(entity->kind);
    return (struct body){entity->at.x, entity->at.y, entity->at.z, species->radius,
                         species->height};
}

/* Both are taken to be cylinders. */
bool entity_touches_body(const struct entity *entity, const struct body *body);

/* Whether there is something to pick up, lying there or dropped by a wreck, and if so what. */
bool entity_offers(const struct entity *entity, enum thing_kind *kind);

/* Whether it offers a key or a weapon that is not in the inventory. */
bool entity_is_new_to(const struct entity *entity, const struct inventory *inventory);

/* Sets `at.x` and `at.y` from the cell, the course and the progress. */
void entity_locate(struct entity *entity);

void entity_hurt(struct game *game, struct entity *entity, int damage, bool is_by_player);

/* Puts every thing where the level has it. */
void entities_spawn(struct game *game);
void entities_tick(struct game *game);

bool entities_include_live_boss(const struct game *game);

/* The solid thing that holds a cell, or NULL. Any coordinates will do. */
struct entity *entity_in_cell(const struct game *game, int x, int y);

/* Only one that never moves: a prop or a turret. */
struct entity *entity_fixed_in_cell(const struct game *game, int x, int y);

/* The solid things that hold the nine cells round a point; a walker may be listed twice. */
int entities_near(const struct game *game, struct point3 point,
                  struct entity *near[MAX_NEAR_ENTITIES]);

/* Takes or gives up the entity's one or two cells, which lie in the map. */
void entity_hold_cells(struct game *game, const struct entity *entity, bool holds);
