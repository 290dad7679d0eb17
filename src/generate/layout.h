/* Gives the rooms of the plan their pieces and places, each joined to its parent. */
#pragma once

#include "generate/sketch.h"

/* False if a room finds no space. */
bool layout_place_rooms(struct sketch *sketch);

/* Adds a few secret rooms to the plan and the drawing. False if none finds space. */
bool layout_add_secrets(struct sketch *sketch);
