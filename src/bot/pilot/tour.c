#include "bot/pilot/tour.h"

enum {
    DISTRICT_CELLS = 4, /* it remembers when it was last in each square of this side */
    TOUR_LEG_CELLS = 24,
};

bool tour_create(struct tour *tour, const struct game *game) {
    size_t width = game->world.grid.width, height = game->world.grid.height;
    *tour = (struct tour){game, calloc((width / DISTRICT_CELLS + 1) * (height / DISTRICT_CELLS + 1),
                                       sizeof *tour->visits)};
    return tour->visits != NULL;
}

void tour_destroy(struct tour *tour) {
    free(tour->visits);
}

static uint32_t *visit_at(const struct tour *tour, int x, int y) {
    int districts_across = tour->game->world.grid.width / DISTRICT_CELLS + 1;
    return &tour->visits[y / DISTRICT_CELLS * districts_across + x / DISTRICT_CELLS];
}

/* Somewhere a good walk away that it has not been for long. */
static int appraise_for_tour(void *context, int x, int y, int cost) {
    const struct tour *tour = context;
    const struct cell_kind *kind = world_kind_at(&tour->game->world, x, y);
    if (cost == 0 || !terrain_is_safe(&tour->game->world, kind)) {
        return NOT_A_GOAL;
    }
    uint32_t visit = *visit_at(tour, x, y);
    uint32_t seconds = (tour->game->clock - visit) / TICKS_PER_SECOND;
    int familiarity = visit == 0 ? 0 : 200 - (int)(seconds < 180 ? seconds : 180);
    return familiarity * CELL_COST + 2 * int_max(TOUR_LEG_CELLS * CELL_COST - cost, 0);
}

bool tour_find_route(struct tour *tour, struct router *router, struct route *route) {
    struct search search = {appraise_for_tour, tour, TOUR_SEARCH_CELLS * CELL_COST,
                            .avoids_drops = true};
    bool is_found = router_search(router, &search, route);
    for (int i = 0; i < route->count; i++) {
        *visit_at(tour, route->points[i].x, route->points[i].y) = tour->game->clock + 1;
    }
    return is_found;
}
