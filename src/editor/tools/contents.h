/* Tools that decorate and furnish; see shapes.h. Those that place something on a floor use the one
 * in front of a wall that is aimed at. */
#pragma once

#include "editor/draft.h"
#include "editor/target.h"

/* Which texture is aimed at: that of a wall (or door), floor, ceiling or side. */
enum attribute texture_aimed_at(const struct draft *draft, const struct target *target);

/* One of those; or a jamb, with the top of its doorway; or a picture, which NULL takes down. */
bool tool_paint(struct draft *draft, const struct target *target, enum attribute attribute,
                const char *texture, struct error *error);

bool tool_thing(struct draft *draft, const struct target *target, const char *name,
                enum direction facing, struct error *error);

/* A thing by an eighth of a turn, or else the start by a quarter. */
bool tool_turn(struct draft *draft, const struct target *target, struct error *error);

/* `attributes` are such as "glow=#ff8000 flicker=yes", or empty for no light of its own. */
bool tool_light(struct draft *draft, const struct target *target, const char *attributes,
                struct error *error);
bool tool_brighten(struct draft *draft, const struct target *target, int by, struct error *error);

bool tool_start(struct draft *draft, const struct target *target, enum direction facing,
                struct error *error);

/* Makes an exit, or takes one away. */
bool tool_exit(struct draft *draft, const struct target *target, struct error *error);

/* Takes away things; or if there are none, lights, pictures, switches and the like. */
bool tool_clear(struct draft *draft, const struct target *target, struct error *error);

/* `text` is the aimed cell's attributes as the user wants them. Cells of its shape in the area get
 * those that differ. An event that they name is added if there is none. */
bool tool_attributes(struct draft *draft, const struct target *target, const char *text,
                     struct error *error);
