#include "game/game.h"

void flood_clear(struct flood *flood) {
    for (int i = 0; i < flood->tail; i++) {
        flood->marks[flood->queue[i]] = 0;
    }
    flood->head = flood->tail = 0;
}

static void mark(struct flood *flood, int index, int steps) {
    flood->marks[index] = (uint8_t)(steps + 1);
    flood->queue[flood->tail++] = (uint16_t)index;
}

void flood_start(struct flood *flood, int goal_x, int goal_y, struct traveller traveller) {
    flood_clear(flood);
    flood->goal_x = goal_x;
    flood->goal_y = goal_y;
    flood->traveller = traveller;
    mark(flood, FLOOD_RADIUS * FLOOD_SIDE + FLOOD_RADIUS, 0);
}

/* Negative for a cell too far away to be reached. */
static int index_of(const struct flood *flood, int x, int y) {
    int dx = x - flood->goal_x, dy = y - flood->goal_y;
    return abs(dx) + abs(dy) > FLOOD_RADIUS ? -1
                                            : (dy + FLOOD_RADIUS) * FLOOD_SIDE + dx + FLOOD_RADIUS;
}

/* A path keeps off what is moving, so that it holds until something starts or stops. */
static bool is_obstructed(const struct game *game, int x, int y) {
    return entity_fixed_in_cell(game, x, y) || world_kind_at(&game->world, x, y)->is_moving;
}

static void spread(struct flood *flood, const struct game *game, bool avoids_props) {
    int index = flood->queue[flood->head++];
    int steps = flood->marks[index];
    int x = flood->goal_x + index % FLOOD_SIDE - FLOOD_RADIUS;
    int y = flood->goal_y + index / FLOOD_SIDE - FLOOD_RADIUS;
    if (avoids_props && world_kind_at(&game->world, x, y)->is_moving) {
        return;
    }
    for (int way = 0; way < DIRECTION_COUNT && steps <= FLOOD_RADIUS; way++) {
        int dx = direction_dx(way), dy = direction_dy(way);
        int from = index - dy * FLOOD_SIDE - dx;
        if (flood->marks[from] == 0 &&
            passage_is_open(&game->world, x - dx, y - dy, way, &flood->traveller) &&
            !(avoids_props && is_obstructed(game, x - dx, y - dy))) {
            mark(flood, from, steps);
        }
    }
}

int flood_steps(struct flood *flood, const struct game *game, int x, int y, bool avoids_props) {
    int index = index_of(flood, x, y);
    while (index >= 0 && flood->marks[index] == 0 && flood->head < flood->tail) {
        spread(flood, game, avoids_props);
    }
    return flood_known_steps(flood, x, y);
}

int flood_known_steps(const struct flood *flood, int x, int y) {
    int index = index_of(flood, x, y);
    return index >= 0 && flood->marks[index] > 0 ? flood->marks[index] - 1 : FLOOD_UNREACHED;
}
