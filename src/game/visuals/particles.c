/* A particle looks only at the cell that it moves into, as a line of sight would cost too much. */
#include "game/game.h"

#define PARTICLE_GRAVITY FIXED(8, TICKS_PER_SECOND *TICKS_PER_SECOND)
#define MAX_STEP FIXED_HALF /* so that no cell is skipped */

static bool is_in_air(const struct world *world, struct point3 at) {
    const struct cell_kind *kind = kind_under(world, at);
    return kind->shape != CELL_WALL && at.z >= kind->floor_z && at.z <= cell_kind_ceiling_z(kind);
}

static fixed vary(struct random *random, fixed speed, fixed most) {
    return int_clamp(speed + random_between(random, -most, most), -MAX_STEP, MAX_STEP);
}

static void add(struct game *game, const struct particle_def *def, struct point3 at,
                struct point3 velocity) {
    struct random *random = &game->visuals.random;
    struct particles *particles = &game->visuals.particles;
    int ticks = random_between(random, def->ticks - def->ticks / 4, def->ticks);
    velocity.x = vary(random, velocity.x, def->speed);
    velocity.y = vary(random, velocity.y, def->speed);
    velocity.z = vary(random, velocity.z + def->lift, def->speed);
    particles->ring[particles->next] =
        (struct particle){ticks, ticks, .def = def, .at = at, .previous = at, .velocity = velocity};
    particles->next = (particles->next + 1) % MAX_PARTICLES;
}

void particles_throw(struct game *game, const struct particle_list *list, struct point3 at,
                     struct point3 velocity) {
    if (!is_in_air(&game->world, at)) {
        return;
    }
    for (int group = 0; group < MAX_PARTICLE_GROUPS; group++) {
        for (int i = 0; i < list->groups[group].count; i++) {
            add(game, list->groups[group].def, at, velocity);
        }
    }
}

/* A step along one axis meets a wall at the edge of a cell, and a door's leaf at the middle. */
static bool is_blocked(const struct world *world, struct point3 to, enum axis axis, fixed step) {
    fixed end = axis == AXIS_X ? to.x : to.y;
    if (fixed_floor(end) != fixed_floor(end - step)) {
        return !is_in_air(world, to);
    }
    return ((end ^ (end - step)) & FIXED_HALF) != 0 && kind_under(world, to)->axis == axis &&
           world_door_is_in_way(world, fixed_floor(to.x), fixed_floor(to.y));
}

static void move_along(const struct world *world, struct particle *particle, enum axis axis) {
    fixed *place = axis == AXIS_X ? &particle->at.x : &particle->at.y;
    fixed *step = axis == AXIS_X ? &particle->velocity.x : &particle->velocity.y;
    *place += *step;
    if (is_blocked(world, particle->at, axis, *step)) {
        *place -= *step;
        *step /= -2;
    }
}

static void rise_or_fall(const struct world *world, struct particle *particle) {
    const struct cell_kind *kind = kind_under(world, particle->at);
    struct point3 *velocity = &particle->velocity;
    velocity->z -= fixed_mul(PARTICLE_GRAVITY, particle->def->weight);
    particle->at.z += velocity->z;
    if (particle->at.z > cell_kind_ceiling_z(kind)) {
        particle->at.z = cell_kind_ceiling_z(kind);
        velocity->z = 0;
    } else if (particle->at.z < kind->floor_z) {
        particle->at.z = kind->floor_z;
        particle->is_at_rest = particle->has_bounced || !particle->def->bounces;
        particle->has_bounced = true;
        *velocity = (struct point3){velocity->x / 2, velocity->y / 2, velocity->z * -3 / 8};
    }
}

void particles_tick(struct game *game) {
    for (int i = 0; i < MAX_PARTICLES; i++) {
        struct particle *particle = &game->visuals.particles.ring[i];
        if (particle->ticks_left == 0) {
            continue;
        }
        particle->ticks_left--;
        particle->previous = particle->at;
        if (!particle->is_at_rest) {
            particle->moved_ticks++;
            move_along(&game->world, particle, AXIS_X);
            move_along(&game->world, particle, AXIS_Y);
            rise_or_fall(&game->world, particle);
        }
    }
}
