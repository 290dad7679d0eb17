#include "bot/pilot/router.h"

#include "base/array.h"

#include <string.h>

enum {
    SHUN_COST = 15 * CELL_COST,
    SETTLED = -1,
};

/* One bit each in a cell's prospects, for being able to get there from that cell. */
static const enum thing_kind milestones[] = {THING_KEY_RED, THING_KEY_BLUE, THING_KEY_YELLOW,
                                             THING_BREACHER, THING_BOSS};
enum {
    PROSPECT_EXIT_NOW = 1 << ARRAY_LENGTH(milestones),
    PROSPECT_EXIT_EVER = PROSPECT_EXIT_NOW << 1, /* given every key and the breacher */
};

struct node {
    uint32_t search; /* the next four hold only if this is the router's */
    int cost;
    int heap_index;
    uint8_t way, length;
    uint8_t shunned;
};

struct router {
    const struct game *game;
    int width, cell_count;
    struct node *nodes;
    uint8_t *prospects;
    int *heap; /* of cells; router_survey borrows it as a queue */
    int heap_count;
    uint32_t search;
};

struct router *router_create(const struct game *game) {
    struct router *router = calloc(1, sizeof *router);
    if (!router) {
        return NULL;
    }
    router->game = game;
    router->width = game->world.grid.width;
    router->cell_count = router->width * game->world.grid.height;
    router->nodes = calloc(router->cell_count, sizeof *router->nodes);
    router->prospects = calloc(router->cell_count, sizeof *router->prospects);
    router->heap = calloc(router->cell_count, sizeof *router->heap);
    if (!router->nodes || !router->prospects || !router->heap) {
        router_destroy(router);
        return NULL;
    }
    return router;
}

void router_destroy(struct router *router) {
    if (router) {
        free(router->nodes);
        free(router->prospects);
        free(router->heap);
        free(router);
    }
}

void router_shun(struct router *router, int x, int y) {
    uint8_t *shunned = &router->nodes[y * router->width + x].shunned;
    *shunned += *shunned < UINT8_MAX;
}

static void add_prospect(struct router *router, int x, int y, unsigned prospect) {
    int cell = y * router->width + x;
    if (!(router->prospects[cell] & prospect)) {
        router->prospects[cell] |= prospect;
        router->heap[router->heap_count++] = cell;
    }
}

/* Spreads backwards from the cells that have just been added. */
static void spread_prospect(struct router *router, unsigned prospect, struct abilities abilities) {
    const struct game *game = router->game;
    for (int head = 0; head < router->heap_count; head++) {
        int to_x = router->heap[head] % router->width, to_y = router->heap[head] / router->width;
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            for (int length = 1; length <= MAX_MOVE_CELLS; length++) {
                int x = to_x - length * direction_dx(way), y = to_y - length * direction_dy(way);
                if (grid_contains(&game->world.grid, x, y) &&
                    !(router->prospects[y * router->width + x] & prospect) &&
                    terrain_move(game, abilities, x, y, way, length).kind != MOVE_NONE) {
                    add_prospect(router, x, y, prospect);
                }
            }
        }
    }
    router->heap_count = 0;
}

static void survey_exit(struct router *router, unsigned prospect, struct abilities abilities) {
    const struct world *world = &router->game->world;
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            if (world_kind_at(world, x, y)->is_exit) {
                add_prospect(router, x, y, prospect);
            }
        }
    }
    spread_prospect(router, prospect, abilities);
}

void router_survey(struct router *router) {
    const struct game *game = router->game;
    struct abilities abilities = abilities_of(&game->player.inventory);
    memset(router->prospects, 0, router->cell_count);
    router->heap_count = 0;
    for (int bit = 0; bit < ARRAY_LENGTH(milestones); bit++) {
        for (int i = 0; i < game->entity_count; i++) {
            const struct entity *entity = &game->entities[i];
            if (entity->kind == milestones[bit] &&
                (entity_is_live_enemy(entity) ||
                 entity_is_new_to(entity, &game->player.inventory))) {
                add_prospect(router, entity->cell_x, entity->cell_y, 1U << bit);
            }
        }
        spread_prospect(router, 1U << bit, abilities);
    }
    survey_exit(router, PROSPECT_EXIT_NOW, abilities);
    survey_exit(router, PROSPECT_EXIT_EVER, (struct abilities){~0U, true});
}

static void heap_put(struct router *router, int index, int cell) {
    router->heap[index] = cell;
    router->nodes[cell].heap_index = index;
}

static int heap_cost(const struct router *router, int index) {
    return router->nodes[router->heap[index]].cost;
}

static void heap_raise(struct router *router, int index, int cell) {
    while (index > 0 && heap_cost(router, (index - 1) / 2) > router->nodes[cell].cost) {
        heap_put(router, index, router->heap[(index - 1) / 2]);
        index = (index - 1) / 2;
    }
    heap_put(router, index, cell);
}

static int heap_pop(struct router *router) {
    int cheapest = router->heap[0], last = router->heap[--router->heap_count];
    int hole = 0;
    for (int child = 1; child < router->heap_count; hole = child, child = 2 * child + 1) {
        child += child + 1 < router->heap_count &&
                 heap_cost(router, child + 1) < heap_cost(router, child);
        heap_put(router, hole, router->heap[child]);
    }
    heap_raise(router, hole, last);
    router->nodes[cheapest].heap_index = SETTLED;
    return cheapest;
}

