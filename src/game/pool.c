#include "game/pool.h"

#include "game/actors/actor.h"

struct entity entity_make(const struct thing_def *def) {
    return (struct entity){.def = def,
                           .state = def->role == ROLE_ENEMY ? ENTITY_UNAWARE : ENTITY_STILL,
                           .health = def->health};
}

void entities_clear(struct game *game) {
    static const struct thing_def nothing;
    for (int i = 0; i < game->entity_capacity; i++) {
        if (i < game->entity_count && entity_is_solid(&game->entities[i])) {
            entity_hold_cells(game, &game->entities[i], false);
        }
        game->entities[i] = (struct entity){.def = &nothing};
    }
    game->entity_count = game->world.level->thing_count;
}

struct entity *entity_put(struct game *game, int slot, struct entity entity) {
    entity_locate(&entity);
    entity.previous = entity.at;
    game->entities[slot] = entity;
    game->entity_count = int_max(game->entity_count, slot + 1);
    if (entity_is_solid(&entity)) {
        entity_hold_cells(game, &game->entities[slot], true);
    }
    return &game->entities[slot];
}

bool thing_is_in_game(const struct game *game, const struct placed_thing *thing) {
    return thing->min_difficulty <= game->difficulty &&
           !(thing->def->role == ROLE_ENEMY && game->no_enemies);
}

static struct entity *spawn_in_slot(struct game *game, int slot, const struct placed_thing *thing) {
    struct entity entity = entity_make(thing->def);
    entity.cell_x = entity.post_x = thing->x;
    entity.cell_y = entity.post_y = thing->y;
    entity.facing = ANGLE_DEGREES(thing->facing_degrees);
    entity.course = course_nearest(entity.facing);
    entity.at.z = entity_resting_z(game, &entity, thing->x, thing->y);
    entity.is_ambush = thing->is_ambush;
    entity.tag = thing->tag;
    return entity_put(game, slot, entity);
}

struct entity *entity_place(struct game *game, int index) {
    return spawn_in_slot(game, index, &game->world.level->things[index]);
}

void entities_start(struct game *game) {
    const struct level *level = game->world.level;
    entities_clear(game);
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        bool is_in_game = thing_is_in_game(game, thing);
        game->tally.enemies += is_in_game && thing->def->role == ROLE_ENEMY;
        if (level_spawns_later(level, thing)) {
            game->mechanisms.arrivals[i] = ARRIVAL_AWAITS_EVENT;
        } else if (is_in_game) {
            entity_place(game, i);
        } else if (level->event_count > EVENT_NONE + 1) { /* which may be waiting for it to go */
            game->mechanisms.arrivals[i] = ARRIVAL_AWAITS_ROOM;
        }
    }
}

/* The pool's capacity if there is none. */
static int find_free_slot(const struct game *game) {
    int slot = game->world.level->thing_count;
    while (slot < game->entity_count && game->entities[slot].state != ENTITY_ABSENT) {
        slot++;
    }
    return slot;
}

struct entity *entity_spawn(struct game *game, const struct placed_thing *thing) {
    int slot = find_free_slot(game);
    if (slot == game->entity_capacity || !thing_is_in_game(game, thing)) {
        return NULL;
    }
    struct entity *entity = spawn_in_slot(game, slot, thing);
    game->tally.enemies += entity_is_enemy(entity);
    if (entity_is_solid(entity) && !entity->def->can_move) {
        actors_forget_paths(game);
    }
    return entity;
}

void entity_drop_loot(struct game *game, const struct entity *owner) {
    struct placed_thing loot = {owner->def->loot, .x = owner->cell_x, .y = owner->cell_y};
    struct entity *dropped = loot.def ? entity_spawn(game, &loot) : NULL;
    if (dropped) {
        dropped->course = owner->course;
        dropped->progress = owner->progress;
        dropped->at = dropped->previous = owner->at;
        dropped->is_dropped = true;
    }
}
