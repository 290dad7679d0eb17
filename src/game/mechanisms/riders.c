#include "game/mechanisms/riders.h"

#include "game/actors/actor.h"

#define NUDGE_SPEED SPEED(20)
#define MOST_STEP (SPEED(10 * MAX_SECTOR_SPEED) + FIXED(1, 256)) /* of any floor, in a tick */

enum {
    PLAYER_CRUSH_DAMAGE = 35,
    THING_CRUSH_DAMAGE = 100,
};

static bool is_of_sector(const struct cell_kind *kind, sector_id id) {
    return kind->shape != CELL_WALL && (kind->tag == id || kind->lift == id);
}

bool riders_include_caught_player(const struct game *game, sector_id id) {
    struct body body = player_body(&game->player);
    bool touches = false;
    for (int y = fixed_floor(body.y - body.radius); y <= fixed_floor(body.y + body.radius - 1);
         y++) {
        for (int x = fixed_floor(body.x - body.radius); x <= fixed_floor(body.x + body.radius - 1);
             x++) {
            touches |= is_of_sector(world_kind_at(&game->world, x, y), id);
        }
    }
    struct headroom room =
        touches ? body_headroom(&game->world, &body) : (struct headroom){0, SKY_Z};
    return room.ceiling_z - room.floor_z < body.height;
}

/* A walker needs room in both of the cells that it is between, and at the edge. */
static struct entity *find_caught_thing(const struct game *game, struct cell_position cell) {
    struct entity *entity = entity_in_cell(game, cell.x, cell.y);
    if (!entity) {
        return NULL;
    }
    const struct cell_kind *here = world_kind_at(&game->world, entity->cell_x, entity->cell_y);
    const struct cell_kind *next =
        world_kind_at(&game->world, entity_next_x(entity), entity_next_y(entity));
    fixed gap = int_min(cell_kind_ceiling_z(here), cell_kind_ceiling_z(next)) -
                int_max(here->floor_z, next->floor_z);
    return gap < entity->def->height ? entity : NULL;
}

bool riders_fit(const struct game *game, sector_id id) {
    const struct cell_list *cells = &game->world.level->sectors[id].cells;
    for (int i = 0; i < cells->count; i++) {
        if (find_caught_thing(game, cells->at[i])) {
            return false;
        }
    }
    return !riders_include_caught_player(game, id);
}

void riders_crush(struct game *game, sector_id id) {
    const struct cell_list *cells = &game->world.level->sectors[id].cells;
    for (int i = 0; i < cells->count; i++) {
        struct cell_position cell = cells->at[i];
        struct entity *entity = find_caught_thing(game, cell);
        bool is_met_twice =
            entity && (entity->cell_x != cell.x || entity->cell_y != cell.y) &&
            is_of_sector(world_kind_at(&game->world, entity->cell_x, entity->cell_y), id);
        if (entity && !is_met_twice) {
            entity_hurt(game, entity, THING_CRUSH_DAMAGE, false);
        }
    }
    if (riders_include_caught_player(game, id)) {
        player_hurt(game, PLAYER_CRUSH_DAMAGE, NULL);
    }
}

void riders_nudge_player(struct game *game) {
    struct player *player = &game->player;
    struct body body = player_body(player);
    body_move(&game->world, &body,
              approach(0, cell_centre(fixed_floor(body.x)) - body.x, NUDGE_SPEED),
              approach(0, cell_centre(fixed_floor(body.y)) - body.y, NUDGE_SPEED), 0);
    player->pose.x = body.x;
    player->pose.y = body.y;
}

/* Floors are drawn where the latest tick left them, so the previous pose moves too. */
static void carry_player(struct game *game) {
    struct player *player = &game->player;
    struct body body = player_body(player);
    struct headroom room = body_headroom(&game->world, &body);
    bool is_standing = player->air_ticks == 0 && body.z - room.floor_z <= MOST_STEP;
    fixed z = is_standing ? room.floor_z
                          : int_max(int_min(body.z, room.ceiling_z - body.height), room.floor_z);
    player->feet_z = z;
    player->ground_z = z == room.floor_z ? z : player->ground_z;
    player->pose.z += z - body.z;
    player->previous_pose.z += z - body.z;
}

static bool is_moving_at(const struct game *game, int x, int y) {
    return world_kind_at(&game->world, x, y)->is_moving;
}

static fixed carried_z(const struct game *game, const struct entity *entity) {
    int x = fixed_floor(entity->at.x), y = fixed_floor(entity->at.y);
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    if (entity_is_live_enemy(entity) && entity->progress > 0) {
        bool is_affected = is_moving_at(game, entity->cell_x, entity->cell_y) ||
                           is_moving_at(game, entity_next_x(entity), entity_next_y(entity));
        return is_affected ? approach(entity->at.z, actor_ground_z(game, entity), MOST_STEP)
                           : entity->at.z;
    }
    if (!kind->is_moving) {
        return entity->at.z;
    }
    return entity->state == ENTITY_DYING     ? int_max(entity->at.z, kind->floor_z)
           : entity->state == ENTITY_WRECKED ? kind->floor_z
                                             : entity_resting_z(game, entity, x, y);
}

void riders_follow(struct game *game) {
    carry_player(game);
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        if (entity->state != ENTITY_ABSENT) {
            fixed z = carried_z(game, entity);
            entity->previous.z += z - entity->at.z;
            entity->at.z = z;
        }
    }
}
