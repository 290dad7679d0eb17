/* The plain grid: rows of digits, perhaps after a width and a height; or numbers. */
#pragma once

#include "level/format/builder.h"

bool plain_recognises(struct span file);
void plain_read(struct builder *builder, struct span file);
