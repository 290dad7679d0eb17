/* What each $name and glyph stands for in one room, after the choices that the room makes. */
#pragma once

#include "generate/floor_plan.h"

struct expansion {
    char text[512];
};

/* Replaces each $name by the choice that the room makes for it. */
struct expansion room_expand(struct floor_plan *plan, int room, struct span text);

/* `name` includes its $. */
bool room_value_is(struct floor_plan *plan, int room, const char *name, const char *word);

/* Such as "pump room". */
struct expansion room_name(struct floor_plan *plan, int room);

/* A glyph, or a word of the common legend, as the room has it on a floor at height `z`. */
struct spec room_spec(struct floor_plan *plan, int room, const char *name, fixed z);
/* The same, but with new choices each time. */
struct spec room_random_spec(struct floor_plan *plan, int room, const char *name, fixed z);
