/* The player's weapons, in centimetres. The muzzle is at the joint, and fires along z. */
#pragma once

#include "model.h"

enum {
    PUMP_TRAVEL = 9 /* of the shotgun's fore-end */
};

/* `cycle` is 0 at rest, and 1 with the slide, pump or drum at the end of its travel. */
void build_pistol(struct joint gun, double cycle);
void build_shotgun(struct joint gun, double cycle);
void build_rifle(struct joint gun, double cycle);
void build_breacher(struct joint gun, double cycle);
void build_wrench(struct joint gun, double cycle);
void build_raygun(struct joint gun, double cycle);

/* Draws every weapon in the player's hands into `folder`. */
void guns_save(const char *folder);
