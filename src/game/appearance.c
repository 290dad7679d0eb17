#include "game/appearance.h"

#include "game/actors/actor.h"
#include "game/combat/shot.h"

#define HEAD_BOB FIXED(1, 50)
#define NEAREST_FLASH FIXED(3, 5) /* a shot or an effect any closer would blind the player */

enum {
    FIRING_TICKS = 4,
    RECOIL_TICKS = 14,
    MUZZLE_LIGHT = 72,
    PROP_LOOP_TICKS = 48,
    PROJECTILE_LOOP_TICKS = 12,
};

static struct game_sprite sprite_at(const struct def *def, struct point3 at, fixed phase,
                                    bool is_glowing) {
    return (struct game_sprite){def->sheet, 0, phase, at.x, at.y, at.z, is_glowing};
}

static fixed loop_phase(uint32_t tick, uint32_t period) {
    return FIXED(tick % period, period);
}

static int actor_row(const struct entity *actor) {
    switch (actor->state) {
    case ENTITY_ATTACKING:
        return actor_phase(actor)->attack[actor->attack_step].row;
    case ENTITY_FLINCHING:
        return ROW_PAIN;
    case ENTITY_ROARING:
        return actor->timer / 6 % 2 ? ROW_PAIN : ROW_WIND_UP;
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
        sprite.phase = int_clamp(FIXED_ONE - FIXED(actor->timer, DYING_TICKS), 0, FIXED_ONE - 1);
    } else {
        angle seen_from = point_bearing(at, eye) - actor->facing + course_heading(1) / 2;
        sprite.phase = (fixed)(seen_from >> FIXED_BITS);
    }
    /* Even in the dark, an attack is announced. */
    sprite.is_glowing |= actor->state == ENTITY_ATTACKING || actor->state == ENTITY_ROARING;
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
    return sprite_at(&entity->def->base, at, phase,
                     entity->def->is_bright || entity->state == ENTITY_FUSED);
}

static struct game_sprite projectile_sprite(const struct projectile *projectile, fixed between) {
    struct point3 at = projectile->at, velocity = projectile->velocity;
    struct point3 previous = {at.x - velocity.x, at.y - velocity.y, at.z - velocity.z};
    struct game_sprite sprite =
        sprite_at(&projectile->def->base, point_lerp(previous, at, between),
                  loop_phase(projectile->ticks_left, PROJECTILE_LOOP_TICKS), true);
    sprite.z -= FIXED(1, 8);
    return sprite;
}

static struct game_sprite effect_sprite(const struct world *world, const struct effect *effect) {
    const struct effect_def *def = effect->def;
    fixed phase = FIXED(int_max(def->ticks - effect->ticks_left, 0), def->ticks);
    struct game_sprite sprite = sprite_at(&def->base, effect->at, phase, def->is_bright);
    fixed floor_z = world_kind_at(world, fixed_floor(sprite.x), fixed_floor(sprite.y))->floor_z;
    sprite.z = int_max(sprite.z - def->height / 2, floor_z);
    return sprite;
}

int game_list_sprites(const struct game *game, fixed between, struct game_sprite *sprites) {
    struct point3 eye = player_eye(&game->player);
    int count = 0;
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        if (entity->state != ENTITY_ABSENT &&
            point_is_within(entity->at, eye, game->world.level->view_distance)) {
            sprites[count++] = entity_sprite(game, entity, between);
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
    return count;
}

static angle angle_lerp(angle from, angle to, fixed amount) {
    return from + (angle)((int64_t)angle_between(from, to) * amount / FIXED_ONE);
}

static struct pose pose_lerp(const struct pose *from, const struct pose *to, fixed amount) {
    return (struct pose){fixed_lerp(from->x, to->x, amount), fixed_lerp(from->y, to->y, amount),
                         fixed_lerp(from->z, to->z, amount),
                         angle_lerp(from->heading, to->heading, amount),
                         fixed_lerp(from->pitch, to->pitch, amount)};
}

/* From 1 down to 0 over the last `duration` ticks of a countdown. */
static fixed fading(int ticks_left, int duration) {
    return FIXED(int_clamp(ticks_left, 0, duration), duration);
}

static void show_gun(const struct player *player, fixed between, struct appearance *view) {
    const struct gun *gun = &player->gun, *previous = &player->previous_gun;
    view->is_firing = gun->ticks_since_shot < FIRING_TICKS;
    fixed recoil = fading(RECOIL_TICKS - gun->ticks_since_shot, RECOIL_TICKS);
    view->recoil = fixed_mul(recoil, recoil);
    view->muzzle_light =
        fixed_mul(MUZZLE_LIGHT, fading(FIRING_TICKS - gun->ticks_since_shot, FIRING_TICKS));
    view->raised = fixed_lerp(previous->raised, gun->raised, between);
    view->lowered = fixed_lerp(previous->lowered, gun->lowered, between);
    view->spread = fixed_lerp(previous->spread, gun->spread, between);
    int refill_ticks = view->weapon->refill_ticks;
    view->refill_progress =
        refill_ticks > 0 ? FIXED(int_min(gun->refill_ticks, refill_ticks), refill_ticks) : 0;

    angle stride = angle_lerp(player->previous_walk.stride, player->walk.stride, between);
    fixed bob = fixed_lerp(player->previous_walk.bob, player->walk.bob, between);
    fixed swing = angle_dy(stride);
    view->bob_x = fixed_mul(bob, angle_dx(stride));
    view->bob_y = fixed_mul(bob, fixed_mul(swing, swing));
    view->head_bob = -fixed_mul(view->bob_y, HEAD_BOB);
}

static void show_feedback(const struct player *player, struct appearance *view) {
    int flash_ticks = player->damage_ticks - (DAMAGE_INDICATOR_TICKS - DAMAGE_FLASH_TICKS);
    view->damage_flash =
        fixed_mul(player->damage_strength, fading(flash_ticks, DAMAGE_FLASH_TICKS));
    view->damage_bearing = player->damage_heading - view->pose.heading;
    view->damage_indicator =
        player->damage_has_source ? fading(player->damage_ticks, DAMAGE_INDICATOR_TICKS / 2) : 0;
    view->pickup_flash = fading(player->pickup_ticks, PICKUP_FLASH_TICKS);
    view->hit_marker = fading(player->hit_ticks, HIT_MARKER_TICKS);
}

static fixed boss_health(const struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        if (entity_is_live_boss(entity) && entity->state != ENTITY_UNAWARE) {
            return FIXED(entity->health, entity->def->health);
        }
    }
    return 0;
}

struct appearance game_appearance(const struct game *game, fixed between) {
    const struct player *player = &game->player;
    const struct entity *target = shot_assist(game).target;
    struct appearance view = {.pose = pose_lerp(&player->previous_pose, &player->pose, between),
                              .weapon = game_weapon_in_hand(game),
                              .has_target = target && entity_is_enemy(target),
                              .boss_health = boss_health(game),
                              .ticks_since_outcome = game->ticks_since_outcome};
    show_gun(player, between, &view);
    show_feedback(player, &view);
    return view;
}
