#include "game/actors/actor.h"
#include "game/emit.h"

#define PICKUP_REACH FIXED(65, 100)

enum {
    FUSE_TICKS = 8
};

bool entity_touches_body(const struct entity *entity, const struct body *body) {
    const struct species *species = species_of(entity->kind);
    return point_is_within(entity->at, (struct point3){body->x, body->y, 0},
                           species->radius + body->radius) &&
           body->z < entity->at.z + species->height && entity->at.z < body->z + body->height;
}

bool entity_offers(const struct entity *entity, enum thing_kind *kind) {
    const struct species *species = species_of(entity->kind);
    *kind = entity->has_loot ? species->loot : entity->kind;
    return entity->has_loot || (entity->state == ENTITY_STILL && species->is_pickup);
}

bool entity_is_new_to(const struct entity *entity, const struct inventory *inventory) {
    return entity->state == ENTITY_STILL && inventory_lacks(inventory, entity->kind);
}

void entity_locate(struct entity *entity) {
    entity->at.x = cell_centre(entity->cell_x) + course_dx(entity->course) * entity->progress;
    entity->at.y = cell_centre(entity->cell_y) + course_dy(entity->course) * entity->progress;
}

struct entity *entity_in_cell(const struct game *game, int x, int y) {
    const struct grid *grid = &game->world.grid;
    int occupant = grid_contains(grid, x, y) ? game->occupants[y * grid->width + x] : 0;
    return occupant > 0 ? &game->entities[occupant - 1] : NULL;
}

struct entity *entity_fixed_in_cell(const struct game *game, int x, int y) {
    struct entity *entity = entity_in_cell(game, x, y);
    return entity && (!entity_is_enemy(entity) || entity->kind == THING_TURRET) ? entity : NULL;
}

int entities_near(const struct game *game, struct point3 point,
                  struct entity *near[MAX_NEAR_ENTITIES]) {
    int count = 0;
    for (int y = fixed_floor(point.y) - 1; y <= fixed_floor(point.y) + 1; y++) {
        for (int x = fixed_floor(point.x) - 1; x <= fixed_floor(point.x) + 1; x++) {
            near[count] = entity_in_cell(game, x, y);
            count += near[count] != NULL;
        }
    }
    return count;
}

void entity_hold_cells(struct game *game, const struct entity *entity, bool holds) {
    int width = game->world.grid.width;
    uint16_t *cell = &game->occupants[entity->cell_y * width + entity->cell_x];
    *cell = holds ? (uint16_t)(entity - game->entities + 1) : 0;
    if (entity->progress > 0) {
        cell[course_dy(entity->course) * width + course_dx(entity->course)] = *cell;
    }
}

bool entities_include_live_boss(const struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        if (game->entities[i].kind == THING_BOSS && entity_is_live_enemy(&game->entities[i])) {
            return true;
        }
    }
    return false;
}

static void spawn(struct game *game, struct entity *entity, const struct placed_thing *placed) {
    *entity = (struct entity){.kind = placed->kind,
                              .cell_x = placed->x,
                              .cell_y = placed->y,
                              .course = (placed->facing_degrees + 22) / 45 % COURSE_COUNT,
                              .facing = ANGLE_DEGREES(placed->facing_degrees)};
    entity_locate(entity);
    entity->at.z = actor_resting_z(game, entity, placed->x, placed->y);
    entity->previous = entity->at;
    bool is_enemy = entity_is_enemy(entity);
    if (placed->min_difficulty > (int)game->difficulty || (is_enemy && game->no_enemies)) {
        return;
    }
    entity->state = is_enemy ? ENTITY_UNAWARE : ENTITY_STILL;
    entity->health = species_of(entity->kind)->health;
    game->tally.enemies += is_enemy;
    if (entity_is_solid(entity)) {
        entity_hold_cells(game, entity, true);
    }
}

void entities_spawn(struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        spawn(game, &game->entities[i], &game->world.level->things[i]);
    }
}

void entity_hurt(struct game *game, struct entity *entity, int damage, bool is_by_player) {
    if (!entity_can_be_hurt(entity) || damage <= 0) {
        return;
    }
    damage += game->difficulty == DIFFICULTY_EASY ? damage / 2 : 0;
    entity->health = int_max(entity->health - damage, 0);
    if (is_by_player) {
        game->player.hit_ticks = HIT_MARKER_TICKS;
    }
    if (entity_is_enemy(entity)) {
        actor_react_to_damage(game, entity);
    } else if (entity->health == 0) {
        entity->state = ENTITY_FUSED;
        entity->timer = random_between(&game->random, FUSE_TICKS / 2, FUSE_TICKS);
    }
}

static void burn_fuse(struct game *game, struct entity *barrel) {
    count_down(&barrel->timer);
    if (barrel->timer == 0) {
        entity_hold_cells(game, barrel, false);
        barrel->state = ENTITY_ABSENT;
        actors_forget_paths(game);
        struct point3 middle = barrel->at;
        middle.z += species_of(barrel->kind)->height / 2;
        blast_set_off(game, BLAST_BARREL, middle);
    }
}

static enum sound pickup_sound(enum thing_kind kind) {
    return kind <= THING_KEY_YELLOW ? SOUND_PICKUP_KEY
           : kind <= THING_ARMOUR   ? SOUND_PICKUP_HEALTH
           : kind <= THING_CHARGES  ? SOUND_PICKUP_AMMO
                                    : SOUND_PICKUP_WEAPON;
}

static void offer_to_player(struct game *game, struct entity *entity) {
    struct player *player = &game->player;
    enum thing_kind kind;
    if (!point_is_within(entity->at, player_eye(player), PICKUP_REACH) ||
        abs(entity->at.z - player->feet_z) > STEP_JUMPED || !entity_offers(entity, &kind) ||
        game->outcome != OUTCOME_PLAYING) {
        return;
    }
    struct inventory before = player->inventory;
    const char *message = inventory_take(&player->inventory, kind, entity->has_loot);
    if (!message) {
        return;
    }
    entity->state = entity->has_loot ? entity->state : ENTITY_ABSENT;
    entity->has_loot = false;
    game->output.message = message;
    emit_player_sound(game, pickup_sound(kind));
    player->pickup_ticks = PICKUP_FLASH_TICKS;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (player->inventory.has_weapon[weapon] && !before.has_weapon[weapon]) {
            player->gun.wanted = weapon;
        }
    }
    if (inventory_keys(&player->inventory) != inventory_keys(&before)) {
        actors_forget_paths(game);
    }
}

void entities_tick(struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        if (entity->state >= ENTITY_UNAWARE) {
            actor_tick(game, entity);
        } else if (entity->state == ENTITY_FUSED) {
            burn_fuse(game, entity);
        }
        if (entity->state == ENTITY_STILL || entity->has_loot) {
            offer_to_player(game, entity);
        }
    }
}
