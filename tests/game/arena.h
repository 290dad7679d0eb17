/* Games on small levels written in the tests, which share one legend; see arena.c. */
#pragma once

#include "game/game.h"
#include "support/suite.h"

#define FORWARD ((struct command){.forward = FIXED_ONE})
#define IDLE ((struct command){0})
#define PRESS(held) ((struct command){.buttons = (held)})
#define FORWARD_WITH(held) ((struct command){.buttons = (held), .forward = FIXED_ONE})

/* For lengths, within a tolerance in hundredths of a tile. */
#define assert_near(actual, expected, hundredths)                                                  \
    ck_assert_double_eq_tol((double)(actual) / FIXED_ONE, expected, (hundredths) / 100.0)

/* What these make lasts until the end of the test. The player starts facing east. */
const struct level *arena_level(const char *map);
const struct level *arena_campaign_level(int index);
struct game *arena_keep(struct game *game);
struct game *arena_start(const struct level *level, struct game_options options);
struct game *arena(const char *map); /* on normal */

/* With every weapon, plenty to fire, and `weapon` in hand. */
struct inventory arena_full_kit(enum weapon weapon);
struct game *arena_armed(const char *map, enum weapon weapon);

void arena_add_fixture(TCase *tests);

void run(struct game *game, struct command command, int ticks);

/* Runs until a sound is made, and returns how many ticks that took; 0 if it is not. */
int run_until_sound(struct game *game, struct command command, enum sound sound, int max_ticks);

/* The first of its kind. */
struct entity *find_thing(const struct game *game, enum thing_kind kind);

/* Holds each random choice for a while, as a person mashing the controls does. */
void mash(struct command *command, struct random *random);

/* Has every mechanism, enemy and weapon. */
extern const char arena_everything[];

/* How many random ticks or attempts to make: RAYBREACH_TEST_EFFORT if it is set. */
int arena_effort(int usual);
