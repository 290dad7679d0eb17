#include "app/sound/surroundings.h"

#include "game/game.h"

#include <stdlib.h>

enum {
    REACH = 6, /* tiles, at which a source has faded to nothing */
    SIDE = 2 * REACH + 1,
    KNOWN_TEXTURES = 32,
};

/* The power of one source at the listener's feet. A pool or a wall is many sources. */
#define THING_POWER FIXED(1, 1)
#define FACE_POWER FIXED(1, 2)
#define FLAT_POWER FIXED(1, 5)
#define WIDEST_PAN FIXED(9, 10)

struct near_cell {
    int8_t x, y; /* from the listener's cell */
};

struct hearing {
    const struct world *world;
    const struct pose *listener;
    int x, y; /* the listener's cell */
    struct stereo powers[AMBIENCE_COUNT];
    bool is_reached[SIDE][SIDE];
    struct near_cell queue[SIDE * SIDE];
    int queued;
    /* Finding a definition by its name is slow, and a room has few textures. */
    struct known_texture {
        const struct texture_reference *texture;
        enum ambience ambience;
    } known[KNOWN_TEXTURES];
};

static enum ambience find_ambience(const struct defs *defs,
                                   const struct texture_reference *texture) {
    const struct def *def = texture->name != NULL ? defs_find_texture(defs, texture->name) : NULL;
    return def != NULL ? def->ambience : AMBIENCE_NONE;
}

static enum ambience ambience_of(struct hearing *hearing, texture_id id) {
    const struct level *level = hearing->world->level;
    if (id == TEXTURE_SKY) {
        return AMBIENCE_WIND;
    }
    const struct texture_reference *texture = &level->textures[id];
    struct known_texture *known = &hearing->known[id % KNOWN_TEXTURES];
    if (known->texture != texture) {
        *known = (struct known_texture){texture, find_ambience(level->defs, texture)};
    }
    return known->ambience;
}

static void hear(struct hearing *hearing, enum ambience ambience, fixed power, fixed x, fixed y) {
    if (ambience == AMBIENCE_NONE) {
        return;
    }
    fixed dx = x - hearing->listener->x;
    fixed dy = y - hearing->listener->y;
    fixed distance = fixed_hypot(dx, dy);
    fixed nearness = int_max(FIXED_ONE - distance / REACH, 0);
    power = fixed_mul(power, fixed_mul(nearness, fixed_mul(nearness, nearness)));
    angle right = hearing->listener->heading + ANGLE_QUARTER_TURN;
    fixed rightwards = fixed_mul(dx, angle_dx(right)) + fixed_mul(dy, angle_dy(right));
    /* What is within a tile surrounds the listener. */
    fixed pan = fixed_mul(fixed_div(rightwards, int_max(distance, FIXED_ONE)), WIDEST_PAN);
    hearing->powers[ambience].left += fixed_mul(power, FIXED_ONE - pan);
    hearing->powers[ambience].right += fixed_mul(power, FIXED_ONE + pan);
}

static bool is_in_reach(int dx, int dy) {
    return abs(dx) <= REACH && abs(dy) <= REACH;
}

static void reach(struct hearing *hearing, int dx, int dy) {
    if (is_in_reach(dx, dy) && !hearing->is_reached[REACH + dy][REACH + dx]) {
        hearing->is_reached[REACH + dy][REACH + dx] = true;
        hearing->queue[hearing->queued++] = (struct near_cell){(int8_t)dx, (int8_t)dy};
    }
}

static void hear_cell(struct hearing *hearing, struct near_cell near) {
    const struct world *world = hearing->world;
    int x = hearing->x + near.x, y = hearing->y + near.y;
    const struct cell_kind *kind = world_kind_at(world, x, y);
    fixed middle_x = cell_centre(x), middle_y = cell_centre(y);
    hear(hearing, ambience_of(hearing, kind->floor), FLAT_POWER, middle_x, middle_y);
    hear(hearing, ambience_of(hearing, kind->ceiling), FLAT_POWER, middle_x, middle_y);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int dx = direction_dx(direction), dy = direction_dy(direction);
        cell_code cell = world_cell(world, x + dx, y + dy);
        const struct cell_kind *next = world_kind(world, cell);
        if (next->shape == CELL_WALL ||
            (next->shape == CELL_DOOR && world_door_gap(world, cell) == 0)) {
            hear(hearing, ambience_of(hearing, next->faces[direction]), FACE_POWER,
                 middle_x + dx * FIXED_HALF, middle_y + dy * FIXED_HALF);
        } else if (cell_kind_ceiling_z(next) > next->floor_z) {
            reach(hearing, near.x + dx, near.y + dy);
        }
    }
}

static void hear_thing(struct hearing *hearing, const struct entity *entity) {
    int dx = entity->cell_x - hearing->x, dy = entity->cell_y - hearing->y;
    if ((entity->state == ENTITY_STILL || entity_is_live_enemy(entity)) && is_in_reach(dx, dy) &&
        hearing->is_reached[REACH + dy][REACH + dx]) {
        hear(hearing, entity->def->base.ambience, THING_POWER, entity->at.x, entity->at.y);
    }
}

/* Nears full level and never reaches it, so that even a crowd of sources has a side. */
static fixed level_of(fixed power, fixed both_powers) {
    return (fixed)int_sqrt((uint64_t)fixed_div(power, FIXED_ONE + both_powers) << FIXED_BITS);
}

struct ambience_levels surroundings_listen(const struct game *game) {
    const struct pose *listener = &game->player.pose;
    struct hearing hearing = {.world = &game->world,
                              .listener = listener,
                              .x = fixed_floor(listener->x),
                              .y = fixed_floor(listener->y)};
    reach(&hearing, 0, 0);
    for (int i = 0; i < hearing.queued; i++) {
        hear_cell(&hearing, hearing.queue[i]);
    }
    for (int i = 0; i < game->entity_count; i++) {
        hear_thing(&hearing, &game->entities[i]);
    }
    struct ambience_levels levels;
    for (int i = 0; i < AMBIENCE_COUNT; i++) {
        struct stereo power = hearing.powers[i];
        fixed both = power.left + power.right;
        levels.of[i] = (struct stereo){level_of(power.left, both), level_of(power.right, both)};
    }
    return levels;
}
