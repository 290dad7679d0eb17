/* The sprites of a frame. */
#include "game/actors/actor.h"
#include "game/appearance.h"
#include "game/lamps.h"

#define NEAREST_FLASH FIXED(3, 5) /* a shot or an effect any closer would blind the player */
#define NEAREST_PARTICLE FIXED(2, 5)
#define PARTICLE_RANGE FIXED(16, 1) /* beyond it, they are too small to be worth drawing */
#define LEAST_SHADOW FIXED(3, 20)

enum {
    PROP_LOOP_TICKS = 48,
    PROJECTILE_LOOP_TICKS = 12,
};

static struct game_sprite sprite_at(const struct def *def, struct point3 at, fixed phase,
                                    bool is_glowing) {
    return (struct game_sprite){def->sheet, 0, phase, at.x, at.y, at.z, is_glowing, 0};
}

static fixed loop_phase(uint32_t tick, uint32_t period) {
    return (fixed)(tick % period * FIXED_ONE / period);
}

static int actor_row(const struct entity *actor) {
    switch (actor->state) {
    case ENTITY_ATTACKING:
        return actor_phase(actor)->attack[actor->attack_step].row;
    case ENTITY_FLINCHING:
        return ROW_PAIN;
    case ENTITY_REPAIRING:
        return ROW_ATTACK;
    case ENTITY_ROARING:
        return actor->timer / 6 % 2 ? ROW_PAIN : ROW_WIND_UP;
    case ENTITY_RISING:
    case ENTITY_DYING:
    case ENTITY_WRECKED:
        return ROW_DEATH;
    default:
        return ROW_WALK + fixed_floor(actor->progress * WALK_ROW_COUNT) % WALK_ROW_COUNT;
    }
}

static struct game_sprite actor_sprite(const struct entity *actor, struct point3 at,
                                       struct point3 eye) {
    struct game_sprite sprite = sprite_at(&actor->def->base, at, 0, actor->def->is_bright);
    sprite.row = actor_row(actor);
    if (sprite.row == ROW_DEATH) {
        fixed left = FIXED(int_min(actor->timer, DYING_TICKS), DYING_TICKS);
        sprite.phase =
            int_min(actor->state == ENTITY_RISING ? left : FIXED_ONE - left, FIXED_ONE - 1);
    } else {
        angle seen_from = point_bearing(at, eye) - actor->facing + course_heading(1) / 2;
        sprite.phase = (fixed)(seen_from >> FIXED_BITS);
    }
    /* Even in the dark, an attack is announced. */
    sprite.is_glowing |= actor->state == ENTITY_ATTACKING || actor->state == ENTITY_ROARING ||
                         actor->state == ENTITY_REPAIRING;
    return sprite;
}

static struct game_sprite entity_sprite(const struct game *game, const struct entity *entity,
                                        fixed between) {
    struct point3 eye = player_eye(&game->player), at = entity->at;
    if (entity_is_enemy(entity)) {
        return actor_sprite(entity, point_lerp(entity->previous, at, between), eye);
    }
    if (entity->is_dropped) { /* in front of the wreck that it lies by */
        at = point_along(at, (struct aim){point_bearing(at, eye), 0}, FIXED(1, 8));
    }
    fixed phase =
        loop_phase(game->clock + (uint32_t)(entity - game->entities) * 7, PROP_LOOP_TICKS);
    const struct thing_def *def = entity->def;
    const struct light_state *light = lamp_of(game, entity);
    bool is_out = light && (light->is_broken || light->percent == 0);
    struct game_sprite sprite = sprite_at(
        &def->base, at, phase, (def->is_bright && !is_out) || entity->state == ENTITY_FUSED);
    if (is_out) {
        sprite.sheet = light->is_broken ? def->broken_sheet : def->off_sheet;
    }
    return sprite;
}

static fixed shadow_radius(const struct thing_def *def) {
    return def->shadow_radius > 0 ? def->shadow_radius
                                  : int_max(def->radius + def->radius / 8, LEAST_SHADOW);
}

static struct game_sprite projectile_sprite(const struct projectile *projectile, fixed between) {
    struct game_sprite sprite =
        sprite_at(&projectile->def->base, projectile_between(projectile, between),
                  loop_phase(projectile->ticks_left, PROJECTILE_LOOP_TICKS), true);
    sprite.z -= FIXED(1, 8);
    return sprite;
}

/* The bottom of a picture with its middle at that point, but kept above the floor. */
static struct point3 foot_of(const struct world *world, struct point3 at, fixed height) {
    fixed floor_z = kind_under(world, at)->floor_z;
    return (struct point3){at.x, at.y, int_max(at.z - height / 2, floor_z)};
}

static struct game_sprite particle_sprite(const struct world *world,
                                          const struct particle *particle, fixed between) {
    const struct particle_def *def = particle->def;
    fixed phase = def->loop_ticks > 0
                      ? loop_phase(particle->moved_ticks, def->loop_ticks)
                      : loop_phase(particle->ticks - particle->ticks_left, particle->ticks);
    struct point3 at = point_lerp(particle->previous, particle->at, between);
    return sprite_at(&def->base, foot_of(world, at, def->height), phase, def->is_bright);
}

static struct game_sprite effect_sprite(const struct world *world, const struct effect *effect) {
    const struct effect_def *def = effect->def;
    fixed phase = FIXED(int_max(def->ticks - effect->ticks_left, 0), def->ticks);
    return sprite_at(&def->base, foot_of(world, effect->at, def->height), phase, def->is_bright);
}

int game_list_sprites(const struct game *game, fixed between, struct game_sprite *sprites) {
    struct point3 eye = player_eye(&game->player);
    int count = 0;
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        if (entity->state != ENTITY_ABSENT &&
            point_is_within(entity->at, eye, game->world.level->view_distance)) {
            sprites[count] = entity_sprite(game, entity, between);
            sprites[count++].shadow_radius = shadow_radius(entity->def);
        }
    }
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        const struct projectile *projectile = &game->projectiles[i];
        if (projectile->ticks_left > 0 && !point_is_within(projectile->at, eye, NEAREST_FLASH)) {
            sprites[count++] = projectile_sprite(projectile, between);
        }
    }
    for (int i = 0; i < MAX_EFFECTS; i++) {
        const struct effect *effect = &game->effects[i];
        if (effect->ticks_left > 0 && !point_is_within(effect->at, eye, NEAREST_FLASH)) {
            sprites[count++] = effect_sprite(&game->world, effect);
        }
    }
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const struct particle *particle = &game->visuals.particles.ring[i];
        if (particle->ticks_left > 0 && point_is_within(particle->at, eye, PARTICLE_RANGE) &&
            !point_is_within(particle->at, eye, NEAREST_PARTICLE)) {
            sprites[count++] = particle_sprite(&game->world, particle, between);
        }
    }
    return count + beams_list_sprites(game, between, sprites + count);
}
