#include "bot/pilot/router.h"

#include "world/sector.h"

enum {
    FAILURE_COST = 15 * CELL_COST,
    AWKWARD_COST = 30 * CELL_COST,
    CRUSHER_CELLS = 8,
    SETTLED = -1,
};

struct node {
    uint32_t search; /* the members down to `way` hold only if this is the router's */
    int cost;
    int heap_index;
    int previous;  /* the cell that it is reached from; the start's is itself */
    int8_t dx, dy; /* of the move that leads here */
    uint8_t way;
    uint8_t failures;
};

struct router {
    const struct game *game;
    int width, cell_count;
    struct node *nodes;
    const struct prospects *prospects;
    int *heap; /* of cells */
    int heap_count;
    uint32_t search;
};

struct router *router_create(const struct game *game, const struct prospects *prospects) {
    struct router *router = calloc(1, sizeof *router);
    if (!router) {
        return NULL;
    }
    router->game = game;
    router->width = game->world.grid.width;
    router->cell_count = router->width * game->world.grid.height;
    router->nodes = calloc(router->cell_count, sizeof *router->nodes);
    router->prospects = prospects;
    router->heap = calloc(router->cell_count, sizeof *router->heap);
    if (!router->nodes || !router->heap) {
        router_destroy(router);
        return NULL;
    }
    return router;
}

void router_destroy(struct router *router) {
    if (router) {
        free(router->nodes);
        free(router->heap);
        free(router);
    }
}

void router_avoid(struct router *router, int x, int y) {
    uint8_t *failures = &router->nodes[y * router->width + x].failures;
    *failures += *failures < UINT8_MAX;
}

int router_avoidance(const struct router *router, int x, int y) {
    return router->nodes[y * router->width + x].failures * FAILURE_COST;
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

static void offer(struct router *router, int previous, int cell, int cost,
                  struct move_offset offset, enum direction way) {
    struct node *node = &router->nodes[cell];
    if (node->search != router->search) {
        node->search = router->search;
        node->heap_index = router->heap_count++;
    } else if (node->heap_index == SETTLED || node->cost <= cost) {
        return;
    }
    node->cost = cost;
    node->previous = previous;
    node->way = (uint8_t)way;
    node->dx = (int8_t)offset.dx;
    node->dy = (int8_t)offset.dy;
    heap_raise(router, node->heap_index, cell);
}

static int cost_of_no_return(const struct router *router, int from, int to) {
    unsigned lost = router->prospects->sets[from] & ~router->prospects->sets[to];
    return POINT_OF_NO_RETURN_COST * (lost & PROSPECT_EXIT_EVER ? 100 : __builtin_popcount(lost));
}

static int cost_of_move(const struct world *world, struct move move, struct move_offset offset,
                        const struct cell_kind *to) {
    /* Push walls are dear, so that it finds no secret that the level does not depend on. */
    static const int barrier_cells[] = {[BARRIER_DOOR] = 1,
                                        [BARRIER_PUSH_WALL] = 100,
                                        [BARRIER_CRACKED_WALL] = 8,
                                        [BARRIER_THING] = 10};
    static const int move_cells[] = {[MOVE_DROP] = 1, [MOVE_JUMP] = 2, [MOVE_LEAP] = 4};
    int hazard = to->damage > 0 ? 4 + to->damage / 2 : 0;
    hazard += world_is_crushing(world, to) ? CRUSHER_CELLS : 0;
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
        bool is_one_way = move.kind == MOVE_LEAP || move.to_z < move.from_z - STEP_JUMPED ||
                          kind->teleport != TAG_NONE;
        if ((move.needs & ~abilities) != 0 || (search->avoids_drops && is_one_way) ||
            (move.is_awkward && !search->allows_awkward_moves) ||
            (kind->is_exit && !exit_is_wanted(game, kind))) {
            continue;
        }
        struct cell_position end = move_end(game->world.level, x, y, offset);
        int to = end.y * router->width + end.x;
        /* Bends cost a little, so that routes are straight where they can be. */
        int cost = router->nodes[cell].cost + cost_of_move(&game->world, move, offset, kind) +
                   cost_of_no_return(router, cell, to) + router->nodes[to].failures * FAILURE_COST +
                   (router->nodes[cell].way != move.way);
        offer(router, cell, to, cost, offset, move.way);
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
    return router->prospects->sets[start_cell(router)] & ~PROSPECT_EXIT_EVER;
}

static struct point3 middle_of(const struct router *router, int cell) {
    return (struct point3){cell_centre(cell % router->width), cell_centre(cell / router->width), 0};
}

/* The route ends at the first teleporter, if it has one. */
static void trace_back(const struct router *router, int goal, struct route *route) {
    const struct node *nodes = router->nodes;
    int count = 1;
    for (int cell = goal; nodes[cell].previous != cell; cell = nodes[cell].previous) {
        count++;
    }
    route->count = int_min(count, MAX_WAYPOINTS);
    route->cost = nodes[goal].cost;
    route->goal_x = goal % router->width;
    route->goal_y = goal / router->width;
    for (int cell = goal, next = goal; count-- > 0; next = cell, cell = nodes[cell].previous) {
        struct move_offset offset = {nodes[cell].dx, nodes[cell].dy};
        int entered = nodes[cell].previous + offset.dy * router->width + offset.dx;
        int x = entered % router->width, y = entered / router->width;
        if (count < MAX_WAYPOINTS) {
            struct point3 point =
                terrain_passing_point(router->game, x, y, middle_of(router, nodes[cell].previous),
                                      middle_of(router, next));
            route->points[count] = (struct waypoint){x, y, point, offset};
            route->count = entered != cell ? count + 1 : route->count;
        }
    }
}

bool router_search(struct router *router, const struct search *search, struct route *route) {
    int best_cell = -1, best_total = NOT_A_GOAL;
    router->search++;
    router->heap_count = route->count = route->cells_searched = 0;
    int start = start_cell(router);
    offer(router, start, start, 0, (struct move_offset){0}, NORTH);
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
