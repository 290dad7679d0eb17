/* The three syntaxes. Each recognises its own first statement, and reads a whole file. */
#pragma once

#include "level/format/builder.h"

bool native_is_first_line(struct span line);
void native_read(struct builder *builder, struct span file);

bool plain_is_first_line(struct span line);
void plain_read(struct builder *builder, struct span file);

bool cub_is_first_line(struct span line);
void cub_read(struct builder *builder, struct span file);
