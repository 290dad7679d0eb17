/* Gives the rooms of the graph their pieces and places, each joined to its parent. */
#pragma once

#include "generate/floor_plan.h"

/* False if a room finds no space. */
bool rooms_place(struct floor_plan *plan);

/* Adds a few secret rooms to the graph and the tilemap. False if none finds space. */
bool rooms_add_secrets(struct floor_plan *plan);
