/* Games on small levels written in the tests, which share one legend; see arena.c. */
#pragma once

#include "game/save/save.h"
#include "game/state_hash.h"
#include "support/suite.h"

#define FORWARD ((struct command){.forward = FIXED_ONE})
#define IDLE ((struct command){0})
#define PRESS(held) ((struct command){.buttons = (held)})
#define FIRE PRESS(COMMAND_FIRE)
#define USE PRESS(COMMAND_USE)
#define FORWARD_WITH(held) ((struct command){.buttons = (held), .forward = FIXED_ONE})

/* In the order of data/defs/weapons.ini. */
enum {
    WEAPON_PISTOL,
    WEAPON_SHOTGUN,
    WEAPON_RIFLE,
    WEAPON_BREACHER,
    WEAPON_WRENCH,
    WEAPON_RAYGUN,
    WEAPON_COUNT
};
enum {
    AMMO_SHELLS,
    AMMO_BULLETS,
    AMMO_CHARGES,
    AMMO_CELLS
};

/* For lengths, within a tolerance in hundredths of a tile. */
#define assert_near(actual, expected, hundredths)                                                  \
    ck_assert_double_eq_tol((double)(actual) / FIXED_ONE, expected, (hundredths) / 100.0)

/* What these make lasts until the end of the test. The player starts facing east. */
const struct level *arena_level(const char *map);
const struct level *arena_level_with_defs(const char *defs_text, const char *map);
const struct level *arena_campaign_level(int index);
struct game *arena_keep(struct game *game);
struct game *arena_start(const struct level *level, struct game_options options);
struct game *arena(const char *map); /* on normal */

/* With every weapon, plenty to fire, and `weapon` in hand. */
struct inventory arena_full_kit(int weapon);
struct game *arena_armed(const char *map, int weapon);

struct span arena_save(const struct game *game);
struct span arena_save_with(struct save_header header, const struct game *game);
/* Fails the test if the save does not load; or, without a `report`, if it gives even a note. */
struct game *arena_load(struct span text, struct report *report);

void arena_add_fixture(TCase *tests);

void run(struct game *game, struct command command, int ticks);

/* Runs until a sound is made, and returns how many ticks that took; 0 if it is not. */
int run_until_sound(struct game *game, struct command command, enum sound sound, int max_ticks);

static inline int health_of(const struct game *game) {
    return game->player.inventory.health;
}

/* The first with that name. */
struct entity *find_thing(const struct game *game, const char *name);

/* Holds each random choice for a while, as a person mashing the controls does. */
void mash(struct command *command, struct random *random);

/* Has every mechanism, enemy and weapon. */
extern const char arena_everything[];

/* How many random ticks or attempts to make: RAYBREACH_TEST_EFFORT if it is set. */
int arena_effort(int usual);
