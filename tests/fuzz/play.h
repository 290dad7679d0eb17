/* What the harnesses do with a game that their input has made. */
#pragma once

#include "game/game.h"
#include "require.h"

/* The same random input for the same seed. It also works out what a frame would show. */
void play_at_random(struct game *game, uint32_t seed, int ticks);

/* As happens behind a pack's title, whoever made the pack. */
void play_by_autopilot(struct game *game, int ticks);

/* Saves and loads it; the copy must be equal, and stay so as both play on. */
void require_round_trip(struct game *game, uint32_t seed);
