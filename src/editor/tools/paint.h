/* Textures and wall pictures; see shapes.h. */
#pragma once

#include "editor/draft.h"

/* Which texture is aimed at: that of a wall (or door), floor, ceiling or side. */
enum attribute texture_aimed_at(const struct draft *draft, const struct target *target);

/* One of those; or a jamb, with the top of its doorway; or a picture, which NULL takes down. */
bool tool_paint(struct draft *draft, const struct target *target, enum attribute attribute,
                const char *texture, struct error *error);
