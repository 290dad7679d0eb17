#include "generate/layout/join.h"

#include "generate/contents/budget.h"
#include "generate/pieces/values.h"
#include "level/dimensions.h"

#include <stdlib.h>

enum {
    MAX_WANDER = 4, /* tiles above or below the start, past which stairs lead back */
};

/* The first is behind a cracked wall, so that every floor has one to breach. */
static struct join choose_secret_join(struct floor_plan *plan, int room) {
    if (floor_plan_part(plan, room - 1) != PART_SECRET) {
        return (struct join){LINK_CRACKED_WALL, 0, 0};
    }
    return room % 2 == 0 ? (struct join){LINK_PUSH_WALL, 0, 0} : (struct join){LINK_DUCT, 2, 0};
}

struct join join_choose(struct floor_plan *plan, int room) {
    const struct graph_node *node = &plan->graph.rooms[room];
    struct random *random = &plan->random;
    if (node->part == PART_SECRET) {
        return choose_secret_join(plan, room);
    }
    if (node->lock == LOCK_CRACKED_WALL) {
        return (struct join){LINK_CRACKED_WALL, 1, 0};
    }
    bool is_shut = node->parent == 0 || chance(random, 30);
    struct join join = {.kind = node->lock != LOCK_NONE ? LINK_LOCK
                                : is_shut               ? LINK_DOOR
                                                        : LINK_ARCH};
    int way = random_between(random, 0, 99);
    if (way < 12 && join.kind == LINK_ARCH) {
        join = (struct join){LINK_LIFT, 2, random_between(random, 3, 5) * FIXED(1, 2)};
    } else if (way < (node->part == PART_VAULT ? 70 : 40)) {
        join.gap = random_between(random, 1, 3);
        join.rise = (join.gap + 1) * STEP_WALKED;
    }
    /* A wing climbs, so that its end can look down on the hub. */
    fixed base = plan->rooms[node->parent].base;
    bool goes_up = chance(random, node->part == PART_VAULT ? 80 : plan->graph.climb_percent);
    goes_up = abs(base) >= FIXED(MAX_WANDER, 1) ? base < 0 : goes_up;
    join.rise = goes_up ? join.rise : -join.rise;
    return join;
}

/* Over the doorway, if there is wall enough. */
static void hang_exit_sign(struct floor_plan *plan, int room, struct port port) {
    struct spec sign = room_spec(plan, room, "exit-sign", 0);
    spec_set_word(&plan->pool, &sign, ATTRIBUTE_PICTURE_FACE, direction_names[port_way_in(port)]);
    int inside = port_inside(port);
    if (tilemap_top(&plan->tilemap, inside) >= tilemap_top(&plan->tilemap, port.at) + FIXED(1, 2)) {
        tilemap_amend(&plan->tilemap, port.at, &sign);
    }
}

bool join_cut(struct floor_plan *plan, int room, struct port port, struct join join) {
    struct link link;
    if (!link_find(&plan->tilemap, port, join.gap + 2, &link)) {
        return false;
    }
    bool is_secret = floor_plan_part(plan, room) == PART_SECRET;
    if (join.kind == LINK_ARCH && join.gap == 0) {
        link_widen(&plan->tilemap, &link, random_between(&plan->random, 1, 3));
    } else if (join.kind == LINK_ARCH || join.kind == LINK_LIFT ||
               (join.kind == LINK_CRACKED_WALL && !is_secret)) {
        link_widen(&plan->tilemap, &link, 1);
    }
    link_cut(plan, &link, join.kind);
    plan->rooms[room].entrance = port.at + link.length * tilemap_step(port.way, 0);
    if (join.kind == LINK_CRACKED_WALL && !(is_secret && budget_has_breacher(plan->depth))) {
        struct spec barrel = room_spec(plan, room, "x", 0);
        tilemap_put_thing(&plan->tilemap, port.at, &barrel);
    }
    if (floor_plan_part(plan, room) == PART_EXIT) {
        hang_exit_sign(plan, room, port);
    }
    return true;
}
