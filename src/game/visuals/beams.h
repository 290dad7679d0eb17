/* Beams, which are drawn as rows of small sprites: a sniper's aim, a repair, a piercing shot. */
#pragma once

#include "defs/weapon.h"
#include "world/sight.h"

struct game;
struct game_sprite;

enum {
    MAX_BEAM_SPRITES = 256
};

/* Of the player's latest shot. */
struct shot_beam {
    int ticks_left;
    const struct effect_def *def;
    struct point3 from, to;
};

/* From the player's muzzle. It accepts a NULL `def`. */
void beam_start(struct game *game, const struct effect_def *def, struct point3 to);

/* Lists up to MAX_BEAM_SPRITES, and returns how many. */
int beams_list_sprites(const struct game *game, fixed between, struct game_sprite *sprites);
