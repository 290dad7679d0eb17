/* Tools that take attributes as text; see shapes.h. */
#pragma once

#include "editor/draft.h"

/* `attributes` are such as "glow=#ff8000 flicker=yes", or empty for no light of its own. */
bool tool_light(struct draft *draft, const struct target *target, const char *attributes,
                struct error *error);

/* `text` is the aimed cell's attributes as the user wants them. Cells of its shape in the area get
 * those that differ. An event that they name is added if there is none. */
bool tool_attributes(struct draft *draft, const struct target *target, const char *text,
                     struct error *error);
