#include "game/player/use.h"

#include "base/array.h"
#include "game/emit.h"
#include "game/lamps.h"
#include "game/mechanisms/controls.h"
#include "game/mechanisms/movers.h"

enum use_kind {
    USE_NOTHING,
    USE_DOOR,
    USE_PUSH_WALL,
    USE_CRACKED_WALL,
    USE_LAMP,
    USE_CONTROL,
};

struct use {
    enum use_kind kind;
    int x, y;
    enum direction direction;
    const struct entity *lamp;
    int control;
};

static struct use use_of_wall(const struct world *world, const struct sight_hit *hit) {
    const struct cell_kind *kind = world_kind_at(world, hit->cell_x, hit->cell_y);
    struct use use = {USE_NOTHING, hit->cell_x, hit->cell_y,
                      .direction = (face_hit(hit) + 2) % DIRECTION_COUNT};
    if (world_door_is_in_way(world, use.x, use.y)) {
        use.kind = USE_DOOR;
    } else if (kind->is_push_wall) {
        use.kind = USE_PUSH_WALL;
    } else if (kind->is_cracked) {
        use.kind = USE_CRACKED_WALL;
    }
    return use;
}

static struct use find_along(const struct game *game, angle heading) {
    struct point3 eye = player_eye(&game->player);
    struct point3 feet = {eye.x, eye.y, game->player.feet_z};
    int control = control_find(game, feet, eye.z - feet.z, heading);
    if (control >= 0 &&
        (control_can_be_pressed(game, control) || game->world.level->controls[control].text != 0)) {
        return (struct use){.kind = USE_CONTROL, .control = control};
    }
    struct point3 end = point_along(eye, (struct aim){heading, 0}, USE_REACH);
    struct sight_hit hit;
    bool is_hit = sight_find_hit(&game->world, eye, end, &hit);
    /* The line may pass through the gap of a door that is closing. */
    for (fixed along = 0; along <= (is_hit ? hit.fraction : FIXED_ONE); along += FIXED(1, 4)) {
        struct point3 point = point_lerp(eye, end, along);
        int x = fixed_floor(point.x), y = fixed_floor(point.y);
        if (world_door_is_in_way(&game->world, x, y)) {
            return (struct use){.kind = USE_DOOR, .x = x, .y = y};
        }
    }
    return is_hit ? use_of_wall(&game->world, &hit) : (struct use){.kind = USE_NOTHING};
}

/* Forgives an aim that is somewhat off. */
static struct use find_use(const struct game *game) {
    static const angle offsets[] = {0, ANGLE_DEGREES(25), ANGLE_DEGREES(335)};
    struct use use = {.kind = USE_NOTHING};
    for (int i = 0; i < ARRAY_LENGTH(offsets) && use.kind == USE_NOTHING; i++) {
        use = find_along(game, game->player.pose.heading + offsets[i]);
    }
    if (use.kind == USE_NOTHING) {
        use.lamp = lamp_find_switchable(game, USE_REACH);
        use.kind = use.lamp ? USE_LAMP : USE_NOTHING;
    }
    return use;
}

/* Why it cannot be used, or NULL if it can. */
static const char *find_obstacle(const struct game *game, struct use use) {
    static const char *const missing_keys[KEY_COLOUR_COUNT] = {
        NULL, "You need the red key", "You need the blue key", "You need the yellow key"};
    const struct cell_kind *kind = world_kind_at(&game->world, use.x, use.y);
    enum key key =
        use.kind == USE_CONTROL ? game->world.level->controls[use.control].key : kind->key;
    const char *missing_key = game->player.inventory.has_key[key] ? NULL : missing_keys[key];
    switch (use.kind) {
    case USE_DOOR:
        return kind->door_control == DOOR_BY_HAND     ? missing_key
               : kind->door_control == DOOR_HELD_SHUT ? "This door is opened from elsewhere"
                                                      : NULL;
    case USE_CONTROL:
        return missing_key;
    case USE_CRACKED_WALL:
        return "Cracked: an explosion would break it";
    default:
        return NULL;
    }
}

const char *game_use_prompt(const struct game *game, bool *is_possible) {
    struct use use = find_use(game);
    const char *obstacle = find_obstacle(game, use);
    *is_possible = !obstacle;
    if (game->outcome != OUTCOME_PLAYING || game->mechanisms.reading > 0) {
        return NULL;
    }
    if (obstacle) {
        return obstacle;
    }
    if (use.kind == USE_CONTROL) {
        return control_can_be_pressed(game, use.control) ? "Use the switch" : "Read";
    }
    if (use.kind == USE_LAMP) {
        return lamp_of(game, use.lamp)->percent > 0 ? "Switch off" : "Switch on";
    }
    bool is_shut = cell_mover_number(world_cell(&game->world, use.x, use.y)) == 0;
    return use.kind == USE_DOOR && is_shut ? "Open" : NULL;
}

static void push_wall(struct game *game, struct use use) {
    struct world_observer observer = movers_observer(game);
    if (world_push_wall(&game->world, use.x, use.y, use.direction, &observer)) {
        emit_cell_sound(game, SOUND_PUSH_WALL, use.x, use.y);
        secrets_discover(game, use.x, use.y);
    }
}

void use_ahead(struct game *game) {
    struct use use = find_use(game);
    const char *obstacle = find_obstacle(game, use);
    unsigned keys = inventory_keys(&game->player.inventory);
    if (game->mechanisms.reading > 0) {
        game->mechanisms.reading = 0;
    } else if (obstacle) {
        game->output.message = obstacle;
        emit_player_sound(game, SOUND_DOOR_LOCKED);
    } else if (use.kind == USE_CONTROL) {
        control_use(game, use.control);
    } else if (use.kind == USE_LAMP) {
        lamp_switch(game, use.lamp);
    } else if (use.kind == USE_PUSH_WALL) {
        push_wall(game, use);
    } else if (use.kind == USE_DOOR &&
               world_open_door(&game->world, use.x, use.y, keys) == DOOR_STARTS_OPENING) {
        emit_cell_sound(game, SOUND_DOOR_OPEN, use.x, use.y);
    }
}
