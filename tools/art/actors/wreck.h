/* Blows things up. `time` runs from 0 to 1. */
#pragma once

#include "solids/model.h"

/* Drops the model's pieces into a scorched heap on y = 0, within `spread` of x = 0. */
void wreck_collapse(struct model *model, double time, double spread);

/* A flash, a fireball and then smoke, all within `radius` of the joint. */
void wreck_explosion(struct joint joint, double time, double radius);

/* Flying out from the joint, as far as `radius`. */
void wreck_sparks(struct joint joint, double time, double radius);

/* Soots all of the model so far, and puts its lights out. */
void wreck_scorch(struct model *model, double time);

/* Jagged electric arcs from the joint, as far as `radius`. `seed` picks their paths. */
void wreck_arcs(struct joint joint, enum ramp ramp, double radius, int seed);
