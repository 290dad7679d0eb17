#include "generate/supplies.h"

#include "generate/budget.h"
#include "generate/decor.h"

#include <string.h>

enum {
    MAX_SUPPLY_KINDS = 16,
    HEAD_START_PERCENT = 50, /* of each supply's points, so that it comes before it is needed */
};

static struct spec *thing_at(struct sketch *sketch, int at) {
    return &sketch->pool.specs[sketch->drawing.cells[at].thing];
}

static bool is_marked(struct sketch *sketch, int at, const char *marker) {
    return strcmp(spec_word(&sketch->pool, thing_at(sketch, at), ATTRIBUTE_THING), marker) == 0;
}

/* Higher for a place that the piece marks, then for one by a wall; 0 for none. */
static int appeal(struct sketch *sketch, int at) {
    if (is_marked(sketch, at, "supply")) {
        return 3;
    }
    bool is_by_wall = false;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        is_by_wall |= drawing_is_wall(&sketch->drawing, at + drawing_step(way, 0));
    }
    return decor_is_free(&sketch->drawing, at) ? 1 + is_by_wall : 0;
}

/* The room's `count` cells are in the queue. */
static bool put_supply(struct sketch *sketch, int count, const char *name) {
    int best = 0, best_appeal = 0;
    for (int i = 0; i < count; i++) {
        int points = appeal(sketch, sketch->queue[i]);
        if (points > best_appeal) {
            best_appeal = points;
            best = sketch->queue[i];
        }
    }
    if (best_appeal > 0) {
        struct spec spec = {0};
        spec_set_word(&sketch->pool, &spec, ATTRIBUTE_THING, name);
        sketch->drawing.cells[best].thing = spec_store(&sketch->pool, &spec);
    }
    return best_appeal > 0;
}

/* A switch does its own work, and then whatever the piece meant the key to set off. */
static void put_prize(struct sketch *sketch, int room, int at) {
    enum lock opens = sketch->graph.rooms[room].opens;
    struct spec spec = *thing_at(sketch, at);
    if (opens == LOCK_GATE) {
        sketch->rooms[room].has_trap = spec_has(&spec, ATTRIBUTE_EVENT);
        spec = sketch_spec(sketch, room, "gate-switch", 0);
    } else {
        char name[16];
        snprintf(name, sizeof name, "key-%s", key_names[opens]);
        spec_set_word(&sketch->pool, &spec, ATTRIBUTE_THING, name);
    }
    sketch->drawing.cells[at].thing = spec_store(&sketch->pool, &spec);
}

static void settle_markers(struct sketch *sketch, int room, int count) {
    for (int i = 0; i < count; i++) {
        int at = sketch->queue[i];
        if (is_marked(sketch, at, "prize")) {
            put_prize(sketch, room, at);
        } else if (is_marked(sketch, at, "supply")) {
            sketch->drawing.cells[at].thing = SPEC_NONE;
        }
    }
}

bool supplies_place(struct sketch *sketch, const int points[MAX_ROOMS]) {
    int given[MAX_SUPPLY_KINDS] = {0}, fought = 0;
    bool has_weapons = true;
    for (int room = 0; room < sketch->graph.count; room++) {
        int count = sketch_shuffle_cells(sketch, room);
        for (const struct weapon_budget *weapon = weapon_budgets; weapon->name; weapon++) {
            if (weapon->room == room && weapon->first_depth <= sketch->depth) {
                has_weapons &= put_supply(sketch, count, weapon->name);
            }
        }
        fought += points[room];
        int earned = budget_supply_points(fought, sketch->depth);
        for (int i = 0; i < MAX_SUPPLY_KINDS && supply_budgets[i].name != NULL; i++) {
            const struct supply_budget *supply = &supply_budgets[i];
            int due = (earned + supply->points * HEAD_START_PERCENT / 100) / supply->points;
            while (supply->first_depth <= sketch->depth && given[i] < due &&
                   put_supply(sketch, count, supply->name)) {
                given[i]++;
            }
        }
        settle_markers(sketch, room, count);
    }
    return has_weapons;
}
