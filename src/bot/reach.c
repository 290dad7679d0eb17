/* One breadth-first search for each inventory that the player can come to hold. Each starts only
 * from where that inventory is completed, so a key at the foot of a one-way drop opens nothing
 * above it. */
#include "bot/reach.h"

#include "game/species.h"
#include "level/dimensions.h"
#include "world/mover.h"
#include "world/passage.h"

#include <stdlib.h>

/* An inventory is a set of key_bit(), whose lowest bit is free to stand for the breacher. */
enum {
    HAS_BREACHER = 1,
    INVENTORY_COUNT = 1 << KEY_COLOUR_COUNT,
};

struct spot {
    /* A bit for each inventory: those searched here, and those whose search is to start here. */
    uint16_t reached, pending;
    uint8_t gives;   /* an inventory */
    uint8_t plugged; /* a bit for each direction in which scenery or a pushed wall bars entry */
    uint8_t pushes;  /* a bit for each direction in which the player could move this wall */
    bool is_near_barrel;
    bool is_pushed_away;
};

struct step {
    int16_t x, y;
    uint8_t direction;
};

struct search {
    struct world world; /* stays as the level begins */
    struct spot *spots;
    struct step *queue;
    int queued;
    struct step *pushes; /* put off until there is nowhere else to go, as they can block the way */
    int push_count;
    unsigned inventory;
    unsigned as_good; /* a bit for each inventory that contains this one */
};

static unsigned thing_gives(enum thing_kind kind) {
    switch (kind) {
    case THING_KEY_RED:
        return key_bit(KEY_COLOUR_RED);
    case THING_KEY_BLUE:
        return key_bit(KEY_COLOUR_BLUE);
    case THING_KEY_YELLOW:
        return key_bit(KEY_COLOUR_YELLOW);
    default:
        return kind == THING_BREACHER ? HAS_BREACHER : 0;
    }
}

/* The spots cover the margin too. */
static struct spot *spot_at(const struct search *search, int x, int y) {
    return &search->spots[(y + GRID_MARGIN) * search->world.grid.stride + x + GRID_MARGIN];
}

/* In the open there is a way round scenery that cannot be destroyed, but not between two walls. */
static void mark_scenery(struct search *search, const struct placed_thing *thing) {
    const struct species *species = species_of(thing->kind);
    if (species->radius == 0 || species->health > 0) {
        return;
    }
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        int side_x = direction_dy(direction);
        int side_y = direction_dx(direction);
        bool is_narrow = true;
        for (int side = -1; side <= 1; side += 2) {
            const struct cell_kind *kind =
                world_kind_at(&search->world, thing->x + side * side_x, thing->y + side * side_y);
            is_narrow &= kind->shape == CELL_WALL || kind->shape == CELL_OUTSIDE;
        }
        spot_at(search, thing->x, thing->y)->plugged |= is_narrow << direction;
    }
}

/* Only what is there on every difficulty can be relied on. */
static void mark_thing(struct search *search, const struct placed_thing *thing) {
    _Static_assert((int)BARREL_BREACH_CELLS <= (int)GRID_MARGIN, "a blast stays within the spots");
    if (thing->min_difficulty > 0) {
        return;
    }
    spot_at(search, thing->x, thing->y)->gives |= thing_gives(thing->kind);
    for (int dy = -BARREL_BREACH_CELLS; dy <= BARREL_BREACH_CELLS; dy++) {
        for (int dx = -BARREL_BREACH_CELLS; dx <= BARREL_BREACH_CELLS; dx++) {
            spot_at(search, thing->x + dx, thing->y + dy)->is_near_barrel |=
                thing->kind == THING_BARREL;
        }
    }
}

/* What a cell is once the player has done all that they can to it. */
static const struct cell_kind *kind_at(const struct search *search, int x, int y) {
    const struct cell_kind *kind = level_kind_at(search->world.level, x, y);
    const struct spot *spot = spot_at(search, x, y);
    bool can_breach = (search->inventory & HAS_BREACHER) != 0 || spot->is_near_barrel;
    bool is_gone = spot->is_pushed_away || (kind->is_cracked && can_breach);
    return is_gone ? &search->world.level->kinds[kind->opened] : kind;
}

/* A cell that adds to the inventory is left for the search that has the larger one. */
static void reach(struct search *search, int x, int y) {
    struct spot *spot = spot_at(search, x, y);
    if ((spot->reached & search->as_good) != 0) {
        return;
    }
    spot->reached |= 1U << search->inventory;
    if ((spot->gives & ~search->inventory) != 0) {
        spot->pending |= 1U << (search->inventory | spot->gives);
    } else {
        search->queue[search->queued++] = (struct step){.x = x, .y = y};
    }
}

