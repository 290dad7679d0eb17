/* What a player carries that opens ways: keys, and a weapon that breaks cracked walls. */
#pragma once

#include "game/game.h"

/* A set of abilities is a set of key_bit(), whose lowest bit is free to stand for this. */
enum {
    ABILITY_BREACH = 1,
    ALL_ABILITIES = (1 << KEY_COLOUR_COUNT) - 1,
};

unsigned abilities_of(const struct game *game);
unsigned abilities_given_by(const struct entity *entity);

/* The player's weapon that breaks cracked walls, or NULL. */
const struct weapon_def *find_breaching_weapon(const struct game *game);
