/* The player's aim, and bullets, which arrive at once. */
#pragma once

#include "game/game.h"

struct assisted_aim {
    struct aim aim;
    const struct entity *target; /* an enemy or a barrel; NULL when the aim is the player's own */
};

/* Aims up or down, and very slightly sideways, at whatever is in line with the crosshair. */
struct assisted_aim shot_assist(const struct game *game);

/* The part of an entity to aim at from `eye`. False when it is all hidden. */
bool shot_find_mark(const struct game *game, struct point3 eye, const struct entity *entity,
                    struct point3 *mark);

/* From the player's eye. */
void shot_fire(struct game *game, struct aim aim, int damage);
