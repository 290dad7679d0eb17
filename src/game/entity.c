#include "game/actors/actor.h"
#include "game/combat/blast.h"
#include "game/emit.h"
#include "game/lamps.h"
#include "game/mechanisms/arrivals.h"
#include "game/mechanisms/thing_events.h"
#include "game/player/pickup.h"

enum {
    FUSE_TICKS = 8
};

int entity_number(const struct game *game, const struct entity *entity) {
    return (int)(entity - game->entities) + 1;
}

struct entity *entity_by_number(const struct game *game, int number) {
    return number >= 1 && number <= game->entity_count ? &game->entities[number - 1] : NULL;
}

const struct placed_thing *entity_placing(const struct game *game, const struct entity *entity) {
    const struct level *level = game->world.level;
    ptrdiff_t slot = entity - game->entities;
    return slot < level->thing_count ? &level->things[slot] : NULL;
}

bool entity_touches_body(const struct entity *entity, const struct body *body) {
    return point_is_within(entity->at, (struct point3){body->x, body->y, 0},
                           entity->def->radius + body->radius) &&
           body->z < entity->at.z + entity->def->height && entity->at.z < body->z + body->height;
}

void entity_locate(struct entity *entity) {
    entity->at.x = cell_centre(entity->cell_x) + course_dx(entity->course) * entity->progress;
    entity->at.y = cell_centre(entity->cell_y) + course_dy(entity->course) * entity->progress;
}

fixed entity_resting_z(const struct game *game, const struct entity *entity, int x, int y) {
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    fixed spare = cell_kind_ceiling_z(kind) - kind->floor_z - entity->def->height;
    return kind->floor_z + int_clamp(spare, 0, entity->def->hover);
}

const struct entity *entities_awake_boss(const struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        if (entity_is_live_boss(entity) && entity->state != ENTITY_UNAWARE) {
            return entity;
        }
    }
    return NULL;
}

bool entities_include_live_boss(const struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        if (entity_is_live_boss(&game->entities[i])) {
            return true;
        }
    }
    return arrivals_include_boss(game);
}

void entity_hurt(struct game *game, struct entity *entity, int damage, bool is_by_player) {
    if (!entity_can_be_hurt(entity) || damage <= 0) {
        return;
    }
    damage = damage * game_rules(game)->damage_dealt_percent / 100;
    entity->health = int_max(entity->health - damage, 0);
    if (is_by_player) {
        game->player.hit_ticks = HIT_MARKER_TICKS;
    }
    particles_scatter(game, &entity->def->hit_particles, entity_middle(entity));
    int earlier_phase = entity->phase;
    if (entity_is_enemy(entity)) {
        actor_react_to_damage(game, entity);
    } else if (entity->health == 0) {
        entity->state = ENTITY_FUSED;
        entity->timer = random_between(&game->random, FUSE_TICKS / 2, FUSE_TICKS);
    }
    thing_events_after_damage(game, entity, earlier_phase);
}

static void burn_fuse(struct game *game, struct entity *scenery) {
    count_down(&scenery->timer);
    if (scenery->timer > 0) {
        return;
    }
    struct point3 middle = entity_middle(scenery);
    particles_scatter(game, &scenery->def->death_particles, middle);
    lamp_put_out(game, scenery);
    entity_hold_cells(game, scenery, false);
    entity_drop_loot(game, scenery);
    scenery->state = ENTITY_ABSENT;
    actors_forget_paths(game);
    if (scenery->def->blast.radius > 0) {
        blast_set_off(game, &scenery->def->blast, middle, BY_PLAYER);
    }
}

void entities_tick(struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        if (entity->state >= ENTITY_UNAWARE) {
            actor_tick(game, entity);
        } else if (entity->state == ENTITY_FUSED) {
            burn_fuse(game, entity);
        } else if (entity_is_pickup(entity)) {
            pickup_offer(game, entity);
        }
    }
}
