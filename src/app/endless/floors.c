#include "app/endless/floors.h"

#include "base/hash.h"

static uint32_t hash_of_floor(const struct run *run) {
    return hash_add(hash_add(HASH_START, run->seed), run_depth(run));
}

/* It goes by the name, so that defining one more upgrade leaves the others in their order. */
static uint32_t place_in_order(const struct run *run, const struct upgrade_def *upgrade) {
    const char *name = upgrade->base.name;
    struct random random = {hash_add_bytes(hash_of_floor(run), name, strlen(name))};
    return random_next(&random);
}

/* NULL if none can be added. */
static const struct upgrade_def *first_in_order(const struct run *run, const struct defs *defs,
                                                const struct upgrade_counts *held) {
    const struct upgrade_def *first = NULL;
    for (int i = 0; i < defs->counts[DEF_UPGRADE]; i++) {
        const struct upgrade_def *upgrade = &defs->upgrades[i];
        if (!upgrade->comes_each_floor && upgrade_can_be_added(held, upgrade) &&
            (first == NULL || place_in_order(run, upgrade) < place_in_order(run, first))) {
            first = upgrade;
        }
    }
    return first;
}

struct offers floor_offers(const struct loaded_level *floor) {
    struct upgrade_counts held = floor->game->player.inventory.upgrades;
    struct offers offers = {0};
    while (offers.count < MAX_OFFERS) {
        const struct upgrade_def *upgrade = first_in_order(&floor->run, floor->level.defs, &held);
        if (upgrade == NULL) {
            break;
        }
        offers.upgrades[offers.count++] = upgrade;
        held.of[upgrade->base.index] = upgrade->limit; /* so that it is not offered twice */
    }
    return offers;
}

static struct loaded_level *open_floor(struct run run, struct level_start start,
                                       struct keep_alive keep_alive, struct error *error) {
    struct level_source source = {.seed = run.seed, .depth = run_depth(&run)};
    struct loaded_level *floor =
        start.is_unseen ? loaded_level_open(source, error) : slow_open(source, keep_alive, error);
    start.pose.is_set = false;
    start.game.seed ^= hash_of_floor(&run);
    if (floor == NULL || !loaded_level_start(floor, &start, error)) {
        loaded_level_destroy(floor);
        return NULL;
    }
    floor->run = run;
    return floor;
}

struct loaded_level *floor_open_first(uint32_t seed, struct level_start start,
                                      struct keep_alive keep_alive, struct error *error) {
    return open_floor((struct run){.seed = seed}, start, keep_alive, error);
}

struct loaded_level *floor_open_next(const struct loaded_level *finished, int offer,
                                     struct level_start start, struct keep_alive keep_alive,
                                     struct error *error) {
    const struct game *game = finished->game;
    struct inventory carried = game->player.inventory;
    struct offers offers = floor_offers(finished);
    if (offer < offers.count) {
        upgrade_add(&carried.upgrades, offers.upgrades[offer]);
    }
    const struct defs *defs = game_defs(game);
    for (int i = 0; i < defs->counts[DEF_UPGRADE]; i++) {
        if (defs->upgrades[i].comes_each_floor) {
            upgrade_add(&carried.upgrades, &defs->upgrades[i]);
        }
    }
    start.game.difficulty = game->difficulty;
    start.game.no_enemies = game->no_enemies;
    start.game.carried = &carried;
    return open_floor(run_after_floor(&finished->run, game), start, keep_alive, error);
}
