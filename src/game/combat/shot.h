/* The player's aim, and bullets, which arrive at once. */
#pragma once

#include "game/game.h"

#define SHOT_RANGE FIXED(48, 1)

struct assisted_aim {
    struct aim aim;
    const struct entity *target; /* an enemy or a barrel; NULL when the aim is the player's own */
};

/* Aims up or down, and very slightly sideways, at whatever is in line with the crosshair. */
struct assisted_aim shot_assist(const struct game *game);

/* The part of an entity to aim at from `eye`. False when it is all hidden. */
bool shot_find_aim_point(const struct game *game, struct point3 eye, const struct entity *entity,
                         struct point3 *point);

/* How far along a line an entity's body is. SHOT_RANGE or more if the line misses it. */
fixed shot_distance_to(const struct entity *entity, struct point3 from, struct aim aim);

/* The nearest thing on the line that stops the shooter's bullets, short of `*range`, which it
 * then becomes. NULL for none. */
struct entity *shot_find_victim(const struct game *game, struct shooter shooter, struct point3 from,
                                struct aim aim, fixed *range);

/* From the player's eye. */
void shot_fire(struct game *game, struct aim aim, const struct weapon_def *weapon);
