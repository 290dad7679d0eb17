#include "generate/contents/supplies.h"

#include "generate/contents/budget.h"
#include "generate/contents/decor.h"
#include "generate/pieces/values.h"

enum {
    MAX_SUPPLY_KINDS = 16,
    HEAD_START_PERCENT = 50, /* of each supply's points, so that it comes before it is needed */
};

/* Higher for a place that the piece marks, then for one by a wall; 0 for none. */
static int appeal(struct floor_plan *plan, int at) {
    if (tilemap_has_thing(&plan->tilemap, at, "supply")) {
        return 3;
    }
    bool is_by_wall = false;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        is_by_wall |= tilemap_is_wall(&plan->tilemap, at + tilemap_step(way, 0));
    }
    return decor_is_free(&plan->tilemap, at) ? 1 + is_by_wall : 0;
}

/* The room's `count` cells are in the queue. */
static bool put_supply(struct floor_plan *plan, int count, const char *name) {
    int best = 0, best_appeal = 0;
    for (int i = 0; i < count; i++) {
        int points = appeal(plan, plan->queue[i]);
        if (points > best_appeal) {
            best_appeal = points;
            best = plan->queue[i];
        }
    }
    if (best_appeal > 0) {
        struct spec spec = {0};
        spec_set_word(&plan->pool, &spec, ATTRIBUTE_THING, name);
        tilemap_put_thing(&plan->tilemap, best, &spec);
    }
    return best_appeal > 0;
}

static void put_prize(struct floor_plan *plan, int room, int at) {
    enum lock opens = plan->graph.rooms[room].opens;
    struct spec spec = *tilemap_thing(&plan->tilemap, at);
    plan->rooms[room].has_trap = spec_has(&spec, ATTRIBUTE_EVENT);
    if (opens == LOCK_GATE) {
        spec = room_spec(plan, room, "gate-switch", 0);
    } else {
        char name[16];
        snprintf(name, sizeof name, "key-%s", key_names[opens]);
        spec_set_word(&plan->pool, &spec, ATTRIBUTE_THING, name);
        if (floor_plan_has_prize_event(plan, room)) {
            spec_set_name(&plan->pool, &spec, ATTRIBUTE_EVENT, span_of("prize"), room);
        }
    }
    tilemap_put_thing(&plan->tilemap, at, &spec);
}

static void replace_markers(struct floor_plan *plan, int room, int count) {
    for (int i = 0; i < count; i++) {
        int at = plan->queue[i];
        if (tilemap_has_thing(&plan->tilemap, at, "prize")) {
            put_prize(plan, room, at);
        } else if (tilemap_has_thing(&plan->tilemap, at, "supply")) {
            plan->tilemap.cells[at].thing = SPEC_NONE;
        }
    }
}

bool supplies_place(struct floor_plan *plan, const int points[MAX_ROOMS]) {
    int given[MAX_SUPPLY_KINDS] = {0}, fought = 0;
    bool has_weapons = true;
    for (int room = 0; room < plan->graph.count; room++) {
        int count = floor_plan_shuffle_cells(plan, room);
        for (const struct weapon_budget *weapon = weapon_budgets; weapon->name; weapon++) {
            if (weapon->room == room && weapon->first_depth <= plan->depth) {
                has_weapons &= put_supply(plan, count, weapon->name);
            }
        }
        fought += points[room];
        int earned = budget_supply_points(fought, plan->depth);
        for (int i = 0; i < MAX_SUPPLY_KINDS && supply_budgets[i].name != NULL; i++) {
            const struct supply_budget *supply = &supply_budgets[i];
            int due = (earned + supply->points * HEAD_START_PERCENT / 100) / supply->points;
            while (supply->first_depth <= plan->depth && given[i] < due &&
                   put_supply(plan, count, supply->name)) {
                given[i]++;
            }
        }
        replace_markers(plan, room, count);
    }
    return has_weapons;
}
