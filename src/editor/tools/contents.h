/* Tools that furnish; see shapes.h. Those that place something on a floor use the one
 * in front of a wall that is aimed at. */
#pragma once

#include "editor/draft.h"
#include "editor/target.h"

bool tool_thing(struct draft *draft, const struct target *target, const char *name,
                enum direction facing, struct error *error);

/* A thing by an eighth of a turn, or else the start by a quarter. */
bool tool_turn(struct draft *draft, const struct target *target, struct error *error);

bool tool_brighten(struct draft *draft, const struct target *target, int by, struct error *error);

bool tool_start(struct draft *draft, const struct target *target, enum direction facing,
                struct error *error);

/* Makes an exit, or takes one away. */
bool tool_exit(struct draft *draft, const struct target *target, struct error *error);

/* Takes away things; or if there are none, lights, pictures, switches and the like. */
bool tool_remove(struct draft *draft, const struct target *target, struct error *error);