static void offer(struct router *router, int cell, int cost, enum direction way, int length) {
    struct node *node = &router->nodes[cell];
    if (node->search != router->search) {
        node->search = router->search;
        node->heap_index = router->heap_count++;
    } else if (node->heap_index == SETTLED || node->cost <= cost) {
        return;
    }
    node->cost = cost;
    node->way = (uint8_t)way;
    node->length = (uint8_t)length;
    heap_raise(router, node->heap_index, cell);
}

static int cost_of_no_return(const struct router *router, int from, int to) {
    unsigned lost = router->prospects[from] & ~router->prospects[to];
    return POINT_OF_NO_RETURN_COST * (lost & PROSPECT_EXIT_EVER ? 100 : __builtin_popcount(lost));
}

static void expand(struct router *router, const struct search *search, int cell) {
    const struct game *game = router->game;
    struct abilities abilities = abilities_of(&game->player.inventory);
    int x = cell % router->width, y = cell / router->width;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int longest = !search->avoids_drops && terrain_is_gap(game, x, y, way) ? MAX_MOVE_CELLS : 1;
        for (int length = 1; length <= longest; length++) {
            struct move move = terrain_move(game, abilities, x, y, way, length);
            int dx = length * direction_dx(way), dy = length * direction_dy(way);
            if (move.kind == MOVE_NONE ||
                (search->avoids_drops && terrain_floor_z(game, x + dx, y + dy) <
                                             terrain_floor_z(game, x, y) - STEP_JUMPED)) {
                continue;
            }
            int to = cell + dy * router->width + dx;
            /* Bends cost a little, so that routes are straight where they can be. */
            int cost = router->nodes[cell].cost + move.cost + cost_of_no_return(router, cell, to) +
                       router->nodes[to].shunned * SHUN_COST + (router->nodes[cell].way != way);
            offer(router, to, cost, way, length);
        }
    }
}

/* The player's own, unless they overhang it from a ledge or have squeezed in beside a prop: then
 * the nearest one that they can simply walk into. */
static int start_cell(const struct router *router) {
    const struct game *game = router->game;
    struct point3 eye = player_eye(&game->player);
    fixed z = game->player.feet_z, nearest = INT32_MAX;
    int own_x = fixed_floor(eye.x), own_y = fixed_floor(eye.y);
    int cell = own_y * router->width + own_x;
    if (terrain_floor_z(game, own_x, own_y) >= z - STEP_WALKED &&
        !entity_fixed_in_cell(game, own_x, own_y)) {
        return cell;
    }
    for (int course = 0; course < COURSE_COUNT; course++) {
        int x = own_x + course_dx(course), y = own_y + course_dy(course);
        enum cell_shape shape = world_kind_at(&game->world, x, y)->shape;
        fixed distance = point_distance(eye, (struct point3){cell_centre(x), cell_centre(y), 0});
        if ((shape == CELL_OPEN || shape == CELL_DOOR) && distance < nearest &&
            abs(terrain_floor_z(game, x, y) - z) <= STEP_WALKED &&
            !entity_fixed_in_cell(game, x, y)) {
            nearest = distance;
            cell = y * router->width + x;
        }
    }
    return cell;
}

bool router_has_prospects(const struct router *router) {
    return router->prospects[start_cell(router)] & ~PROSPECT_EXIT_EVER;
}

static int previous_cell(const struct router *router, int cell) {
    const struct node *node = &router->nodes[cell];
    return cell -
           node->length * (direction_dy(node->way) * router->width + direction_dx(node->way));
}

static void trace_back(const struct router *router, int goal, struct route *route) {
    int count = 1;
    for (int cell = goal; router->nodes[cell].length > 0; cell = previous_cell(router, cell)) {
        count++;
    }
    route->count = int_min(count, MAX_WAYPOINTS);
    route->cost = router->nodes[goal].cost;
    route->goal_x = goal % router->width;
    route->goal_y = goal / router->width;
    for (int cell = goal; count-- > 0; cell = previous_cell(router, cell)) {
        const struct node *node = &router->nodes[cell];
        if (count < MAX_WAYPOINTS) {
            route->points[count] = (struct waypoint){cell % router->width, cell / router->width,
                                                     node->way, node->length};
        }
    }
}

bool router_search(struct router *router, const struct search *search, struct route *route) {
    int best_cell = -1, best_total = NOT_A_GOAL;
    router->search++;
    router->heap_count = route->count = route->cells_searched = 0;
    offer(router, start_cell(router), 0, NORTH, 0);
    while (router->heap_count > 0 && heap_cost(router, 0) < int_min(best_total, search->max_cost)) {
        int cell = heap_pop(router), cost = router->nodes[cell].cost;
        int x = cell % router->width, y = cell / router->width;
        int total = cost + search->appraise(search->context, x, y, cost);
        if (total < best_total) {
            best_total = total;
            best_cell = cell;
        }
        expand(router, search, cell);
        route->cells_searched++;
    }
    if (best_cell >= 0) {
        trace_back(router, best_cell, route);
    }
    return best_cell >= 0;
}
