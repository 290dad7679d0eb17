/* cub3D maps: four wall textures, a floor and a ceiling, then rows of 0, 1 and a start. */
#pragma once

#include "level/format/builder.h"

bool cub_recognises(struct span file);
void cub_read(struct builder *builder, struct span file);
