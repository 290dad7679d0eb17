#include "bot/pilot/router.h"

#include <string.h>

enum {
    FAILURE_COST = 15 * CELL_COST,
    AWKWARD_COST = 30 * CELL_COST,
    SETTLED = -1,
};

/* A cell's prospects are a set of these, and of the abilities that can be picked up from it. */
enum {
    PROSPECT_BOSS = ALL_ABILITIES + 1,
    PROSPECT_EXIT_NOW = PROSPECT_BOSS << 1,
    PROSPECT_EXIT_EVER = PROSPECT_BOSS << 2, /* given every ability */
};

struct node {
    uint32_t search; /* the members down to `way` hold only if this is the router's */
    int cost;
    int heap_index;
    int8_t dx, dy; /* of the move that leads here */
    uint8_t way;
    uint8_t failures;
};

struct router {
    const struct game *game;
    int width, cell_count;
    struct node *nodes;
    uint8_t *prospects;
    int *heap; /* of cells; router_find_prospects borrows it as a queue */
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

void router_avoid(struct router *router, int x, int y) {
    uint8_t *failures = &router->nodes[y * router->width + x].failures;
    *failures += *failures < UINT8_MAX;
}

static void add_prospect(struct router *router, int x, int y, unsigned prospect) {
    int cell = y * router->width + x;
    if (!(router->prospects[cell] & prospect)) {
        router->prospects[cell] |= prospect;
        router->heap[router->heap_count++] = cell;
    }
}

/* Spreads backwards from the cells that have just been added. */
static void spread_prospect(struct router *router, unsigned prospect, unsigned abilities) {
    const struct game *game = router->game;
    for (int head = 0; head < router->heap_count; head++) {
        int to_x = router->heap[head] % router->width, to_y = router->heap[head] / router->width;
        for (int i = 0; i < MOVE_OFFSET_COUNT; i++) {
            int x = to_x - move_offsets[i].dx, y = to_y - move_offsets[i].dy;
            if (!grid_contains(&game->world.grid, x, y) ||
                router->prospects[y * router->width + x] & prospect) {
                continue;
            }
            struct move move = move_find(game, x, y, move_offsets[i]);
            if (move.kind != MOVE_NONE && (move.needs & ~abilities) == 0) {
                add_prospect(router, x, y, prospect);
            }
        }
    }
    router->heap_count = 0;
}

static void find_exit_prospect(struct router *router, unsigned prospect, unsigned abilities) {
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

void router_find_prospects(struct router *router) {
    const struct game *game = router->game;
    unsigned abilities = abilities_of(game);
    memset(router->prospects, 0, router->cell_count);
    router->heap_count = 0;
    for (unsigned prospect = 1; prospect <= PROSPECT_BOSS; prospect <<= 1) {
        for (int i = 0; i < game->entity_count; i++) {
            const struct entity *entity = &game->entities[i];
            unsigned offered = entity_is_live_boss(entity)
                                   ? PROSPECT_BOSS
                                   : abilities_given_by(entity) & ~abilities;
            if (offered & prospect) {
                add_prospect(router, entity->cell_x, entity->cell_y, prospect);
            }
        }
        spread_prospect(router, prospect, abilities);
    }
    find_exit_prospect(router, PROSPECT_EXIT_NOW, abilities);
    find_exit_prospect(router, PROSPECT_EXIT_EVER, ALL_ABILITIES);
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

static void offer(struct router *router, int cell, int cost, struct move_offset offset,
                  enum direction way) {
    struct node *node = &router->nodes[cell];
    if (node->search != router->search) {
        node->search = router->search;
        node->heap_index = router->heap_count++;
    } else if (node->heap_index == SETTLED || node->cost <= cost) {
        return;
    }
    node->cost = cost;
    node->way = (uint8_t)way;
    node->dx = (int8_t)offset.dx;
    node->dy = (int8_t)offset.dy;
    heap_raise(router, node->heap_index, cell);
}

static int cost_of_no_return(const struct router *router, int from, int to) {
    unsigned lost = router->prospects[from] & ~router->prospects[to];
    return POINT_OF_NO_RETURN_COST * (lost & PROSPECT_EXIT_EVER ? 100 : __builtin_popcount(lost));
}

static int cost_of_move(struct move move, struct move_offset offset, const struct cell_kind *to) {
    /* Push walls are dear, so that it finds no secret that the level does not depend on. */
    static const int barrier_cells[] = {[BARRIER_DOOR] = 1,
                                        [BARRIER_PUSH_WALL] = 100,
                                        [BARRIER_CRACKED_WALL] = 8,
                                        [BARRIER_THING] = 10};
    static const int move_cells[] = {[MOVE_DROP] = 1, [MOVE_JUMP] = 2, [MOVE_LEAP] = 4};
    int hazard = to->damage > 0 ? 4 + to->damage / 2 : 0;
    int cells = abs(offset.dx) + abs(offset.dy) + move_cells[move.kind] +
                barrier_cells[move.barrier] + move.crouches + hazard;
    return cells * CELL_COST + (move.is_awkward ? AWKWARD_COST : 0);
}

static void expand(struct router *router, const struct search *search, int cell) {
    const struct game *game = router->game;
    unsigned abilities = abilities_of(game);
    int x = cell % router->width, y = cell / router->width;
    struct move moves[MOVE_OFFSET_COUNT];
    for (uint32_t left = moves_find_all(game, x, y, moves); left != 0; left &= left - 1) {
        struct move move = moves[__builtin_ctz(left)];
        struct move_offset offset = move_offsets[__builtin_ctz(left)];
        const struct cell_kind *kind = cleared_kind_at(game, x + offset.dx, y + offset.dy);
        bool is_one_way =
            move.kind == MOVE_LEAP || kind->floor_z < terrain_floor_z(game, x, y) - STEP_JUMPED;
        if ((move.needs & ~abilities) != 0 || (search->avoids_drops && is_one_way) ||
            (move.is_awkward && !search->allows_awkward_moves)) {
            continue;
        }
        int to = cell + offset.dy * router->width + offset.dx;
        /* Bends cost a little, so that routes are straight where they can be. */
        int cost = router->nodes[cell].cost + cost_of_move(move, offset, kind) +
                   cost_of_no_return(router, cell, to) + router->nodes[to].failures * FAILURE_COST +
                   (router->nodes[cell].way != move.way);
        offer(router, to, cost, offset, move.way);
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

/* The start's is itself. */
static int previous_cell(const struct router *router, int cell) {
    return cell - router->nodes[cell].dy * router->width - router->nodes[cell].dx;
}

static struct point3 middle_of(const struct router *router, int cell) {
    return (struct point3){cell_centre(cell % router->width), cell_centre(cell / router->width), 0};
}

static void trace_back(const struct router *router, int goal, struct route *route) {
    int count = 1;
    for (int cell = goal; previous_cell(router, cell) != cell; cell = previous_cell(router, cell)) {
        count++;
    }
    route->count = int_min(count, MAX_WAYPOINTS);
    route->cost = router->nodes[goal].cost;
    route->goal_x = goal % router->width;
    route->goal_y = goal / router->width;
    for (int cell = goal, next = goal; count-- > 0;
         next = cell, cell = previous_cell(router, cell)) {
        int x = cell % router->width, y = cell / router->width;
        if (count < MAX_WAYPOINTS) {
            struct point3 point = terrain_passing_point(
                router->game, x, y, middle_of(router, previous_cell(router, cell)),
                middle_of(router, next));
            route->points[count] =
                (struct waypoint){x, y, point, {router->nodes[cell].dx, router->nodes[cell].dy}};
        }
    }
}

bool router_search(struct router *router, const struct search *search, struct route *route) {
    int best_cell = -1, best_total = NOT_A_GOAL;
    router->search++;
    router->heap_count = route->count = route->cells_searched = 0;
    offer(router, start_cell(router), 0, (struct move_offset){0}, NORTH);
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