/* Leaves (x, y) at the height of `origin`, having already cleared `leapt` lower cells. */
static void go_from(struct search *search, const struct cell_kind *origin, int x, int y,
                    int leapt) {
    const struct traveller player = {
        .height = PLAYER_CROUCHED_HEIGHT,
        .step_up = leapt < LEAP_CELLS ? STEP_JUMPED : STEP_WALKED,
        .step_down = SKY_Z,
        .opens_doors = true,
        .keys = search->inventory,
    };
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        int next_x = x + direction_dx(direction);
        int next_y = y + direction_dy(direction);
        const struct cell_kind *next = kind_at(search, next_x, next_y);
        if ((spot_at(search, next_x, next_y)->plugged >> direction & 1) != 0 ||
            !passage_is_open_between(origin, next, direction, &player)) {
            continue;
        }
        reach(search, next_x, next_y);
        /* A short gap can be crossed at a crouch, but a longer one needs room to jump. */
        bool has_room = leapt == 0 || cell_kind_ceiling_z(next) - origin->floor_z >= PLAYER_HEIGHT;
        if (leapt < LEAP_CELLS && has_room && next->shape == CELL_OPEN &&
            next->floor_z < origin->floor_z) {
            go_from(search, origin, next_x, next_y, leapt + 1);
        }
    }
}

static void list_pushes(struct search *search, int x, int y) {
    for (enum direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        struct step wall = {x + direction_dx(direction), y + direction_dy(direction), direction};
        if (kind_at(search, wall.x, wall.y)->is_push_wall &&
            world_push_distance(&search->world, wall.x, wall.y, direction) > 0) {
            spot_at(search, wall.x, wall.y)->pushes |= 1U << direction;
            search->pushes[search->push_count++] = wall;
        }
    }
}

static void push(struct search *search, struct step wall) {
    int dx = direction_dx(wall.direction);
    int dy = direction_dy(wall.direction);
    int distance = world_push_distance(&search->world, wall.x, wall.y, wall.direction);
    struct spot *from = spot_at(search, wall.x, wall.y);
    struct spot *rest = spot_at(search, wall.x + distance * dx, wall.y + distance * dy);
    /* With a choice of sides, the player can push it out of whichever way they mean to go. */
    if (rest->reached == 0 && from->pushes == 1U << wall.direction) {
        rest->plugged |= 1U << wall.direction;
    }
    from->is_pushed_away = true;
    go_from(search, kind_at(search, wall.x - dx, wall.y - dy), wall.x - dx, wall.y - dy, 0);
}

static void explore(struct search *search) {
    for (int head = 0; head < search->queued || search->push_count > 0;) {
        if (head == search->queued) {
            push(search, search->pushes[--search->push_count]);
            continue;
        }
        struct step cell = search->queue[head++];
        const struct cell_kind *kind = kind_at(search, cell.x, cell.y);
        if (!kind->is_exit) {
            go_from(search, kind, cell.x, cell.y, 0);
            list_pushes(search, cell.x, cell.y);
        }
    }
    search->queued = 0;
}

static void hold(struct search *search, unsigned inventory) {
    search->inventory = inventory;
    search->as_good = 0;
    for (unsigned other = 0; other < INVENTORY_COUNT; other++) {
        search->as_good |= (unsigned)((other & inventory) == inventory) << other;
    }
}

/* Queues the starts of the largest inventory that has any, as its search makes most of the smaller
 * ones needless. False when there are none. */
static bool begin_next_search(struct search *search, const struct level *level) {
    unsigned pending = 0;
    for (int i = 0; i < level->thing_count; i++) {
        pending |= spot_at(search, level->things[i].x, level->things[i].y)->pending;
    }
    if (pending == 0) {
        return false;
    }
    hold(search, int_log2(pending));
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        struct spot *spot = spot_at(search, thing->x, thing->y);
        if ((spot->pending >> search->inventory & 1) != 0) {
            spot->pending ^= 1U << search->inventory;
            reach(search, thing->x, thing->y);
        }
    }
    return true;
}

static void explore_level(struct search *search, const struct level *level) {
    for (int i = 0; i < level->thing_count; i++) {
        mark_thing(search, &level->things[i]);
        mark_scenery(search, &level->things[i]);
    }
    hold(search, 0);
    reach(search, level->start_x, level->start_y);
    do {
        explore(search);
    } while (begin_next_search(search, level));
}

static void report_unreached(const struct search *search, const struct level *level,
                             struct report *report) {
    const char *advice = "cannot be reached from the start; check the walls, heights, doors and "
                         "keys on the way";
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            if (level_kind_at(level, x, y)->is_exit && spot_at(search, x, y)->reached == 0) {
                report_error(report, level_cell_position(level, x, y), "this exit %s", advice);
            }
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        bool is_key = (thing_gives(thing->kind) & ~HAS_BREACHER) != 0;
        if (is_key && spot_at(search, thing->x, thing->y)->reached == 0) {
            report_error(report, thing->position, "this %s %s", thing_name(thing->kind), advice);
        }
    }
}

bool reach_check(const struct level *level, struct report *report) {
    int earlier_errors = report->error_count;
    size_t spot_count = (size_t)level->grid.stride * (level->grid.height + 2 * GRID_MARGIN);
    struct search search = {
        .spots = calloc(spot_count, sizeof *search.spots),
        .queue = calloc(spot_count, sizeof *search.queue),
        .pushes = calloc(spot_count, DIRECTION_COUNT * sizeof *search.pushes),
    };
    struct error error;
    if (search.spots != NULL && search.queue != NULL && search.pushes != NULL &&
        world_create(&search.world, level, &error)) {
        explore_level(&search, level);
        report_unreached(&search, level, report);
    } else {
        report_error(report, (struct file_position){0}, "out of memory");
    }
    world_destroy(&search.world);
    free(search.spots);
    free(search.queue);
    free(search.pushes);
    return report->error_count == earlier_errors;
}
