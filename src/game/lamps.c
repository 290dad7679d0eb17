#include "game/lamps.h"

#include "game/emit.h"

#define SWITCH_SIDEWAYS FIXED(2, 5) /* a tangent: how far off the aim may be */
#define BELOW_CEILING FIXED(1, 16)

enum {
    SPARKS_PER_BREAK = 3 /* times those of a bullet */
};

bool lamps_create(struct game *game, const struct level *level) {
    /* The spare entry keeps the size above zero. */
    game->thing_lights = calloc(level->thing_count + 1, sizeof *game->thing_lights);
    if (!game->thing_lights) {
        return false;
    }
    for (int i = 0; i < level->thing_count; i++) {
        game->thing_lights[i] = -1;
    }
    for (int i = 0; i < level->light_count; i++) {
        if (level->lights[i].mount == MOUNT_THING) {
            game->thing_lights[level->lights[i].thing] = i;
        }
    }
    return true;
}

struct light_state *lamp_of(const struct game *game, const struct entity *entity) {
    int light = entity_placing(game, entity) ? game->thing_lights[entity - game->entities] : -1;
    return light >= 0 ? &game->world.lights[light] : NULL;
}

void lamp_put_out(struct game *game, const struct entity *entity) {
    struct light_state *light = lamp_of(game, entity);
    if (light) {
        light->is_broken = true;
    }
}

void lamps_put_out_absent(struct game *game) {
    for (int i = 0; i < game->world.level->thing_count; i++) {
        if (game->entities[i].state == ENTITY_ABSENT) {
            lamp_put_out(game, &game->entities[i]);
        }
    }
}

static bool is_unbroken_lamp(const struct game *game, const struct entity *entity) {
    const struct light_state *light = lamp_of(game, entity);
    return light && !light->is_broken;
}

/* The head is the top third. */
static struct point3 head_of(const struct entity *lamp) {
    return (struct point3){lamp->at.x, lamp->at.y, lamp->at.z + lamp->def->height * 5 / 6};
}

static bool is_level_with_head(const struct entity *lamp, fixed z) {
    return abs(z - head_of(lamp).z) <= lamp->def->height / 6;
}

const struct entity *lamp_find_switchable(const struct game *game, fixed reach) {
    struct point3 eye = player_eye(&game->player);
    angle heading = game->player.pose.heading;
    struct entity *near[MAX_NEAR_ENTITIES];
    int count = entities_near(game, point_along(eye, (struct aim){heading, 0}, reach / 2), near);
    const struct entity *nearest = NULL;
    for (int i = 0; i < count; i++) {
        if (!near[i]->def->is_switchable || !is_unbroken_lamp(game, near[i])) {
            continue;
        }
        struct point3 head = head_of(near[i]);
        struct offset offset =
            offset_facing(head.x - eye.x, head.y - eye.y, angle_dx(heading), angle_dy(heading));
        if (offset.ahead > 0 && offset.ahead < reach && abs(head.z - eye.z) < FIXED_ONE &&
            abs(offset.right) < near[i]->def->radius + fixed_mul(offset.ahead, SWITCH_SIDEWAYS) &&
            sight_is_clear(&game->world, eye, head)) {
            nearest = near[i];
            reach = offset.ahead;
        }
    }
    return nearest;
}

void lamp_switch(struct game *game, const struct entity *lamp) {
    struct light_state *light = lamp_of(game, lamp);
    light->percent = light->percent > 0 ? 0 : 100;
    emit_sound(game, SOUND_LAMP_SWITCH, lamp->at);
}

static void break_light(struct game *game, struct light_state *light, struct point3 at) {
    light->is_broken = true;
    emit_sound(game, SOUND_LAMP_BREAK, at);
    for (int i = 0; i < SPARKS_PER_BREAK; i++) {
        particles_scatter(game, &game_defs(game)->spark->particles, at);
    }
}

static bool can_break(const struct game *game, const struct entity *entity) {
    return entity->def->is_breakable && is_unbroken_lamp(game, entity);
}

void lamp_hit_at(struct game *game, const struct entity *entity, struct point3 at) {
    if (can_break(game, entity) && is_level_with_head(entity, at.z) &&
        point_is_within(at, entity->at, entity->def->radius)) {
        break_light(game, lamp_of(game, entity), head_of(entity));
    }
}

void lamps_hit_along(struct game *game, struct point3 from, struct aim aim, fixed range) {
    fixed dx = angle_dx(aim.heading), dy = angle_dy(aim.heading);
    for (int i = 0; i < game->world.level->thing_count; i++) {
        const struct entity *lamp = &game->entities[i];
        if (can_break(game, lamp)) {
            fixed ahead = offset_facing(lamp->at.x - from.x, lamp->at.y - from.y, dx, dy).ahead;
            if (ahead > 0 && ahead <= range) {
                lamp_hit_at(game, lamp, point_along(from, aim, ahead));
            }
        }
    }
}

static bool is_unbroken_ceiling(const struct world *world, int light) {
    return world->level->lights[light].mount == MOUNT_CEILING && !world->lights[light].is_broken;
}

static struct point3 under_ceiling(const struct world *world, const struct placed_light *light) {
    return (struct point3){cell_centre(light->x), cell_centre(light->y),
                           world_kind_at(world, light->x, light->y)->top_z - BELOW_CEILING};
}

void lamps_hit_surface(struct game *game, const struct sight_hit *hit) {
    struct world *world = &game->world;
    for (int i = 0; hit->surface == SIGHT_HIT_CEILING && i < world->level->light_count; i++) {
        const struct placed_light *light = &world->level->lights[i];
        if (light->x == hit->cell_x && light->y == hit->cell_y && is_unbroken_ceiling(world, i)) {
            break_light(game, &world->lights[i], under_ceiling(world, light));
        }
    }
}

static void blast_light(struct game *game, struct light_state *light, struct point3 lamp,
                        struct point3 at, fixed radius) {
    if (point_is_within(at, lamp, radius) && point_distance_3d(at, lamp) < radius &&
        sight_is_clear(&game->world, at, lamp)) {
        break_light(game, light, lamp);
    }
}

void lamps_blast(struct game *game, struct point3 at, fixed radius) {
    struct world *world = &game->world;
    for (int i = 0; i < world->level->light_count; i++) {
        const struct placed_light *light = &world->level->lights[i];
        if (is_unbroken_ceiling(world, i)) {
            blast_light(game, &world->lights[i], under_ceiling(world, light), at, radius);
        } else if (light->mount == MOUNT_THING && can_break(game, &game->entities[light->thing])) {
            blast_light(game, &world->lights[i], head_of(&game->entities[light->thing]), at,
                        radius);
        }
    }
}
