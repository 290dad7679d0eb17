/* The three syntaxes. Each recognises its own files, and reads a whole one. A cub3D map may begin
 * as a plain grid does, so ask in this order. */
#pragma once

#include "level/format/builder.h"

bool native_is_first_line(struct span line);
void native_read(struct builder *builder, struct span file);

bool cub_recognises(struct span file);
void cub_read(struct builder *builder, struct span file);

bool plain_recognises(struct span file);
void plain_read(struct builder *builder, struct span file);
