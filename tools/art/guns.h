/* The player's weapons, in centimetres. The muzzle is at the joint, and fires along z. */
#pragma once

#include "model.h"

/* `cycle` is 0 at rest and 1 just after a shot. */
void build_pistol(struct joint gun, double cycle);
void build_shotgun(struct joint gun, double cycle);
void build_rifle(struct joint gun, double cycle);
void build_breacher(struct joint gun, double cycle);

/* Draws every weapon in the player's hands into `folder`. */
void guns_save(const char *folder);
