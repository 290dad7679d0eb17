/* raybreach's own format; see docs/levels.md. native.c reads its outline, and map.c then makes the
 * level from the sections. */
#pragma once

#include "level/format/builder.h"

bool native_is_first_line(struct span line);
void native_read(struct builder *builder, struct span file);
