/* The player's gloved hands and sleeves, in centimetres. */
#pragma once

#include "solids/model.h"

/* A right hand round the pistol grip whose top is at the joint. */
void build_trigger_hand(struct joint grip);

/* A right hand clenched on an upright handle. Its forearm runs along `way`, in the model's space.
 */
void build_fist(struct joint grip, struct vec way);

/* A left hand cupped round that right hand. */
void build_steadying_hand(struct joint grip);

/* A left hand under a fore-end of `radius` that runs along the joint's z. */
void build_fore_hand(struct joint fore_end, double radius);
