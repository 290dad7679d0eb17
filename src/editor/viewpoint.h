/* The editor's eye. It hovers over the floor, takes any step and passes through doors and things,
 * but not walls. */
#pragma once

#include "cast/camera.h"
#include "editor/target.h"
#include "game/command.h"
#include "world/sight.h"

#define VIEWPOINT_CLEARANCE FIXED(1, 5) /* from walls, floors and ceilings */

struct viewpoint {
    struct camera camera; /* but for its field of view */
    fixed height;         /* over the floor, where the ceiling allows */
    int turning_ticks;    /* for which a key has been turning it */
};

struct viewpoint viewpoint_make(const struct world *world, fixed x, fixed y, angle heading);

/* One tick. True if the command has moved or turned it. */
bool viewpoint_steer(struct viewpoint *viewpoint, const struct world *world,
                     const struct command *command);
void viewpoint_climb(struct viewpoint *viewpoint, const struct world *world, fixed by);

/* Takes it to the nearest cell with room for it, if its own has none. */
void viewpoint_settle(struct viewpoint *viewpoint, const struct world *world);

/* Stands it a few cells short of this one, if there is room, and looks at it. */
void viewpoint_approach(struct viewpoint *viewpoint, const struct world *world, int x, int y);

/* What is in the middle of the view. A thing counts as the floor that it stands on. */
struct target viewpoint_aim(const struct viewpoint *viewpoint, const struct world *world);

/* The nearest of the four. */
static inline enum direction direction_of(angle heading) {
    return (heading + ANGLE_QUARTER_TURN / 2) / ANGLE_QUARTER_TURN;
}
