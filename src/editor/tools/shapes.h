/* Tools that build. Like every tool, each writes to the draft and leaves the change open. One that
 * has nothing to work on fails, with advice for the user. */
#pragma once

#include "editor/draft.h"
#include "editor/target.h"

#define HEIGHT_STEP FIXED(1, 4)

/* A floor stops at its ceiling, and a ceiling at its floor. */
bool tool_raise(struct draft *draft, const struct target *target, fixed by, struct error *error);

/* Both copy the nearest cell of that shape. Digging a room walls it off from the outside. */
bool tool_dig(struct draft *draft, struct rect area, struct error *error);
bool tool_build(struct draft *draft, struct rect area, struct error *error);

/* Turns cells into outside ground. */
bool tool_erase(struct draft *draft, struct rect area, struct error *error);

/* Makes a door. On a door, it goes on to each lock in turn, then a grate, then an open doorway. */
bool tool_door(struct draft *draft, const struct target *target, struct error *error);

/* From a plain wall to a push wall, a cracked one and back. On a floor, a secret area or not. */
bool tool_secret(struct draft *draft, const struct target *target, struct error *error);

/* Makes a lift to the floor beside the area that is furthest above or below, or takes one away. */
bool tool_lift(struct draft *draft, const struct target *target, struct error *error);
